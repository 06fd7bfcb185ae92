"""The row under the triangles: p, the order of the arguments, and q."""

from dash import html
from dash.development.base_component import Component

from ..model.view import FIELD_PANELS, View
from ..render import text
from ..render.still import Updates
from ..scene import prose
from . import elements
from .elements import slot
from .frame import Frame


def layout() -> list[Component]:
    def typed(key: str) -> Component:
        field = elements.text_field(key, f"{key} =", "page-only")
        shown = [*elements.maths(f"{key} = "), slot(f"{key}-text", html.Span)]
        return html.Div([field, html.Span(shown, className="embed-only")], className=f"{key}-cell")

    order = slot("swap", id="swap", data_key="swap", role="radiogroup", aria_label="Argument order")
    return [typed("p"), order, typed("q")]


def updates(frame: Frame) -> Updates:
    found = elements.values(frame, "p", "q", "swap")
    # Redrawing the choices on a swap would take the keyboard's focus from them.
    if frame.changed(*FIELD_PANELS):
        found["swap"] = {"html": _choices(frame.view)}
    found["p-text"] = {"html": prose.point(frame.view.p)}
    found["q-text"] = {"html": prose.point(frame.probed.q)}
    return found


def _choices(view: View) -> str:
    distance = min(view.distances, key=lambda each: each.symmetric)
    return "".join(
        f'<label><input type="radio" name="swap" value="{swap:d}"'
        f"{' checked' * (swap == view.swap)}>"
        f"<span>{text.maths(prose.symbol(distance, swap))}</span></label>"
        for swap in (False, True)
    )
