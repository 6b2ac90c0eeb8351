// Downloads and starts the WebAssembly module, and minds the page until then.
(() => {
  const { module, size } = document.currentScript.dataset;
  const status = document.getElementById("status");
  const progress = document.getElementById("progress");
  const loading = new AbortController();

  // A large text would freeze the text area, so it waits for the app as a file.
  function keep(event, transfer) {
    const text = transfer.getData("text/plain");
    const isPictureOfCells = transfer.types.includes("text/html");
    const file = (!isPictureOfCells && transfer.files[0]) || (text.length > 65536 && new Blob([text]));
    if (file) {
      event.preventDefault();
      window.podiumEarlyFile = file;
      document.getElementById("early").textContent = "Got it. It will be solved as soon as Podium has loaded.";
    }
  }

  // Counts the bytes, and gives them the MIME type that some hosts get wrong.
  async function download() {
    const response = await fetch(module);
    if (!response.ok) {
      throw new Error(`the server answered ${response.status}`);
    }
    let received = 0;
    const counter = new TransformStream({
      transform(chunk, stream) {
        received += chunk.length;
        progress.value = received / size;
        stream.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
  }

  // Where site data is blocked this fails, and the page only misses working offline.
  async function keepForOffline() {
    await navigator.serviceWorker.register("sw.js");
  }

  async function start() {
    const go = new Go();
    const { instance } = await WebAssembly.instantiateStreaming(download(), go.importObject);
    loading.abort();
    keepForOffline().catch(() => {});
    await go.run(instance);
    throw new Error("the program ended");
  }

  function fail(error) {
    const message = document.createElement("p");
    message.className = "box bad";
    message.setAttribute("role", "alert");
    const what = status.isConnected ? "could not be loaded" : "has stopped";
    message.textContent = `Podium ${what} (${error.message}). Copy any text that you need, then reload the page.`;
    document.documentElement.removeAttribute("data-ready");
    progress.remove();
    if (status.isConnected) {
      status.replaceWith(message);
    } else {
      document.querySelector("main").prepend(message);
    }
  }

  const { signal } = loading;
  document.addEventListener("paste", (event) => keep(event, event.clipboardData), { signal });
  document.addEventListener("drop", (event) => keep(event, event.dataTransfer), { signal });
  document.addEventListener("dragover", (event) => event.preventDefault(), { signal });
  document.getElementById("stalled").remove();
  status.textContent = "Loading Podium…";
  progress.hidden = false;
  start().catch(fail);
})();
