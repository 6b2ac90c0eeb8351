// The sandbox's only script. It starts one worker, which inherits the frame's policy and its
// empty origin, and hands it a port to the page.
addEventListener("message", (event) => {
  if (event.source !== parent) {
    return;
  }
  const [calls, failures] = event.ports;
  if (!calls || !failures) {
    return;
  }
  try {
    const script = new Blob([event.data], { type: "text/javascript" });
    const worker = new Worker(URL.createObjectURL(script));
    worker.onerror = (error) => failures.postMessage(error.message || "the worker did not start");
    worker.postMessage(null, [calls]);
  } catch (error) {
    failures.postMessage(String(error));
  }
});
