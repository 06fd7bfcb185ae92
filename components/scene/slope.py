"""Both losses, and their gradients, as one outcome's logit moves and the others keep theirs.

With two outcomes q runs along an edge, and this is the usual picture of a binary classifier.
"""

import numpy as np

from .. import metrics
from ..model.view import FIELD_PANELS, View
from . import charts, prose
from .charts import Chart, Plot, Rule, Series

_LOGITS = np.linspace(-8, 8, 65)


def chart(view: View) -> Chart | str:
    """The chart, or why there is none."""
    shares = 1 / (1 + np.exp(-_LOGITS))
    points = np.column_stack([shares, 1 - shares, 0 * shares])
    losses, slopes = [], []
    for panel, distance, swap in zip(FIELD_PANELS, view.distances, view.orders, strict=True):
        values = distance(view.p, points, swap)
        if swap or np.isinf(values).any():
            return "Put p on the edge between {0} and {1}."
        slope = np.array([metrics.gradient(distance.key, view.p, q)[0] for q in points])
        label = prose.symbol(distance, swap)
        losses.append(Series(panel, np.column_stack([shares, np.minimum(values / 4, 1)]), label))
        slopes.append(Series(panel, np.column_stack([_LOGITS / 16 + 0.5, slope / 2 + 0.5]), label))
    x_ticks = [(0.0, "0"), (0.5, "0.5"), (1.0, "1")]
    return Chart(
        "Loss and gradient",
        "Both losses and their gradients.",
        [
            Plot("q({0})", "loss", x_ticks, charts.axis_from_zero(4)[1], losses),
            Plot(
                "logit of {0}",
                "gradient",
                [(0.0, "−8"), (0.5, "0"), (1.0, "8")],
                [(0.0, "−1"), (0.5, "0"), (1.0, "1")],
                slopes,
                threshold=Rule(0.5),
            ),
        ],
    )
