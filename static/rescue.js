// After a trap, the page's WebAssembly is in no state to go on. This puts the notice that
// src/web/hooks/rescue.rs keeps ready, with the scenario to download, in the page's place.

/** @param {unknown} error */
function rescue(error) {
  // Browsers differ in how they report an exhausted stack.
  const isOverflow = error instanceof Error && ["RangeError", "InternalError"].includes(error.name);
  if (!(error instanceof WebAssembly.RuntimeError || isOverflow)) return;
  for (const id of ["opening", "page"]) document.getElementById(id)?.remove();
  document.getElementById("rescue")?.removeAttribute("hidden");
}

addEventListener("error", (event) => rescue(event.error));
addEventListener("unhandledrejection", (event) => rescue(event.reason));
