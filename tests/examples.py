"""Inputs that several tests share."""

from urllib.parse import urlencode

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


points = distributions().map(lambda each: ",".join(map(repr, each.tolist())))
_words = ["1", "0", "kl", "bits", "dark", "train,agree", "sampled", "energy", "1000", "1e9", "nan"]
_words += ["0.1", "2", "0.01", "bars,picker"]
_values = st.one_of(
    points,
    st.sampled_from(_words),
    st.text("0123456789.,;/%e- []()", max_size=20),
    st.lists(st.text(max_size=5), min_size=3, max_size=3).map(",".join),
)
queries = st.one_of(
    st.dictionaries(st.sampled_from(list(link.KEYS)), _values).map(urlencode), st.text()
)


def view(query=""):
    return link.parse_strictly(query)
