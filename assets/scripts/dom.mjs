// Finding elements, with their types.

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

/**
 * Puts markup that Python made into an element, unless it is there already.
 * @param {Element} element
 * @param {string} html
 */
export function fill(element, html) {
  if (filled.get(element) === html) return;
  element.innerHTML = html;
  filled.set(element, html);
}
