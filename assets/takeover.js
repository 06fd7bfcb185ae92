// The first response holds a working copy of the page. When Dash has built its own, the contents
// move across in one step, so that nothing is fetched again and nothing jumps.

const still = document.getElementById("still");
const live = document.getElementById("live");
const FOCUSABLE = "a, button, input, select, summary, [tabindex]";
let pressed = false;

const outsideSlots = (tree, selector) =>
  [...tree.querySelectorAll(selector)].filter((each) => !each.parentElement.closest("[data-slot]"));

function pairs(selector) {
  const twins = outsideSlots(live, selector);
  return outsideSlots(still, selector).map((element, index) => [element, twins[index]]);
}

function takeOver() {
  const focused = document.activeElement;
  const inUse = pressed || (still.contains(focused) && focused.matches("input, select"));
  if (!still.isConnected || inUse) return;
  const controls = pairs("input, select");
  if (controls.some(([, twin]) => !twin)) return;

  watcher.disconnect();
  const [, refocus] = pairs(FOCUSABLE).find(([element]) => element === focused) ?? [];
  const focusVisible = focused.matches(":focus-visible");
  const chipsScroll = still.querySelector(".chips").scrollLeft;
  const scroll = [scrollX, scrollY];
  for (const [control, twin] of controls) {
    fill(twin, control.value);
    twin.ariaInvalid = control.ariaInvalid;
  }
  for (const [element, twin] of pairs("[data-part]")) {
    for (const { name, value } of element.attributes) twin.setAttribute(name, value);
    if (element.hasAttribute("data-slot")) twin.replaceChildren(...element.childNodes);
  }
  still.remove();
  live.className = "";
  live.inert = false;
  live.querySelector(".chips").scrollLeft = chipsScroll;
  if (scrollY !== scroll[1]) scrollTo(...scroll);
  refocus?.focus({ preventScroll: true, focusVisible });
}

const watcher = new MutationObserver(takeOver);
watcher.observe(live, { childList: true, subtree: true });

// It waits for a press to end, with its click, and for the reader to leave a field.
document.addEventListener("pointerdown", () => (pressed = true));
for (const type of ["pointerup", "pointercancel", "focusout"]) {
  document.addEventListener(type, () => {
    if (type !== "focusout") pressed = false;
    if (still.isConnected) setTimeout(takeOver, 100);
  });
}
