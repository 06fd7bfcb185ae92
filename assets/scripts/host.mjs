// The page that frames this one: its messages, and the keys that are meant for it.

import { around } from "./dom.mjs";

const PRESENTER_KEYS = ["PageDown", "PageUp"];

/** @param {(query: string) => void} apply */
export function listenToHost(apply) {
  // early.js has checked the sender.
  addEventListener("lens-message", ({ detail }) => apply(detail));
  if (parent === self) return;

  // After a click in the figure, a slide deck no longer hears the keyboard.
  addEventListener("keydown", (event) => {
    if (!PRESENTER_KEYS.includes(event.key)) return;
    // Sliders take these keys for a large step.
    event.stopPropagation();
    if (around(event, "[type=range]")) event.preventDefault();
    parent.postMessage({ lensKey: event.key }, "*");
  }, { capture: true });
}

/** The page now answers input. */
export function goLive() {
  document.documentElement.toggleAttribute("data-live", true);
  dispatchEvent(new Event("lens-live"));
}
