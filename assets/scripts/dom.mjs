// Finding elements, with their types, and filling them with markup.

/**
 * The first match, which the markup always has.
 * @param {ParentNode} within
 * @param {string} selector
 */
export function one(within, selector) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/**
 * @param {ParentNode} within
 * @param {string} selector
 */
export function all(within, selector) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * The nearest match at or above an event's target.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function around({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/** @type {WeakMap<Element, string>} */
const filled = new WeakMap();
/** @type {WeakMap<Element, string>} */
const newest = new WeakMap();

/** @type {Element | null} */
let pressedLink = null;
for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
  addEventListener(type, (event) => {
    pressedLink = type === "pointerdown" ? around(event, "a") : null;
  }, { capture: true });
}

/**
 * Puts markup that Python made into an element, unless it is there already.
 * @param {Element} element
 * @param {string} html
 */
export function fill(element, html) {
  newest.set(element, html);
  if (filled.get(element) === html) return;
  if (pressedLink && element.contains(pressedLink)) {
    // A link that is replaced between press and release loses its click.
    const later = () => setTimeout(() => fill(element, String(newest.get(element))));
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, later, { once: true });
    }
    return;
  }
  const focused = all(element, "a").findIndex((link) => link === document.activeElement);
  element.innerHTML = html;
  filled.set(element, html);
  if (focused >= 0) all(element, "a")[focused]?.focus({ preventScroll: true });
}
