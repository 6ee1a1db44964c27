// Shows the opening picture if the page is about to draw the same, and takes it away once the page is
// alive. It is no module, so that it runs before anything is painted.

{
  const opening = /** @type {HTMLElement} */ (document.getElementById("opening"));
  const page = /** @type {HTMLElement} */ (document.getElementById("page"));

  /**
   * As in src/web/preferences.rs.
   * @param {string} name
   */
  const preference = (name) => {
    const asked = [location.search, location.hash].map((it) =>
      new URLSearchParams(it.slice(1)).get(name),
    );
    try {
      return asked[0] ?? asked[1] ?? localStorage.getItem(`groupscope.1.${name}`);
    } catch {
      return null;
    }
  };

  const chosen = preference("theme")
    ?.toLowerCase()
    .match(/^(light|dark)$/)?.[0];
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  document.documentElement.dataset.theme = chosen ?? system;

  // Its words are English, and anything after a "#" may be another scenario or another view.
  const language = [preference("lang"), ...navigator.languages].find((it) =>
    /^(en|zh)([-_]|$)/i.test(it ?? ""),
  );
  const isEmbedded = /[?&#]embed\b/.test(location.href);
  opening.classList.toggle("embedded", isEmbedded);
  if (!location.hash && !isEmbedded && !/^zh/i.test(language ?? "")) {
    for (const element of opening.querySelectorAll("span")) {
      // The page's policy forbids a style attribute.
      element.style.cssText = element.dataset.variables ?? "";
    }
    opening.querySelector(".stage")?.removeAttribute("hidden");
  } else {
    opening.querySelector(".stage")?.remove();
  }

  const watch = new MutationObserver(() => {
    if (!page.textContent) return;
    watch.disconnect();
    // The page measures itself in one frame, and draws in the next.
    requestAnimationFrame(() => requestAnimationFrame(() => opening.remove()));
  });
  watch.observe(page, { childList: true, subtree: true });
}
