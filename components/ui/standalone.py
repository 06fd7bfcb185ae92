"""The embed as one HTML file: every answer is worked out here, and `assets/lookup.js` finds it.

Permuting the outcomes only turns or mirrors a field. So fields and values are stored once for each
*shape*, a p in falling order, and each *pick* says how to turn its shape.
"""

import base64
import gzip
from dataclasses import replace
from itertools import permutations
from typing import Any

import numpy as np
import orjson

from ..model import addresses
from ..model.view import FIELD_PANELS, Triple, View
from ..render import document, still, text, triangle_svg
from ..scene import captions, label_placement, panels, prose, triangle
from ..scene.readout import Row, rows
from . import page as live
from . import readout, triangles
from .frame import Frame

DIVISIONS = 20
LATTICE: list[Triple] = [
    (a / DIVISIONS, b / DIVISIONS, (DIVISIONS - a - b) / DIVISIONS)
    for a in range(DIVISIONS + 1)
    for b in range(DIVISIONS + 1 - a)
]


def page(view: View, base: str) -> str:
    view = replace(view, embed=True)
    opening = live.updates(Frame(view, base))
    omit = ["page-only", "live-only", *["full-page"] * addresses.is_local(base)]
    packed = gzip.compress(orjson.dumps(_tables(view, opening)), 6, mtime=0)
    return document.page(
        document.STANDALONE,
        opening,
        still=still.markup(live.layout(), opening, ids=True, omit=omit),
        divisions=DIVISIONS,
        tables=base64.b64encode(packed).decode(),
    )


def _tables(view: View, opening: still.Updates) -> dict[str, Any]:
    picks = dict.fromkeys([*LATTICE, view.p])
    shapes = list(dict.fromkeys(map(_falling, picks)))
    own = [(a, b, c) for point in (view.p, view.q) for a, b, c in permutations(point)]
    probes = np.array(list(dict.fromkeys([*LATTICE, *own])))
    orders = [replace(view, swap=swap) for swap in (False, True)]
    return {
        "opening": {
            "choice": {"p": view.p, "q": view.q, "swap": int(view.swap)},
            "caption": opening["caption"],
            "overlays": {f"{name}-overlay": opening[f"{name}-overlay"] for name in FIELD_PANELS},
        },
        "readouts": [readout.markup(each) for each in orders],
        "rows": [_drawn_rows(each) for each in orders],
        "probes": [{"q": q, "text": prose.point(q)} for q in probes.tolist()],
        "shapes": [_shape(view, p, probes) for p in shapes],
        "picks": [_pick(orders, p, probes) | {"shape": shapes.index(_falling(p))} for p in picks],
    }


def _falling(p: Triple) -> Triple:
    first, second, third = sorted(p, reverse=True)
    return first, second, third


def _drawn_rows(view: View) -> dict[str, int]:
    """Which row of the readout each panel draws."""
    return {
        name: rows(view).index(Row(panel.distance, panel.swap))
        for name, panel in zip(FIELD_PANELS, panels.field_panels(view), strict=True)
    }


def _shape(view: View, p: Triple, probes: triangle.Array) -> dict[str, Any]:
    fields, values = [], []
    for distance, swap in rows(view):
        fields.append(triangle_svg.field(panels.Panel(distance, p, swap, view.unit)))
        exact = distance(p, probes, swap) * prose.factor(distance, view.unit)
        values.append([prose.number(value) for value in exact.tolist()])
    return {"fields": fields, "values": values}


def _pick(orders: list[View], p: Triple, probes: triangle.Array) -> dict[str, Any]:
    order = sorted(range(3), key=lambda outcome: -p[outcome])
    spokes = triangle.CORNERS - triangle.CENTRE
    turn = np.linalg.solve(spokes[:2], spokes[order[:2]]).round(7).ravel().tolist()
    views = [replace(view, p=p) for view in orders]
    elsewhere = LATTICE[p == LATTICE[0]]
    return {
        "p": p,
        "order": order,
        "turn": "transform:matrix({},{},{},{},0,0)".format(*turn),
        "flags": label_placement.side(p, probes).tolist(),
        "updates": [_around_fields(view) for view in views],
        "captions": [
            [text.sentence(captions.without_probe(replace(v, q=q)), v) for q in (elsewhere, p)]
            for v in views
        ],
    }


def _around_fields(view: View) -> still.Updates:
    found = triangles.descriptions(view)
    found["p-text"] = {"html": prose.point(view.p)}
    for name, panel in zip(FIELD_PANELS, panels.field_panels(view), strict=True):
        found |= triangles.surround(name, panel)
    return found
