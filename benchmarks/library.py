"""`metrics` beside the quickest thing that SciPy offers for the same job."""

import timeit
from functools import partial

import numpy as np
from scipy import linalg, special, stats
from scipy.spatial import distance

import metrics

from .report import heading, random, row

# SciPy's `distance` functions take one pair at a time; for batches, its norm stands in.
SCIPY = {
    "entropy": lambda p, q: special.entr(p).sum(axis=-1),
    "cross_entropy": lambda p, q: -special.xlogy(p, q).sum(axis=-1),
    "kl_divergence": lambda p, q: special.rel_entr(p, q).sum(axis=-1),
    "jensen_shannon": lambda p, q: distance.jensenshannon(p, q, axis=-1) ** 2,
    "euclidean": lambda p, q: (
        distance.euclidean(p, q) if p.ndim == 1 else linalg.norm(p - q, axis=-1)
    ),
    "total_variation": lambda p, q: (
        (distance.cityblock(p, q) if p.ndim == 1 else linalg.norm(p - q, 1, axis=-1)) / 2
    ),
    "squared_error": None,
    "hellinger": None,
    "fisher_rao": None,
}
STATS_ENTROPY = {
    "entropy": lambda p, q: stats.entropy(p, axis=-1),
    "kl_divergence": lambda p, q: stats.entropy(p, q, axis=-1),
}
SIZES = {"1,000,000 × 3": (10**6, 3), "10,000 × 1,000": (10**4, 1000), "One pair of 3": (3,)}


def _best(function, p, q):
    calls = 2000 if p.ndim == 1 else 1
    return min(timeit.repeat(lambda: function(p, q), number=calls, repeat=7)) / calls


def _shown(seconds):
    return f"{seconds * 1e6:.1f} µs" if seconds < 1e-3 else f"{seconds * 1e3:.1f} ms"


def _cell(ours, theirs, p, q):
    seconds = _best(ours, p, q)
    if not theirs:
        return _shown(seconds)
    np.testing.assert_allclose(ours(p, q), theirs(p, q), atol=1e-12)
    return f"{_shown(seconds)} ({_best(theirs, p, q) / seconds:.1f}×)"


def _ours(name, check):
    if name == "entropy":
        return lambda p, q: metrics.entropy(p, check=check)
    return partial(getattr(metrics, name), check=check)


def run():
    inputs = [random.dirichlet(np.ones(size[-1]), (2, *size[:-1])) for size in SIZES.values()]
    # These of SciPy's functions check nothing either.
    heading("With `check=False`: time (SciPy's ÷ ours)", *SIZES)
    for name, theirs in SCIPY.items():
        row(f"`{name}`", *(_cell(_ours(name, False), theirs, p, q) for p, q in inputs))

    heading("Time (`scipy.stats.entropy`'s ÷ ours)", *SIZES)
    for name, theirs in STATS_ENTROPY.items():
        for check, title in ((True, "checked"), (False, "`check=False`")):
            cells = (_cell(_ours(name, check), theirs, p, q) for p, q in inputs)
            row(f"`{name}`, {title}", *cells)
