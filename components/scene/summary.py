"""A view in words, for link previews, alt text and the titles of files."""

from ..model.view import View
from . import prose, readout


def title(view: View) -> str:
    middle, right = view.distances
    names = prose.capital(prose.listed(dict.fromkeys([middle.name, right.name])))
    direction = " and ".join("to" if swap else "from" for swap in view.shown_orders)
    return f"{names} {direction} p = {prose.point(view.p)}"


def values(view: View) -> str:
    """Both orders at the probe."""
    readings = (
        f"{prose.symbol(*row)} = {prose.reading(row.distance, view, row.swap)}"
        + (f" {view.unit}" if row.distance.information else "")
        for row in readout.rows(view)
    )
    return f"At q = {prose.point(view.q)}: {', '.join(readings)}."


def alt_text(view: View) -> str:
    maps = prose.listed(
        f"{distance.name} {prose.symbol(distance, swap)}"
        for distance, swap in dict.fromkeys(view.measures)
    )
    return (
        f"Triangle heat maps of {maps} for p = {prose.point(view.p)} and every distribution q "
        f"over {prose.listed(view.labels)}. {values(view)}"
    )
