// From a place on the screen, or an arrow key, to three probabilities.

const ARROWS = {
  ArrowUp: [1, -0.5, -0.5],
  ArrowDown: [-1, 0.5, 0.5],
  ArrowLeft: [0, 1, -1],
  ArrowRight: [0, -1, 1],
};
const MARK_PROPERTIES = ["--a", "--b", "--c"];

/** Outside the triangle, some entries are negative. The box allows for zoom and transforms. */
function pointAt(box, { clientX, clientY }) {
  const a = 1 - (clientY - box.top) / box.height;
  const c = (clientX - box.left) / box.width - a / 2;
  return [a, 1 - a - c, c];
}

/** The point itself, or the nearest on the boundary if it is outside or within `reach` of it. */
function snapped(point, reach) {
  const lowest = Math.min(...point);
  if (lowest >= reach) return point;
  const edge = point.indexOf(lowest);
  const onEdge = point.map((value, outcome) => (outcome === edge ? 0 : value + lowest / 2));
  const corner = onEdge.findIndex((value) => value > 1 - reach);
  return corner < 0 ? onEdge : onEdge.map((_, outcome) => Number(outcome === corner));
}

/** In whole divisions that add up exactly. Ties alternate by row, so that arrows go straight. */
function rounded([a, b, c]) {
  const whole = source.divisions;
  const top = Math.round(a * whole);
  const middle = (whole - top + (b - c) * whole) / 2 + (top % 2 ? 1e-6 : -1e-6);
  const left = Math.min(Math.max(Math.round(middle), 0), whole - top);
  return [top, left, whole - top - left].map((count) => count / whole);
}

function marked(key) {
  const { style } = parts(`${key}-mark`)[0];
  return MARK_PROPERTIES.map((name) => Number(style.getPropertyValue(name)));
}

function placeMark(key, point) {
  const style = point && MARK_PROPERTIES.map((name, outcome) => `${name}:${point[outcome]}`).join(";");
  paint({ [`${key}-mark`]: { attrs: { style } } });
}

/** The probe sticks to p, since q = p is worth reaching and p may lie between the divisions. */
function settled(key, point, reach) {
  const magnets = [...(key === "q" ? [marked("p")] : []), ...source.magnets(key)];
  const gap = (other) => Math.hypot(...point.map((value, outcome) => value - other[outcome]));
  const grid = rounded(point);
  const onBoundary = (other) => point.every((value, outcome) => value > 0 || other[outcome] === 0);
  const near = (other) => gap(other) <= gap(grid) || (gap(other) < reach && onBoundary(other));
  return magnets.filter(near).sort((one, other) => gap(one) - gap(other))[0] ?? grid;
}
