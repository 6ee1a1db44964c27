// Defines <group-scope>: the compact page in an iframe that sizes itself. See docs/embedding.md.
// A classic script, not a module, so that it loads from another origin without CORS headers.

if (!customElements.get("group-scope")) {
  const home = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  // Messages in both directions are `groupscope:<kind>:<value>`.
  const PREFIX = "groupscope:";
  const FIRST_HEIGHT_PX = 480;

  // These change without a reload, so the reader loses nothing.
  const LOOKS = ["theme", "lang", "lanes"];

  /**
   * Text as its author sees it in the HTML, where the tag can stand for the first line's indent.
   * @param {string} text
   */
  const unindented = (text) => {
    const [first, ...rest] = text.split("\n");
    const indents = rest.filter((line) => /^\s*[^\s#]/.test(line)).map((line) => line.search(/\S/));
    const margin = new RegExp(`^\\s{0,${indents.length ? Math.min(...indents) : 0}}`);
    return [first.trimStart(), ...rest.map((line) => line.replace(margin, ""))].join("\n");
  };

  class GroupScope extends HTMLElement {
    static observedAttributes = ["lesson", "link", "src", ...LOOKS];

    #root = this.attachShadow({ mode: "open" });
    /** @type {HTMLIFrameElement | undefined} */
    #frame;
    #isInView = false;
    #isReady = false;
    #watcher = new IntersectionObserver(
      (entries) => this.#scrolled(entries[entries.length - 1].isIntersecting),
      { rootMargin: "100px" },
    );

    connectedCallback() {
      // Through the DOM, since a strict Content-Security-Policy forbids a <style> element.
      this.style.display = "block";
      this.style.minHeight = `${FIRST_HEIGHT_PX}px`;
      this.#watcher.observe(this);
      addEventListener("message", this.#receive);
    }

    disconnectedCallback() {
      this.#watcher.disconnect();
      removeEventListener("message", this.#receive);
      this.#isInView = false;
      this.#unload();
    }

    /** @param {string} name */
    attributeChangedCallback(name) {
      if (LOOKS.includes(name)) return this.#send(name, this.#looks()[name]);
      this.#unload();
      if (this.#isInView) this.#load();
    }

    /** @param {boolean} isInView */
    #scrolled(isInView) {
      this.#isInView = isInView;
      if (!isInView) this.#send("pause", "");
      else if (!this.#frame) this.#load();
    }

    /** @returns {Record<string, string>} */
    #looks() {
      const lang = this.closest("[lang]")?.getAttribute("lang") ?? "";
      const lanes = this.getAttribute("lanes") ?? "";
      return { theme: this.getAttribute("theme") ?? "auto", lang, lanes };
    }

    #hasText() {
      const isNamed = this.hasAttribute("lesson") || this.hasAttribute("link");
      return !isNamed && (this.hasAttribute("src") || Boolean(this.textContent?.trim()));
    }

    #load() {
      const address = new URL(home);
      const isLink = this.hasAttribute("link");
      const embed = this.#hasText() ? "text" : isLink ? "link" : "";
      address.search = new URLSearchParams({ embed, ...this.#looks() }).toString();
      const lesson = this.getAttribute("lesson");
      // Only a link's fragment counts: the page always comes from beside this script.
      address.hash = lesson !== null
        ? new URLSearchParams({ lesson }).toString()
        : (this.getAttribute("link") ?? "").replace(/^[^#]*#/, "");

      const frame = (this.#frame = document.createElement("iframe"));
      frame.title = this.getAttribute("title") ?? "Groupscope";
      frame.src = address.href;
      frame.style.cssText = `display: block; width: 100%; height: ${FIRST_HEIGHT_PX}px; border: 0`;
      this.#root.replaceChildren(frame);
    }

    #unload() {
      this.#frame = undefined;
      this.#isReady = false;
      this.#root.replaceChildren();
    }

    /** @param {MessageEvent} event */
    #receive = ({ source, origin, data }) => {
      const frame = this.#frame;
      if (!frame || source !== frame.contentWindow || origin !== home.origin) return;
      if (data === `${PREFIX}ready:`) {
        this.#isReady = true;
        for (const [kind, value] of Object.entries(this.#looks())) this.#send(kind, value);
        if (this.#hasText()) this.#sendText(frame);
      } else if (data === `${PREFIX}retry:` && this.#hasText()) {
        this.#sendText(frame);
      } else if (typeof data === "string" && data.startsWith(`${PREFIX}height:`)) {
        frame.style.height = `${Number(data.split(":")[2])}px`;
        this.style.minHeight = "";
      }
    };

    /** @param {HTMLIFrameElement} frame */
    async #sendText(frame) {
      const src = this.getAttribute("src");
      if (src === null) return this.#send("text", unindented(this.textContent ?? ""));
      // The frame words a failure, in the reader's language. Status 0 means no answer at all.
      const [kind, value] = await fetch(src, { cache: "no-cache" })
        .then(async (answer) =>
          answer.ok ? ["text", await answer.text()] : ["unfetched", `${answer.status}:${src}`],
        )
        .catch(() => ["unfetched", `0:${src}`]);
      if (frame === this.#frame) this.#send(kind, value);
    }

    /**
     * @param {string} kind
     * @param {string} value
     */
    #send(kind, value) {
      if (!this.#isReady) return;
      this.#frame?.contentWindow?.postMessage(`${PREFIX}${kind}:${value}`, home.origin);
    }
  }

  customElements.define("group-scope", GroupScope);
}
