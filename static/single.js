// Unpacks the page that a single file carries, and answers its requests from memory.
// Every file becomes a data: address, since a page on disk has no origin that a worker could share.
// It is no module, since an import map must come before the first of those.

/** @type {{ fragment: string, files: [path: string, packed: string][] }} */
const cargo = JSON.parse(document.getElementById("cargo")?.textContent ?? "");
const TYPES = new Map([
  ["css", "text/css"],
  ["js", "text/javascript"],
  ["svg", "image/svg+xml"],
  ["wasm", "application/wasm"],
]);
const fetchData = window.fetch.bind(window);

/**
 * Nothing can be found relative to a data: address, so a script names its neighbours by their paths.
 * @param {string} path
 * @param {string} script
 */
function relinked(path, script) {
  const folder = path.replace(/[^/]*$/, "");
  return script
    .replace(/ from "\.\//g, ` from "${folder}`)
    .replace(/new URL\("\.\/([^"]+)", import\.meta\.url\)/g, `"${folder}$1"`);
}

/**
 * @param {[path: string, packed: string]} file
 * @returns {Promise<[path: string, address: string]>}
 */
async function unpack([path, packed]) {
  const { body } = await fetchData(`data:;base64,${packed}`);
  const unpacked = new Response(body?.pipeThrough(new DecompressionStream("deflate")));
  const bytes = path.endsWith(".js")
    ? relinked(path, await unpacked.text())
    : await unpacked.blob();
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([bytes], { type: TYPES.get(path.split(".").pop() ?? "") }));
  await new Promise((resolve) => reader.addEventListener("load", resolve));
  return [path, String(reader.result)];
}

async function start() {
  const files = new Map(await Promise.all(cargo.files.map(unpack)));

  /** @param {string} path */
  const addressOf = (path) => files.get(path.replace(/^\.\//, ""));

  window.fetch = async (request) => {
    const address = String(request).startsWith("data:") ? request : addressOf(String(request));
    return address ? fetchData(address) : new Response(null, { status: 404 });
  };

  const carried = {
    glue: addressOf("groupscope-worker.js"),
    wasm: addressOf("groupscope-worker_bg.wasm"),
  };
  const worker = new Blob(
    [`self.carried = ${JSON.stringify(carried)};`, await (await fetch("worker.js")).text()],
    { type: "text/javascript" },
  );
  const workerAddress = URL.createObjectURL(worker);
  window.Worker = class extends Worker {
    constructor() {
      super(workerAddress);
    }
  };

  if (!location.hash) history.replaceState(null, "", `#${cargo.fragment}`);

  const page = new DOMParser().parseFromString(
    await (await fetch("index.html")).text(),
    "text/html",
  );
  document.body.replaceChildren(...page.querySelectorAll("#page, #rescue"));
document.documentElement.classList.add("single-file");
  const imports = Object.fromEntries([...files].filter(([path]) => path.endsWith(".js")));
  const importMap = { type: "importmap", textContent: JSON.stringify({ imports }) };
  document.head.append(Object.assign(document.createElement("script"), importMap));
  for (const old of page.head.querySelectorAll("link, script")) {
    if (old.matches("[rel$=preload]")) continue;
    // A script that was parsed elsewhere would not run, so each is made anew.
    const element = document.createElement(old.tagName);
    for (const { name, value } of old.attributes)
      element.setAttribute(name, addressOf(value) ?? value);
    document.head.append(element);
  }
}

start();
