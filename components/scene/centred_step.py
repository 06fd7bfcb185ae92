"""The step from p to q, taken again in the middle of the triangle."""

from dataclasses import replace

import numpy as np

from ..model.view import UNIFORM, View
from . import prose


def moved(view: View) -> View | None:
    """p and q shifted so that the centre lies halfway between them, if the step fits there."""
    half = np.subtract(view.q, view.p) / 2
    if not 1e-9 < np.abs(half).max() < 1 / 3:
        return None
    return replace(view, p=tuple((UNIFORM - half).tolist()), q=tuple((UNIFORM + half).tolist()))


def comparison(view: View) -> str:
    twin = moved(view)
    if twin is None:
        return "Put q a short step away from p, and the same step appears at the centre."
    # Cross-entropy is not 0 at q = p, so what a step adds to it is the fair thing to compare.
    clauses = []
    for distance in dict.fromkeys(view.distances):
        factor = prose.factor(distance, view.unit)
        here, there = (
            prose.number(factor * float(distance(v.p, v.q, view.swap) - distance(v.p, v.p)))
            for v in (view, twin)
        )
        amounts = f"{here} in both places" if here == there else f"{here} at p, {there} there"
        clauses.append(f"{distance.name} by {amounts}")
    return f"The same step again at the centre. It changes {'; '.join(clauses)}."
