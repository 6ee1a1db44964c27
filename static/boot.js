// Starts the page. The build names the hashed files in this script's own tag.

const tag = /** @type {HTMLScriptElement} */ (document.querySelector("script[data-wasm]"));

/** @param {string} name */
const address = (name) => new URL(tag.dataset[name] ?? "", document.baseURI).href;

try {
  const { default: start } = await import(address("glue"));
  await start({ module_or_path: address("wasm") });
} catch (error) {
  // The message catalogues are inside the module that failed to load.
  const place = document.querySelector("#opening [role=status]") ?? document.getElementById("page");
  place?.setAttribute("class", "problem");
  place?.replaceChildren(`Groupscope could not start. Reload to try again. (${error})`);
}
