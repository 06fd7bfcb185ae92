"""Inputs that several tests share."""

import numpy as np
from hypothesis import strategies as st

from components.model import link

AWKWARD = {
    "corner": (1.0, 0.0, 0.0),
    "edge": (0.6, 0.4, 0.0),
    "centre": (1 / 3, 1 / 3, 1 / 3),
    "almost an edge": (0.6, 0.4 - 1e-12, 1e-12),
    "inside": (0.2, 0.3, 0.5),
}
MARKUP_NAMES = [
    ("a<b & c>d", "$x$", "<a href=//x>y</a>"),
    ("</script><img src=x>", "{%config%}", '"it\'s" {0} {{ 7*7 }}'),
    ("é", "é", "p"),
]

_WEIGHTS = st.one_of(
    st.just(0.0), st.floats(1e-3, 1), st.integers(1, 299).map(lambda power: 10.0**-power)
)


def distributions(outcomes=3):
    weights = st.lists(_WEIGHTS, min_size=outcomes, max_size=outcomes).filter(any)
    return weights.map(lambda each: np.array(each) / sum(each))


def view(query=""):
    return link.parse_strictly(query)
