// The live page's source of answers: the Dash callback, and the address bar that keeps its view.

// Browsers refuse more than a few writes a second, so after a burst the rest wait their turn.
// The title waits too: each new one redraws the browser's own window.
const WRITE_EVERY_MS = 330;
const WRITE_BURST = 10;
let lastTurn = -Infinity;
let waitingWrite;

function writeAddress(link, title) {
  clearTimeout(waitingWrite);
  const now = performance.now();
  const turn = Math.max(lastTurn + WRITE_EVERY_MS, now - WRITE_BURST * WRITE_EVERY_MS);
  if (turn > now) {
    waitingWrite = setTimeout(writeAddress, turn - now, link, title);
    return;
  }
  lastTurn = turn;
  history.replaceState(null, "", location.pathname + (link && `?${link}`) + location.hash);
  paint({ title });
}

const source = {
  divisions: 1000,
  keyStep: 0.01,
  magnets: () => [],
  remember: writeAddress,

  // Posted directly, because Dash's renderer drops late replies and triples the round trip.
  async answer(ask) {
    const response = await fetch("_dash-update-component", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      signal: AbortSignal.timeout(8000),
      body: JSON.stringify({
        output: "reply.data",
        outputs: { id: "reply", property: "data" },
        inputs: [{ id: "ask", property: "data", value: ask }],
        changedPropIds: ["ask.data"],
      }),
    });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return (await response.json()).response.reply.data;
  },
};
