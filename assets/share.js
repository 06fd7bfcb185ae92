// The Share menu: copying, and closing.

async function copy(button) {
  const [text] = parts(`${button.dataset.copy}-snippet`);
  const status = button.closest(".popover").querySelector(".copied");
  try {
    await navigator.clipboard.writeText(text.textContent);
    status.textContent = "Copied.";
  } catch {
    getSelection().selectAllChildren(text);
    status.textContent = "The browser refused the clipboard. The text is selected: press Ctrl+C or ⌘C.";
  }
}

function closeShare() {
  for (const menu of parts("share")) {
    menu.open = false;
    menu.querySelector(".copied").textContent = "";
  }
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-copy]")) copy(target);
});

for (const type of ["pointerdown", "focusin"]) {
  document.addEventListener(type, ({ target }) => {
    if (!target.closest?.(".share")) closeShare();
  });
}

document.addEventListener("keydown", ({ key, target }) => {
  if (key !== "Escape") return;
  target.closest(".share")?.querySelector("summary").focus();
  closeShare();
});
