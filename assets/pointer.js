// Dragging, hovering and arrow keys on the triangles. Marks move at once; the rest is asked for.

const SNAP_PX = { mouse: 4, pen: 4, touch: 8 };
const HOVER_OUTSIDE_PX = 16;
const SIDEWAYS_PX = 10;

let drag = null;

const boxOf = (plot) => plot.querySelector(".triangle").getBoundingClientRect();

function pointed(plot, box, event) {
  const reach = (SNAP_PX[event.pointerType] ?? SNAP_PX.mouse) / box.height;
  return settled(plot.dataset.sets, snapped(pointAt(box, event), reach), reach);
}

function probe(point) {
  placeMark("hover", point);
  hoverAt(point && String(point));
}

function move(key, point) {
  placeMark(key, point);
  placeMark("hover", null);
  hover = null;
  edit({ [key]: String(point) });
}

function follow(event) {
  const point = pointed(drag.plot, boxOf(drag.plot), event);
  if (String(point) !== drag.last) move(drag.plot.dataset.sets, point);
  drag.last = String(point);
}

document.addEventListener("pointerdown", (event) => {
  const plot = event.target.closest(".plot");
  if (!plot || event.button !== 0 || !event.isPrimary) return;
  // Focus first: a half-typed field is then sent before this press, not after it.
  plot.focus({ preventScroll: true, focusVisible: false });
  plot.setPointerCapture(event.pointerId);
  // A finger on a field may be about to scroll the page.
  const unsure = event.pointerType === "touch" && plot.dataset.sets === "q";
  drag = { plot, start: event, unsure };
  if (!unsure) follow(event);
});

document.addEventListener("pointermove", (event) => {
  if (!event.isPrimary) return;
  if (drag) {
    const across = Math.abs(event.clientX - drag.start.clientX);
    const down = Math.abs(event.clientY - drag.start.clientY);
    if (across > Math.max(down, SIDEWAYS_PX)) drag.unsure = false;
    root.toggleAttribute("data-dragging", !drag.unsure);
    if (!drag.unsure) follow(event);
    return;
  }
  const plot = event.pointerType !== "touch" && event.target.closest?.('.plot[data-sets="q"]');
  const box = plot && boxOf(plot);
  const over = box && Math.min(...pointAt(box, event)) * box.height > -HOVER_OUTSIDE_PX;
  probe(over ? pointed(plot, box, event) : null);
});

document.addEventListener("pointerup", (event) => {
  if (drag && event.isPrimary) follow(event);
});

for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, (event) => {
    if (!event.isPrimary) return;
    drag = null;
    root.removeAttribute("data-dragging");
  });
}

root.addEventListener("pointerleave", () => probe(null));

document.addEventListener("keydown", (event) => {
  const key = event.target.dataset?.sets;
  const arrow = ARROWS[event.key];
  if (!key || !arrow || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const step = source.keyStep * (event.shiftKey ? 5 : 1);
  const point = marked(key).map((value, outcome) => value + step * arrow[outcome]);
  const next = snapped(point, 0);
  const choice = settled(key, next, source.keyStep / 2);
  // A magnet must not hold on to a mark that is leaving it.
  move(key, String(choice) === String(marked(key)) ? rounded(next) : choice);
});
