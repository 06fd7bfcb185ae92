"""A view in words, for link previews, alt text and the titles of files."""

from ..model.view import View
from . import prose, readout


def title(view: View) -> str:
    middle, right = view.distances
    names = prose.capital(prose.listed(dict.fromkeys([middle.name, right.name])))
    return f"{names} {'to' if view.swap else 'from'} p = {prose.point(view.p)}"


def values(view: View) -> str:
    """Both orders at the probe."""
    readings = (
        f"{row.symbol} = {prose.reading(row.distance, view, row.swap)}"
        + (f" {view.unit}" if row.distance.information else "")
        for row in readout.rows(view)
    )
    return f"At q = {prose.point(view.q)}: {', '.join(readings)}."


def alt_text(view: View) -> str:
    maps = prose.listed(
        f"{distance.name} {prose.symbol(distance, view.swap)}"
        for distance in dict.fromkeys(view.distances)
    )
    return (
        f"Triangle heat maps of {maps} for p = {prose.point(view.p)} and every distribution q "
        f"over {prose.listed(view.labels)}. {values(view)}"
    )
