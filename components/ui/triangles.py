"""The picker and the two fields."""

from dash import dcc, html
from dash.development.base_component import Component

from .. import metrics
from ..model.view import FIELD_PANELS, View
from ..render import graph, text, triangle_svg
from ..render.still import Updates
from ..scene import label_placement, overlays, panels, prose
from ..scene.panels import Panel, Picker
from . import elements
from .elements import part, slot
from .frame import Frame


def layout() -> list[Component]:
    picker = html.H2(elements.maths(Picker.title))
    return [_panel("picker", picker, "p"), *(_panel(n, _title_menu(n), "q") for n in FIELD_PANELS)]


def updates(frame: Frame) -> Updates:
    view = frame.view
    found = elements.values(frame, *FIELD_PANELS)
    for key in ("p", "q"):
        if frame.touched(key):
            found[f"{key}-mark"] = {"attrs": {"style": triangle_svg.mark_style(getattr(view, key))}}
    if frame.changed("p", "q"):
        found["triangle"] = {"attrs": {"data-flag": label_placement.side(view.p, view.q).item()}}
    if frame.changed("labels"):
        found["corners"] = {"html": triangle_svg.corners(view.labels)}
    if frame.changed("unit"):
        picker = Picker(view.unit)
        found["picker-field"] = {"html": triangle_svg.field(picker)}
        found["picker-bar"] = {"html": triangle_svg.bar(picker.scale)}
        found["picker-formula"] = {"html": _formula("click or drag", f" · {picker.subtitle}")}
    if frame.changed("p", "swap", "unit", "labels", *FIELD_PANELS):
        found |= descriptions(view)
    earlier = panels.field_panels(frame.before) if frame.before else (None, None)
    for name, panel, before in zip(FIELD_PANELS, panels.field_panels(view), earlier, strict=True):
        if panel != before:
            found |= surround(name, panel)
            found[f"{name}-field"] = {"html": triangle_svg.field(panel)}
        if frame.moved:
            found[f"{name}-overlay"] = {
                "html": triangle_svg.overlay(overlays.for_panel(view, name))
            }
            found[f"{name}-at-q"] = {"html": prose.reading(panel.distance, view, view.swap)}
        hovered = prose.reading(panel.distance, frame.probed, view.swap) if frame.hover else ""
        found[f"{name}-at-hover"] = {"html": hovered}
    return found


def surround(name: str, panel: Panel) -> Updates:
    """All of a field's panel but the field."""
    return {
        f"{name}-title": {"html": panel.title},
        f"{name}-formula": {"html": _formula(panel.subtitle, panel.aside)},
        f"{name}-infinities": {"html": triangle_svg.infinities(panel)},
        f"{name}-bar": {"html": triangle_svg.bar(panel.scale)},
    }


def descriptions(view: View) -> Updates:
    found: Updates = {}
    shown: tuple[Picker | Panel, ...] = (Picker(view.unit), *panels.field_panels(view))
    for name, panel, key in zip(("picker", *FIELD_PANELS), shown, "pqq", strict=True):
        label = f"{prose.plain(panel.description(view.p), view)} Arrow keys move {key}."
        found[f"{name}-plot"] = {"attrs": {"aria-label": label}}
    return found


def _formula(body: str, aside: str) -> str:
    return f'{text.maths(body)}<span class="aside">{aside}</span>'


def _title_menu(name: str) -> Component:
    titles = {key: distance.title for key, distance in metrics.DISTANCES.items()}
    choices = elements.select(f"Distance in the {name} panel", titles)
    menu = html.Span(choices, className="chooser page-only")
    return part(name, html.Div, "title", [slot(f"{name}-title", html.H2), menu], data_key=name)


def _panel(name: str, title: Component, sets: str) -> Component:
    def value(place: str) -> list[Component]:
        return [slot(f"{name}-at-{place}", html.B, "value")] if name in FIELD_PANELS else []

    def mark(key: str, label: list[Component]) -> Component:
        flag = html.Span(label, className="flag")
        return part(f"{key}-mark", html.Span, f"mark {key}-mark", flag, data_key=key)

    layers = [
        slot(f"{name}-field", kind="layer field"),
        dcc.Graph(id=name, figure=graph.figure(), config=graph.CONFIG, className="graph"),
        slot(f"{name}-infinities", kind="layer"),
        slot(f"{name}-overlay", kind="layer overlay"),
        slot("corners", kind="layer corners"),
        mark("p", [html.Var("p")]),
        mark("q", [html.Var("q"), *value("q")]),
        mark("hover", value("hover")),
    ]
    plot = part(
        f"{name}-plot",
        html.Div,
        "plot",
        part("triangle", html.Div, "triangle", layers),
        role="application",
        tabIndex=0,
        data_sets=sets,
    )
    body = html.Div([plot, slot(f"{name}-bar", kind="bar")], className="panel-body")
    formula = slot(f"{name}-formula", html.P, "formula")
    return html.Section([title, formula, body], className=f"panel {name}-panel")
