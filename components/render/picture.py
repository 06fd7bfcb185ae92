"""A view as PNG, SVG or PDF. Places and sizes are pixels of the 1200×630 picture, y downward."""

import io
import logging
import textwrap
import warnings
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

import matplotlib
import numpy as np
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D

from ..model.parsing import InputError, quoted
from ..model.view import FIELD_PANELS, View
from ..scene import captions, label_placement, overlays, palette, panels, prose, summary, triangle
from ..scene.panels import Panel, Picker
from ..scene.scales import Scale
from ..scene.triangle import Array
from . import PICTURE_SIZE, lettering
from .lettering import maths

WIDTH, HEIGHT = PICTURE_SIZE
_SIDE, _APEX = 322, 186
_CENTRES = (208, 600, 992)
_POINTS = 0.72  # To a pixel, at 100 dots an inch.
_MARKERS = {"circle": "o", "diamond": "D", "square": "s"}
_SETTINGS: Any = {"svg.fonttype": "none", "svg.hashsalt": "simplex-lens", "pdf.fonttype": 42}
_UNDATED = {"png": {}, "svg": {"Date": None}, "pdf": {"CreationDate": None}}

# A fallback font may have no bold, which is no cause for alarm.
logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)


def draw(view: View, suffix: str, width: int, preview: bool) -> bytes:
    notes = []
    missing = [name for name in view.labels if None in lettering.families(name)]
    # An SVG keeps names as text, for the fonts of whoever opens it.
    if missing and suffix != "svg":
        if not preview:
            raise InputError(
                f"No installed font can draw {quoted(missing[0])}. "
                "Install one that can, rename the outcome, or export SVG or HTML."
            )
        view = replace(view, labels=View().labels)
        notes.append("Outcomes are lettered here; the link shows their names.")
    output = io.BytesIO()
    with matplotlib.rc_context(), warnings.catch_warnings():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(_SETTINGS)
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = _Picture(view).compose(notes)
        metadata = {"Title": summary.title(view), **_UNDATED[suffix]}
        figure.savefig(output, format=suffix, dpi=100 * width / WIDTH, metadata=metadata)
    return output.getvalue()


class _Picture:
    def __init__(self, view: View) -> None:
        self.view = view
        self.figure = Figure((WIDTH / 100, HEIGHT / 100), facecolor=self.colour("paper"))
        self.pixels = Affine2D().scale(1 / WIDTH, -1 / HEIGHT).translate(0, 1)
        found = (family for name in view.labels for family in lettering.families(name) if family)
        self.families = [*dict.fromkeys([*lettering.FAMILIES, *found]), "sans-serif"]
        self.origin = np.zeros(2)

    def compose(self, notes: list[str]) -> Figure:
        view = self.view
        caption = prose.plain(maths(captions.caption(view).text), view)
        longest = len(caption) // 2 + 16 if len(caption) > 130 else 130
        lines = textwrap.wrap(caption, longest, break_on_hyphens=False)
        for index, line in enumerate(lines):
            self.text(line, (600, 50 + 27 * (index - (len(lines) - 1) / 2)), 18, room=1140)

        self.panel(Picker(view.unit), _CENTRES[0], "The triangle of distributions")
        self.marks("")
        legend: list[str] = []
        for name, panel, x in zip(
            FIELD_PANELS, panels.field_panels(view), _CENTRES[1:], strict=True
        ):
            self.panel(panel, x, panel.title, panel.aside)
            overlay = overlays.for_panel(view, name)
            self.overlay(overlay)
            self.marks(prose.reading(panel.distance, view, view.swap))
            legend += [line for line in overlay.legend if maths(line) not in caption]

        values = f"p = {prose.point(view.p)}.  {summary.values(view)}"
        self.text(maths(values), (600, 570), 17, room=1140)
        footnote = maths("  ".join(dict.fromkeys([*legend, *notes])))
        self.text(footnote, (30, 606), 13, "muted", room=1020, align="left")
        self.text("Simplex Lens", (1170, 606), 13, "muted", align="right")
        return self.figure

    def panel(self, panel: Panel | Picker, x: int, title: str, aside: str = "") -> None:
        self.origin = np.array([x - _SIDE / 2, _APEX])
        self.text(title, (x, 108), 19, bold=True)
        self.text(maths(panel.subtitle) + aside, (x, 135), 15, "muted", room=376)
        outline = [self.at(triangle.CORNERS)]
        if panel.interior_infinite:
            self.shape(outline, facecolor=self.colour("infinite-wash"))
            self.text("∞", self.at(triangle.CENTRE), 64, "infinite")
        for edge in panel.rims:
            self.line(self.at(panels.rim_line(edge)), 3.4, "infinite")
            self.text(
                "∞", self.at(panels.rim_label(edge)) + 3 * triangle.outward(edge), 21, "infinite"
            )
        rings = [[self.at(ring) for ring in band.rings] for band in panel.bands]
        if panel.interior_infinite:
            self.shape(rings[0], 1, facecolor="none", edgecolor=self.colour("muted"))
        for band, shape in zip(panel.bands, rings, strict=True):
            self.shape(shape, 0.6, facecolor=band.colour, edgecolor=(self.colour("mark"), 0.22))
        if not panel.interior_infinite:
            self.shape(outline, 0.75, facecolor="none", edgecolor=(self.colour("muted"), 0.6))
        offsets = ((0, -22), (-18, 21), (18, 21))
        places = self.at(triangle.CORNERS) + offsets
        for name, place, align in zip(
            self.view.labels, places, ("center", "left", "right"), strict=True
        ):
            room = 360 if align == "center" else 162
            self.text(name, place, 15, bold=True, room=room, align=align)
        self.bar(panel.scale, x)

    def bar(self, scale: Scale, x: int) -> None:
        length, top, bottom = 0.94 * _SIDE, 508, 517
        left = x - length / 2
        ends = pairwise(left + length * np.array(scale.stops))
        for colour, (start, end) in zip(scale.colours, ends, strict=True):
            tip = 8 * (scale.overflow and colour == scale.colours[-1])
            right = [(end - tip, top), (end, (top + bottom) / 2), (end - tip, bottom)]
            box = np.array([(start, top), *right, (start, bottom)])
            self.shape([box], 0.4, facecolor=colour, edgecolor=colour)
        for place, label in scale.ticks:
            at = left + length * place
            self.line(np.array([(at, bottom), (at, bottom + 3)]), 0.8, "muted")
            self.text(label, (at, bottom + 13), 12, "muted")

    def overlay(self, overlay: overlays.Overlay) -> None:
        if overlay.hatched:
            rings = [self.at(ring) for ring in overlay.hatched]
            ink = (self.colour("casing"), 0.55)
            self.shape(rings, facecolor="none", hatch="///", hatchcolor=ink, hatch_linewidth=0.6)
        for points, (width, dashed) in overlay.lines:
            self.line(self.at(points), width + 1.5, "casing", dashed)
            self.line(self.at(points), width, "mark", dashed)
        for place, shape, label in overlay.dots:
            self.dot(self.at(place), shape, 8)
            self.text(label, self.at(place) + np.array([0, 17]), 12, flag=True)

    def marks(self, value: str) -> None:
        p, q = self.view.p, self.view.q
        to_flag = np.array(label_placement.DIRECTIONS[label_placement.side(p, q).item()])
        for point, shape, size, label, way in (
            (p, "circle", 12, "p", -to_flag),
            (q, "diamond", 8, f"q {value}".strip(), to_flag),
        ):
            place = self.at(triangle.to_plane(point))
            self.dot(place, shape, size)
            align = ("right", "center", "left")[way[0] + 1]
            self.text(maths(label), place + way * (13, 18), 14, align=align, flag=True)

    def at(self, places: Array) -> Array:
        return self.origin + _SIDE * places

    def colour(self, name: str) -> str:
        return palette.colour(name, self.view.theme)

    def add(self, artist: Any) -> None:
        artist.set(transform=self.pixels + self.figure.transFigure, zorder=len(self.figure.artists))
        self.figure.add_artist(artist)

    def shape(self, rings: Sequence[Array], width: float = 0, **style: Any) -> None:
        closed = (Path(np.concatenate([ring, ring[:1]]), closed=True) for ring in rings)
        path = Path.make_compound_path(*closed)
        self.add(PathPatch(path, linewidth=width * _POINTS, joinstyle="round", snap=False, **style))

    def line(self, points: Array, width: float, colour: str, dashed: bool = False) -> None:
        x, y = points.T
        line = Line2D(x, y, linewidth=width * _POINTS, color=self.colour(colour), snap=False)
        line.set(solid_capstyle="round", linestyle=(0, (5 / width, 5 / width)) if dashed else "-")
        self.add(line)

    def dot(self, place: Array, shape: str, size: float) -> None:
        face, edge = ("casing", "mark") if shape == "diamond" else ("mark", "casing")
        dot = Line2D(place[:1], place[1:], marker=_MARKERS[shape], markersize=size * _POINTS)
        dot.set(mfc=self.colour(face), mec=self.colour(edge), mew=size / 9, snap=False)
        self.add(dot)

    def text(
        self,
        text: str,
        place: Array | tuple[float, float],
        size: float,
        colour: str = "ink",
        *,
        bold: bool = False,
        room: float = 0,
        align: str = "center",
        flag: bool = False,
    ) -> None:
        """Centred on `place` vertically, and shrunk if it is wider than `room`."""
        font = FontProperties(family=self.families, weight="bold" if bold else "normal", size=size)
        if room and len(text) * size * 1.2 > room:
            width, _, _ = text_to_path.get_text_width_height_descent(text, font, ismath=False)
            size *= min(1, room / max(width, 1))
        font.set_size(size * _POINTS)
        label = Text(place[0], place[1] + size / 3, text, color=self.colour(colour))
        label.set(fontproperties=font, horizontalalignment=align, parse_math=False)
        if flag:
            paper = (self.colour("paper"), 0.86)
            label.set_bbox(
                {
                    "boxstyle": "round,pad=0.12,rounding_size=0.35",
                    "facecolor": paper,
                    "linewidth": 0,
                }
            )
        self.add(label)
