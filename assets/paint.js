// Applies updates, as components/render/still.py describes them, to the page.

const foundParts = new Map();
const paintedHtml = new WeakMap();
/** The text that the view gives each key, whatever its field holds at the moment. */
const viewText = new Map();
let fillingField = false;

function parts(name) {
  if (!foundParts.get(name)?.[0]?.isConnected) {
    const all = document.querySelectorAll(`[data-part="${name}"]:not(.waiting *)`);
    foundParts.set(name, [...all]);
  }
  return foundParts.get(name);
}

function setAttributes(element, attrs) {
  for (const [name, value] of Object.entries(attrs)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

function fill(control, value) {
  if (control.type === "radio") {
    control.checked = control.value === value;
  } else if (control.type !== "text") {
    control.value = value;
  } else if (control.value !== value) {
    // Dash's inputs are React's, which put their old text back unless they hear of the new.
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(control, value);
    fillingField = true;
    control.dispatchEvent(new Event("input", { bubbles: true }));
    fillingField = false;
  }
}

/** `isAhead(key)` says that the reader has moved that key on, so that its controls must stay. */
function paint(updates, isAhead = () => false) {
  for (const [name, { html, attrs = {}, value }] of Object.entries(updates)) {
    for (const element of parts(name)) {
      const { key } = element.dataset;
      if (html !== undefined && paintedHtml.get(element) !== html) {
        element.innerHTML = html;
        paintedHtml.set(element, html);
      }
      if (value !== undefined) viewText.set(key, value);
      if (key && isAhead(key, element)) continue;
      setAttributes(element, attrs);
      if (value === undefined) continue;
      for (const control of element.querySelectorAll("input, select")) fill(control, value);
    }
  }
}
