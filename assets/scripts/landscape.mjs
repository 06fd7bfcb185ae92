// The browser's side of the landscape: what it can draw, and one camera for both surfaces.

import { all, around } from "./dom.mjs";

/** @type {boolean | undefined} */
let hasWebGl;
/** @type {object | undefined} The reader's, once they have turned a surface. */
let camera;

/** The theme in which to draw a landscape, or "none" if this browser cannot. */
export function graphics() {
  hasWebGl ??= Boolean(document.createElement("canvas").getContext("webgl"));
  if (!hasWebGl) return "none";
  return getComputedStyle(document.documentElement).colorScheme === "dark" ? "dark" : "light";
}

/**
 * A clientside callback: the server's figures, seen from the reader's angle.
 * @param {Record<string, { layout: { scene: object } }> | null} figures
 */
export function surfaces(figures) {
  return ["middle", "right"].map((name) => {
    const figure = figures?.[name];
    if (!figure) return dash_clientside.no_update;
    const scene = { ...figure.layout.scene, ...(camera && { camera }) };
    return { ...figure, layout: { ...figure.layout, scene } };
  });
}

/** dcc.Graph reports a turn only when it ends, so this listens to Plotly itself. */
export function listenToTurning() {
  /** @type {WeakSet<Element>} */
  const heard = new WeakSet();
  /** @type {Element | null} */
  let held = null;
  let nextFrame = 0;

  function turnTheRest() {
    nextFrame = 0;
    for (const graph of all(document, ".landscape .js-plotly-plot")) {
      if (graph !== held && graph.querySelector("canvas")) {
        Plotly.relayout(graph, { "scene.camera": camera });
      }
    }
  }

  // Plotly keeps the wheel from scrolling the page, even with zooming off.
  document.addEventListener("wheel", (event) => {
    if (around(event, ".landscape")) event.stopPropagation();
  }, { capture: true, passive: true });

  document.addEventListener("pointerdown", (event) => {
    const graph = /** @type {PlotlyGraph | null} */ (around(event, ".landscape .js-plotly-plot"));
    held = graph;
    if (!graph || heard.has(graph)) return;
    heard.add(graph);
    for (const type of ["plotly_relayouting", "plotly_relayout"]) {
      graph.on(type, (changes) => {
        if (graph !== held || !changes["scene.camera"]) return;
        camera = changes["scene.camera"];
        // At the end, dcc.Graph would put back this graph's old angle, so it is turned too.
        if (type === "plotly_relayout") held = null;
        nextFrame ||= requestAnimationFrame(turnTheRest);
      });
    }
  }, { capture: true });
}
