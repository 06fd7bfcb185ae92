// The browser's side of the landscape: what it can draw, and one camera for both surfaces.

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
  const { triggered } = dash_clientside.callback_context;
  const relayouts = triggered.filter(({ prop_id }) => prop_id.endsWith(".relayoutData"));
  const turned = relayouts.find(({ value }) => value?.["scene.camera"])?.value["scene.camera"];
  const onlyResized = !turned && relayouts.length > 0 && relayouts.length === triggered.length;
  camera = turned ?? camera;
  return ["middle", "right"].map((name) => {
    const figure = figures?.[name];
    if (!figure || onlyResized) return dash_clientside.no_update;
    const scene = { ...figure.layout.scene, ...(camera && { camera }) };
    return { ...figure, layout: { ...figure.layout, scene } };
  });
}
