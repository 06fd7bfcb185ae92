// The stand-alone file's source of answers: tables made by components/ui/standalone.py.

const store = document.getElementById("tables");
const divisions = Number(store.dataset.divisions);
let tables;
let chosen;
const unpacked = (async () => {
  const packed = atob(store.textContent);
  const bytes = new Blob([Uint8Array.from(packed, (character) => character.charCodeAt(0))]);
  tables = await new Response(bytes.stream().pipeThrough(new DecompressionStream("gzip"))).json();
  tables.picks = new Map(tables.picks.map((pick) => [String(pick.p), pick]));
  tables.probes = new Map(tables.probes.map((probe, index) => [String(probe.q), { ...probe, index }]));
  chosen = { ...tables.opening.choice };
})();

const source = {
  divisions,
  keyStep: 1 / divisions,
  magnets: (key) => (tables ? [tables.opening.choice[key]] : []),
  remember() {},

  async answer({ edits, hover }) {
    await unpacked;
    Object.assign(chosen, edits);
    const swap = Number(chosen.swap);
    const pick = tables.picks.get(String(chosen.p));
    const shape = tables.shapes[pick.shape];
    const probed = String(hover ?? chosen.q);
    // A shape is stored with p's outcomes in one order, so q's are put in that order too.
    const valuesAt = (text) => {
      const { q } = tables.probes.get(String(text));
      const { index } = tables.probes.get(String(pick.order.map((outcome) => q[outcome])));
      return shape.values.map((row) => row[index]);
    };
    const [pinned, shown] = [valuesAt(chosen.q), valuesAt(probed)];

    const updates = {
      ...pick.updates[swap],
      readout: { html: tables.readouts[swap] },
      caption: { html: pick.captions[swap][Number(probed === String(chosen.p))] },
      triangle: { attrs: { "data-flag": pick.flags[tables.probes.get(String(chosen.q)).index] } },
      "q-text": { html: tables.probes.get(probed).text },
    };
    shown.forEach((html, row) => (updates[`value-${row}`] = { html }));
    for (const [name, row] of Object.entries(tables.rows[swap])) {
      updates[`${name}-field`] = { html: shape.fields[row], attrs: { style: pick.turn } };
      updates[`${name}-overlay`] = { html: "" };
      updates[`${name}-at-q`] = { html: pinned[row] };
      updates[`${name}-at-hover`] = { html: hover ? shown[row] : "" };
    }
    const { choice, overlays, caption } = tables.opening;
    if (Object.keys(choice).every((key) => String(choice[key]) === String(chosen[key]))) {
      Object.assign(updates, overlays, hover ? {} : { caption });
    }
    return { link: "", refused: [], updates };
  },
};
