// Downloads and starts the WebAssembly module, and minds the page until then.
// If that fails, it hands over to the build that the service worker has kept.
(() => {
  const { module = "", size, editor, runner, languages: translations = "[]" } = document.currentScript?.dataset ?? {};
  const root = document.documentElement;
  const status = element("#status", HTMLElement);
  const progress = element("#progress", HTMLProgressElement);
  const loading = new AbortController();
  const patience = 15000; // ms without a byte, when there is a build or a language to fall back on
  // biome-ignore lint/correctness/noUndeclaredVariables: it is in language.js
  const { languages, say, translated } = openLanguages(JSON.parse(translations), patience);

  /**
   * @template {Element} T
   * @param {string} selector
   * @param {new () => T} type
   * @returns {T}
   */
  function element(selector, type) {
    const found = document.querySelector(selector);
    if (!(found instanceof type)) {
      throw new Error(`the page has no ${selector}`);
    }
    return found;
  }

  /**
   * A large text would freeze the text area, so it waits for the app as a file.
   * @param {Event} event
   * @param {DataTransfer | null} transfer
   */
  async function keep(event, transfer) {
    if (!transfer) {
      return;
    }
    const text = transfer.getData("text/plain");
    const isPictureOfCells = transfer.types.includes("text/html");
    const file = (!isPictureOfCells && transfer.files[0]) || (text.length > 65536 && new Blob([text]));
    if (file) {
      event.preventDefault();
      window.podiumEarlyFile = file;
      await translated;
      element("#early", HTMLElement).textContent = say("Got it. It will be solved as soon as Podium has loaded.");
    }
  }

  /**
   * Returns the page of the build that the service worker has kept, unless that has
   * been tried. The worker stores the page last, so its build is whole.
   * @returns {Promise<Document | undefined>}
   */
  async function keptPage() {
    try {
      if (root.hasAttribute("data-kept") || !navigator.serviceWorker.controller) {
        return undefined;
      }
      const scope = new URL("./", location.href).href;
      const ours = (await caches.keys()).filter((name) => name.startsWith(`podium ${scope} `));
      for (const cacheName of ours) {
        const page = await caches.match(scope, { cacheName, ignoreVary: true });
        if (page) {
          return new DOMParser().parseFromString(await page.text(), "text/html");
        }
      }
    } catch {
      // Site data is blocked, or the page is not on HTTPS, so nothing is kept.
    }
    return undefined;
  }

  /**
   * Counts the bytes, and gives them the MIME type that some hosts get wrong.
   * @returns {Promise<Response>}
   */
  async function download() {
    const stalled = new AbortController();
    async function giveUp() {
      if (await keptPage()) {
        stalled.abort();
      }
    }
    let timer = setTimeout(giveUp, patience);

    const response = await fetch(module, { signal: stalled.signal });
    if (!response.ok || !response.body) {
      await translated;
      throw new Error(say("the server answered %s", response.status));
    }
    let received = 0;
    /** @type {TransformStream<Uint8Array, Uint8Array>} */
    const counter = new TransformStream({
      transform(chunk, stream) {
        clearTimeout(timer);
        timer = setTimeout(giveUp, patience);
        received += chunk.length;
        progress.value = received / Number(size);
        stream.enqueue(chunk);
      },
      flush: () => clearTimeout(timer),
    });
    return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
  }

  /**
   * Shows another build's page in place of this one, with what the user has entered.
   * There is no reload, so that needs no storage and no key is missed.
   * @param {Document} page
   */
  function show(page) {
    const typed = element("#input", HTMLTextAreaElement);
    const { value, selectionStart, selectionEnd } = typed;
    const hadFocus = document.activeElement === typed;
    const note = element("#early", HTMLElement).textContent;

    root.lang = page.documentElement.lang;
    root.removeAttribute("data-said");
    document.head.replaceWith(page.head);
    document.body.replaceWith(page.body);

    element("#early", HTMLElement).textContent = note;
    const input = element("#input", HTMLTextAreaElement);
    input.value = value;
    input.setSelectionRange(selectionStart, selectionEnd);
    if (hadFocus) {
      input.focus();
    }
  }

  /**
   * Runs a script of a parsed page. The browser runs only a fresh copy of one.
   * @param {HTMLScriptElement} parsed
   * @returns {Promise<Event>}
   */
  function runScript(parsed) {
    const script = document.createElement("script");
    for (const { name, value } of parsed.attributes) {
      script.setAttribute(name, value);
    }
    return new Promise((resolve, reject) => {
      script.addEventListener("load", resolve);
      script.addEventListener("error", () => reject(new Error(say("a script is missing"))));
      parsed.replaceWith(script);
    });
  }

  /**
   * Starts the kept build with its own page, styles and scripts, so that no two
   * builds are mixed.
   * @param {unknown} error why this build did not start
   */
  async function fallBack(error) {
    await translated;
    const page = await keptPage();
    if (!page) {
      throw error;
    }
    root.setAttribute("data-kept", "");
    const scripts = [...page.scripts];
    show(page);
    for (const script of scripts) {
      await runScript(script);
    }
    loading.abort();
  }

  async function instantiate() {
    const go = new Go();
    const { instance } = await WebAssembly.instantiateStreaming(download(), go.importObject);
    await translated;
    return { go, instance };
  }

  // Where site data is blocked this fails, and the page only misses working offline.
  async function keepForOffline() {
    await navigator.serviceWorker.register("sw.js");
  }

  /**
   * Puts a script where the service worker finds it. The page does this itself,
   * because on a first visit no worker sees its requests.
   * @param {string} path
   */
  async function keepScript(path) {
    const cache = await caches.open(`podium-scripts ${new URL("./", location.href)}`);
    if (await cache.match(path, { ignoreVary: true })) {
      return;
    }
    const response = await fetch(path, { cache: "force-cache" });
    if (response.ok && response.headers.get("Content-Type")?.includes("javascript")) {
      await cache.put(path, response);
    }
  }

  /**
   * Returns a function that imports a script. A browser remembers a failed import,
   * so the next try asks for it under a new address.
   * @param {string} path
   */
  function importer(path) {
    let failures = 0;
    return async () => {
      try {
        const exports = await import(failures ? `${path}?try=${failures}` : path);
        await keepScript(path).catch(() => {}); // site data may be blocked
        return exports.default;
      } catch (error) {
        failures++;
        throw error;
      }
    };
  }

  /** @param {{ go: Go, instance: WebAssembly.Instance }} program */
  async function run({ go, instance }) {
    loading.abort();
    keepForOffline().catch(() => {});
    window.podiumMemory = instance.exports.mem;
    await go.run(instance);
    throw new Error(say("the program ended"));
  }

  /** @param {Error} error */
  function fail(error) {
    const waiting = document.querySelector(".shell #status");
    const message = document.createElement("p");
    message.className = "box bad";
    message.setAttribute("role", "alert");
    message.textContent = waiting
      ? say("Podium could not be loaded (%s). Copy any text that you need, then reload the page.", error.message)
      : say("Podium has stopped (%s). Copy any text that you need, then reload the page.", error.message);
    root.removeAttribute("data-ready");
    progress.remove();
    if (waiting) {
      waiting.replaceWith(message);
    } else {
      element("main", HTMLElement).prepend(message);
    }
  }

  window.podiumLanguages = languages;
  window.podiumPrograms = editor && runner ? { editor: importer(editor), runner: importer(runner) } : undefined;

  const { signal } = loading;
  document.addEventListener("paste", (event) => keep(event, event.clipboardData), { signal });
  document.addEventListener("drop", (event) => keep(event, event.dataTransfer), { signal });
  document.addEventListener("dragover", (event) => event.preventDefault(), { signal });
  element("#stalled", HTMLElement).remove();
  translated.then(() => {
    status.textContent = say("Loading Podium…");
  });
  progress.hidden = false;
  instantiate().then(run, fallBack).catch(fail);
})();
