// Defines <group-scope>: the compact page in an iframe that sizes itself. See docs/embedding.md.
// A classic script, not a module, so that it loads from another origin without CORS headers.

if (!customElements.get("group-scope")) {
  const home = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  // Messages in both directions are `groupscope:<kind>:<value>`.
  const PREFIX = "groupscope:";
  const FIRST_HEIGHT_PX = 480;

  class GroupScope extends HTMLElement {
    static observedAttributes = ["lesson", "link", "src", "theme", "lang"];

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
      if (name === "theme" || name === "lang") return this.#sendLooks();
      this.#unload();
      if (this.#isInView) this.#load();
    }

    /** @param {boolean} isInView */
    #scrolled(isInView) {
      this.#isInView = isInView;
      if (!isInView) this.#send("pause", "");
      else if (!this.#frame) this.#load();
    }

    #looks() {
      const lang = this.closest("[lang]")?.getAttribute("lang") ?? "";
      return { theme: this.getAttribute("theme") ?? "auto", lang };
    }

    #hasText() {
      const isNamed = this.hasAttribute("lesson") || this.hasAttribute("link");
      return !isNamed && (this.hasAttribute("src") || Boolean(this.textContent?.trim()));
    }

    #load() {
      const address = new URL(home);
      const embed = this.#hasText() ? "text" : "";
      address.search = new URLSearchParams({ embed, ...this.#looks() }).toString();
      const lesson = this.getAttribute("lesson");
      // Only a link's fragment counts: the page always comes from beside this script.
      address.hash = lesson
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
        this.#sendLooks();
        if (this.#hasText()) this.#sendText(frame);
      } else if (typeof data === "string" && data.startsWith(`${PREFIX}height:`)) {
        frame.style.height = `${Number(data.split(":")[2])}px`;
        this.style.minHeight = "";
      }
    };

    /** @param {HTMLIFrameElement} frame */
    async #sendText(frame) {
      const src = this.getAttribute("src");
      try {
        const response = src === null ? undefined : await fetch(src);
        if (response?.ok === false) throw new Error(`HTTP ${response.status}`);
        const text = response ? await response.text() : (this.textContent ?? "");
        if (frame === this.#frame) this.#send("text", text);
      } catch (error) {
        if (frame === this.#frame) this.#root.replaceChildren(`Groupscope: ${src}: ${error}`);
      }
    }

    #sendLooks() {
      for (const [kind, value] of Object.entries(this.#looks())) this.#send(kind, value);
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
