// Fields, menus, the swap, disclosures and lesson chips: each sends its text under its link key.

// The server refuses less than this with a message. The cut keeps the request itself small.
const LONGEST_SENT = 400;

const keyOf = (control) => control.closest("[data-key]")?.dataset.key;

function send(control) {
  control.removeAttribute("data-typing");
  edit({ [keyOf(control)]: control.value.slice(0, LONGEST_SENT).toWellFormed() });
}

document.addEventListener("input", ({ target }) => {
  if (target.type === "range") send(target);
  if (target.type === "text" && !fillingField) target.setAttribute("data-typing", "");
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("select, [type=radio]")) send(target);
});

document.addEventListener("focusout", ({ target }) => {
  if (target.hasAttribute?.("data-typing")) send(target);
});

document.addEventListener("keydown", ({ target, key, isComposing }) => {
  if (target.type !== "text" || isComposing) return;
  if (key === "Escape") fill(target, viewText.get(keyOf(target)));
  if (key === "Escape" || key === "Enter") send(target);
});

// A one-line field would join the lines of a pasted spreadsheet column with spaces or nothing.
document.addEventListener("paste", (event) => {
  const lines = event.clipboardData.getData("text").trim().split(/\r?\n/);
  if (event.target.type !== "text" || lines.length === 1) return;
  event.preventDefault();
  document.execCommand("insertText", false, lines.join("\t"));
});

document.addEventListener("click", (event) => {
  const section = event.target.closest("[data-show] > summary")?.parentElement;
  if (section) {
    event.preventDefault();
    section.open = !section.open;
    const open = section.closest("main").querySelectorAll("[data-show][open]");
    edit({ show: [...open].map((each) => each.dataset.show).join(",") || "none" });
  }
  const chip = event.target.closest("[data-lesson]");
  if (chip && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    edit({ lesson: chip.dataset.lesson });
  }
});

for (const field of document.querySelectorAll(".control input")) {
  viewText.set(keyOf(field), field.defaultValue);
}

// On a phone the chips scroll sideways, and the link's own may be out of sight.
const currentChip = document.querySelector(".chip[aria-current]");
if (currentChip) currentChip.parentElement.scrollLeft = currentChip.offsetLeft - 48;
