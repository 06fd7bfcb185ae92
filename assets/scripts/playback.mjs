// Plays a training run by moving through its steps. It starts only when asked.

import { around, one } from "./dom.mjs";

const RUN_MS = 6000;
let nextFrame = 0;

export function pause() {
  cancelAnimationFrame(nextFrame);
  nextFrame = 0;
  label("Play");
}

/**
 * Plays from `shown`, or from the start if that is the end. If it is playing, it pauses.
 * @param {number} shown
 * @param {number} last
 * @param {(step: number) => void} show
 */
export function playOrPause(shown, last, show) {
  if (nextFrame) return pause();
  const first = shown < last ? shown : 0;
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const stride = calm ? Math.ceil(last / 10) : 1;
  const started = performance.now();
  let sent = -1;

  function advance() {
    const strides = Math.floor((((performance.now() - started) / RUN_MS) * last) / stride);
    const step = Math.min(first + strides * stride, last);
    if (!one(document, "#play")) return pause();
    if (step !== sent) show(sent = step);
    if (step === last) return pause();
    nextFrame = requestAnimationFrame(advance);
  }
  label("Pause");
  advance();
}

/** Taking hold of the slider, or following a link, stops the run. */
export function listenToPlayback() {
  for (const type of ["pointerdown", "keydown"]) {
    document.addEventListener(type, (event) => {
      if (around(event, ".dash-slider-container, [type=range], a")) pause();
    });
  }
  addEventListener("lens-message", pause);
  addEventListener("popstate", pause);
}

/** @param {string} text */
function label(text) {
  const button = one(document, "#play");
  if (button) button.textContent = text;
}
