"""Numbers, symbols and lists as the reader sees them.

Sentences in a scene are plain text with `{0}`, `{1}` and `{2}` for the outcome names. A renderer
fills those in last, so a name is never taken for markup or for a variable.
"""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple

from .. import metrics
from ..model import parsing
from ..model.view import View

VARIABLE = re.compile(r"(?<![A-Za-z])([pq])(?![A-Za-z])")


class Offer(NamedTuple):
    """A link to a nearby view."""

    text: str
    edits: str
    """A query with only the keys that change."""


class Note(NamedTuple):
    text: str
    offer: Offer | None = None


def per_nat(unit: str) -> float:
    return 1 / math.log(2) if unit == "bits" else 1.0


def factor(distance: metrics.Distance, unit: str) -> float:
    """What turns a computed value into a shown one."""
    return per_nat(unit) if distance.information else 1.0


def number(value: float) -> str:
    """Three decimals, or three digits if that says more. Only zero prints as 0."""
    if math.isinf(value):
        return "∞"
    if value == 0:
        return "0"
    text = f"{value:.3f}" if 0.01 <= abs(value) < 1e6 else f"{value:.3g}".replace("e-0", "e-")
    return f"−{text[1:]}" if value < 0 else text


def reading(distance: metrics.Distance, view: View, swap: bool) -> str:
    """The distance between the view's p and q."""
    return number(float(distance(view.p, view.q, swap)) * factor(distance, view.unit))


def information(nats: float | metrics.Array, unit: str) -> str:
    return number(float(nats) * per_nat(unit))


def percent(share: float) -> str:
    return "under 1%" if 0 < share < 0.005 else f"{share:.0%}"


def probability(value: float) -> str:
    exact = parsing.printed(value)
    if len(exact) <= 6:
        return exact
    rounded = f"{value:.3g}".replace("e-0", "e-")
    return exact if rounded == "1" else rounded


def point(distribution: Iterable[float]) -> str:
    return f"({field_text(distribution)})"


def field_text(distribution: Iterable[float]) -> str:
    """What the field for p or q shows. The link keeps every digit."""
    return ", ".join(map(probability, distribution))


def vector(values: Iterable[float]) -> str:
    return f"({', '.join(map(number, values))})"


def arguments(swap: bool) -> tuple[str, str]:
    return ("q", "p") if swap else ("p", "q")


def symbol(distance: metrics.Distance, swap: bool) -> str:
    first, second = arguments(swap)
    return distance.symbol.format(a=first, b=second)


def formula(distance: metrics.Distance, swap: bool, unit: str) -> str:
    first, second = arguments(swap)
    body = distance.formula.format(a=first, b=second, log="log₂" if unit == "bits" else "ln")
    return f"{symbol(distance, swap)} = {body}"


def listed(items: Iterable[str]) -> str:
    *rest, last = items
    return f"{', '.join(rest)} and {last}" if rest else last


def outcomes(indices: Iterable[int]) -> str:
    return listed(f"{{{index}}}" for index in indices)


def capital(text: str) -> str:
    return text[0].upper() + text[1:]


def plain(sentence: str, view: View) -> str:
    return sentence.format(*view.labels)
