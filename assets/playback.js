// Plays a training run by moving its slider. It starts only when asked.

const RUN_MS = 6000;
let nextFrame = null;

function pause() {
  cancelAnimationFrame(nextFrame);
  nextFrame = null;
  paint({ "play-label": { html: "Play" } });
}

function play() {
  const slider = parts("step")[0].querySelector("input");
  const last = Number(slider.max);
  const first = slider.valueAsNumber < last ? slider.valueAsNumber : 0;
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const stride = calm ? Math.ceil(last / 10) : 1;
  const started = performance.now();
  let sent;

  function advance() {
    if (!slider.checkVisibility()) return pause();
    const strides = Math.floor((((performance.now() - started) / RUN_MS) * last) / stride);
    const step = Math.min(first + strides * stride, last);
    if (step !== sent) {
      slider.value = sent = step;
      send(slider);
    }
    if (step === last) return pause();
    nextFrame = requestAnimationFrame(advance);
  }
  paint({ "play-label": { html: "Pause" } });
  advance();
}

document.addEventListener("click", ({ target }) => {
  if (target.closest(".play") && nextFrame === null) play();
  else if (target.closest(".play, [data-lesson]")) pause();
});

document.addEventListener("input", ({ target }) => {
  if (target.type === "range") pause();
});
