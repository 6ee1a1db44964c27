// The reader's language and theme, by the rules and the stored keys of src/web/preferences.rs.

/** @param {string} name */
const storedAs = (name) => `groupscope.1.${name}`;

/** `undefined` where the browser blocks it. */
function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** @param {string} name */
function preference(name) {
  const asked = new URLSearchParams(location.search).get(name);
  return (asked ?? storage()?.getItem(storedAs(name)) ?? "").toLowerCase();
}

/** @param {string} tag */
function languageMatching(tag) {
  const [language, variety] = tag.toLowerCase().split(/[-_]/);
  if (language === "zh") return ["hant", "tw", "hk", "mo"].includes(variety) ? "zh-Hant" : "zh-Hans";
  return language === "en" ? "en" : undefined;
}

export function preferredLanguage() {
  return [preference("lang"), ...navigator.languages].map(languageMatching).find(Boolean) ?? "en";
}

/** @param {string} language */
export function preferLanguage(language) {
  try {
    localStorage.setItem(storedAs("lang"), language);
  } catch {
    // Storage is blocked or full; the address still carries the choice.
  }
  const address = new URL(location.href);
  address.searchParams.set("lang", language);
  history.replaceState(null, "", address);
}

export function followTheme() {
  const chosen = ["light", "dark"].find((theme) => theme === preference("theme"));
  const system = matchMedia("(prefers-color-scheme: dark)");
  const paper = matchMedia("print");
  const apply = () => {
    const onScreen = chosen ?? (system.matches ? "dark" : "light");
    document.documentElement.dataset.theme = paper.matches ? "light" : onScreen;
  };
  for (const query of [system, paper]) query.addEventListener("change", apply);
  apply();
}
