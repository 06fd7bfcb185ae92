"""The exact values at the probe, with cross-entropy split into its parts."""

from dash.development.base_component import Component

from ..model.view import View
from ..render import text
from ..render.still import Updates
from ..scene import prose, readout
from . import elements
from .elements import slot
from .frame import Frame


def layout() -> list[Component]:
    return [
        slot("readout", id="readout", aria_live="polite"),
        elements.disclosure("outcomes", "Outcome by outcome", slot("outcomes")),
    ]


def updates(frame: Frame) -> Updates:
    found: Updates = {"readout": {"html": markup(frame.probed)}}
    if frame.shows("outcomes"):
        found["outcomes"] = {"html": _outcomes(frame.probed)}
    return found


def markup(view: View) -> str:
    rows = "".join(_row(index, row, view) for index, row in enumerate(readout.rows(view)))
    heading = "" if view.embed else f"<h2>{text.maths(f'At q = {prose.point(view.q)}')}</h2>"
    return f"{heading}<ul>{rows}</ul>"


def _row(index: int, row: readout.Row, view: View) -> str:
    unit = view.unit if row.distance.information else ""
    parts = _breakdown(view, row.swap) if row.distance.linear and not view.embed else ""
    return (
        f'<li class="{"drawn" if row.drawn(view) else "other"}">'
        f"<span>{text.maths(row.symbol)}</span> "
        f'<b data-part="value-{index}">{prose.reading(row.distance, view, row.swap)}</b> '
        f"<small>{unit}</small> {parts}</li>"
    )


def _breakdown(view: View, swap: bool) -> str:
    split = readout.breakdown(view, swap)
    entropy, divergence = (prose.information(nats, view.unit) for nats in split)
    first, second = split.shares
    extra = "extra endless" if divergence == "∞" else "extra"
    return (
        f'<span class="parts">= <span class="floor" title="Uncertainty that no model removes">'
        f'entropy {entropy}</span> + <span class="{extra}" title="The extra surprise">'
        f'KL {divergence}</span></span><span class="stack" aria-hidden="true">'
        f'<i class="floor" style="width:{first:.1%}"></i>'
        f'<i class="{extra}" style="width:{second:.1%}"></i></span>'
    )


def _outcomes(view: View) -> str:
    outcomes, total = readout.outcomes(view)
    truth, prediction = prose.arguments(view.swap)
    head = [
        "Outcome",
        f"{truth}ᵢ",
        f"{prediction}ᵢ",
        f"−log₂ {prediction}ᵢ",
        f"× {truth}ᵢ",
        "Share",
    ]
    body = [[prose.outcomes([index]), *outcome] for index, outcome in enumerate(outcomes)]
    note = (
        f"Compressing draws from {truth} with a code built for {prediction} costs {total} bits a "
        f"draw: entropy, which no model removes, plus KL, the extra surprise. The code lengths "
        f"−log₂ {prediction}ᵢ are ideal ones, reached by coding long blocks."
    )
    return text.table([head, *body], view) + text.paragraphs([note], view)
