/**
 * Watches one gesture. If one of the checked events reaches anything but the target,
 * that event and the rest of the gesture are kept from the page.
 * @param {() => Element | null | undefined} target
 * @param {string[]} checked the types of the events, in the order in which they come
 * @returns {() => string} ends the watch, and says what went wrong, if anything did
 */
// biome-ignore lint/correctness/noUnusedVariables: aim.go calls it
function guard(target, checked) {
  const watch = new AbortController();
  let arrived = false;
  let miss = "";

  /**
   * A neighbour that is drawn over the target counts too, as an SVG label on its shape.
   * @param {MouseEvent} event
   * @param {Element} hit
   */
  function isOnTarget({ clientX: x, clientY: y }, hit) {
    const wanted = target();
    if (!wanted) {
      return false;
    }
    const box = wanted.getBoundingClientRect();
    const isInBox = box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
    return wanted.contains(hit) || (isInBox && hit.parentElement === wanted.parentElement);
  }

  /** @param {Event} event */
  function check(event) {
    const hit = event.target;
    if (!miss && checked.includes(event.type) && event instanceof MouseEvent && hit instanceof Element) {
      arrived = true;
      if (!isOnTarget(event, hit)) {
        miss = `it reached ${hit.outerHTML.slice(0, 200)}`;
      } else if (event.type === checked.at(-1)) {
        watch.abort();
      }
    }
    if (miss) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }

  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "drop"]) {
    window.addEventListener(type, check, { capture: true, signal: watch.signal });
  }
  return () => {
    watch.abort();
    return arrived ? miss : "it did not reach the page";
  };
}
