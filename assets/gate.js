// One question in flight and the newest next, so that answers paint in order and none is dropped.

const RETRY_MS = 700;
const OFFLINE = "The server is not answering. Your view is kept, and will catch up by itself.";

const root = document.documentElement;
let link = root.dataset.link;
let hover = null;
let unsent = {};
/** Texts that still stand in their fields. They go with each edit, so that the notice stays. */
let refused = {};
let wanted = false;
let busy = false;

function edit(edits) {
  if ("lesson" in edits) [unsent, refused] = [{}, {}];
  Object.assign(unsent, edits);
  ask();
}

function hoverAt(text) {
  if (text === hover) return;
  hover = text;
  ask();
}

async function ask() {
  wanted = true;
  if (busy) return;
  busy = true;
  while (wanted) {
    const edits = Object.keys(unsent).length ? { ...refused, ...unsent } : {};
    [unsent, wanted] = [{}, false];
    const reply = await source.answer({ link, edits, hover }).catch(() => null);
    root.toggleAttribute("data-offline", !reply);
    paint({ offline: { html: reply ? "" : OFFLINE } });
    if (reply) {
      show(reply, edits);
    } else {
      if (!("lesson" in unsent)) unsent = { ...edits, ...unsent };
      wanted = true;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
  busy = false;
}

function show(reply, edits) {
  const { title, ...updates } = reply.updates;
  if (Object.keys(edits).length) {
    const standing = "lesson" in unsent ? [] : reply.refused;
    refused = Object.fromEntries(standing.map((key) => [key, edits[key]]));
    for (const field of document.querySelectorAll(".control input")) {
      field.ariaInvalid = keyOf(field) in refused ? "true" : null;
    }
    source.remember(reply.link, title);
  }
  link = reply.link;
  const ahead = { ...refused, ...unsent };
  const isAhead = (key, element) => key in ahead || element.querySelector("[data-typing]");
  // Once the next question has left, so that the server works while the page paints.
  queueMicrotask(() => paint(updates, isAhead));
}
