// Links inside the page, which change the view without loading another, and Back and Forward.

import { addBackEntry, cancelWrite } from "./address.mjs";
import { around, one } from "./dom.mjs";
import { edit, gate } from "./live.mjs";

export function listenToLinks() {
  document.addEventListener("click", (event) => {
    const link = around(event, "a[data-lesson], a[data-lens]");
    if (!(link instanceof HTMLAnchorElement) || !gate) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (link.dataset.lens !== undefined) return edit("keys", link.dataset.lens);
    const query = link.search.slice(1);
    addBackEntry(gate.isAhead("link") ? location.search.slice(1) : gate.answer.link, query);
    edit("link", query);
  });

  addEventListener("popstate", () => {
    cancelWrite();
    if (gate) edit("link", location.search.slice(1));
  });

  addEventListener("lens-live", showCurrentLesson);
  addEventListener("lens-answered", () => requestAnimationFrame(showCurrentLesson));
}

/** @type {Element | null} */
let lastCurrent = null;

/** On a phone the lessons scroll sideways, and the open one may be out of sight. */
function showCurrentLesson() {
  const current = one(document, "#tour [aria-current]");
  const row = current?.parentElement;
  if (row && current !== lastCurrent) {
    const hiddenRight = current.offsetLeft + current.offsetWidth - row.clientWidth;
    row.scrollLeft = Math.min(Math.max(row.scrollLeft, hiddenRight), current.offsetLeft);
  }
  lastCurrent = current;
}
