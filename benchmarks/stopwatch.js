// Runs in the page under test. Times go from the input event to the end of the frame that shows it.

const afterFrame = () =>
  new Promise((done) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => done(performance.now());
      port2.postMessage(null);
    }),
  );

const changed = (selector) =>
  new Promise((done, fail) => {
    setTimeout(fail, 20000, new Error(`${selector} did not change`));
    const element = document.querySelector(selector);
    if (element.once) return element.once("plotly_afterplot", done);
    const watcher = new MutationObserver(() => done(watcher.disconnect()));
    watcher.observe(element, { childList: true });
  });

window.stopwatch = {
  start(eventType, selectors) {
    let began;
    const options = { capture: true, once: true };
    addEventListener(eventType, (event) => (began = event.timeStamp), options);
    this.result = Promise.all(selectors.map(changed)).then(async () => ({
      updated: performance.now() - began,
      painted: (await afterFrame()) - began,
    }));
  },

  /** The peers' pointer listener. */
  pickWithDash() {
    const triangle = document.querySelector(".triangle");
    triangle.addEventListener("pointerdown", ({ offsetX, offsetY }) => {
      const a = 1 - offsetY / triangle.offsetHeight;
      const c = offsetX / triangle.offsetWidth - a / 2;
      dash_clientside.set_props("p", { data: [a, 1 - a - c, c] });
    });
  },

  /** Moves the pressed pointer once a frame, and counts the frames in which each part changed. */
  async drag(seconds) {
    const plot = document.querySelector(".picker-panel .plot");
    const box = plot.querySelector(".triangle").getBoundingClientRect();
    const field = document.querySelector(".middle-panel .field");
    const mark = plot.querySelector(".p-mark");
    const counts = { frames: 0, marks: 0, fields: 0 };
    const phase = Math.random() * 9;
    const began = performance.now();
    while (performance.now() - began < seconds * 1000) {
      const [picture, place] = [field.firstChild, mark.style.cssText];
      const time = phase + performance.now() / 400;
      const clientX = box.left + box.width * (0.5 + 0.2 * Math.cos(time));
      const clientY = box.top + box.height * (0.68 + 0.2 * Math.sin(time * 1.13));
      const move = { clientX, clientY, bubbles: true, isPrimary: true, pointerType: "mouse" };
      plot.dispatchEvent(new PointerEvent("pointermove", move));
      await new Promise(requestAnimationFrame);
      counts.frames += 1 / seconds;
      counts.marks += (mark.style.cssText !== place) / seconds;
      counts.fields += (field.firstChild !== picture) / seconds;
    }
    return counts;
  },

  longestTask: 0,
};

new PerformanceObserver((list) => {
  for (const { duration, startTime } of list.getEntries()) {
    stopwatch.longestTask = Math.max(stopwatch.longestTask, duration);
    stopwatch.busyUntil = startTime + duration;
  }
}).observe({ type: "longtask", buffered: true });
