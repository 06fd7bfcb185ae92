"""`metrics` beside the quickest thing that SciPy offers for the same job."""

import timeit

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
SIZES = {"1,000,000 × 3": (10**6, 3), "10,000 × 1,000": (10**4, 1000), "One pair of 3": (3,)}


def _best(function, p, q):
    calls = 2000 if p.ndim == 1 else 1
    return min(timeit.repeat(lambda: function(p, q), number=calls, repeat=7)) / calls


def run():
    inputs = [random.dirichlet(np.ones(size[-1]), (2, *size[:-1])) for size in SIZES.values()]
    heading("Time (SciPy's ÷ ours)", *SIZES)
    for name, theirs in SCIPY.items():
        ours = (lambda p, q: metrics.entropy(p)) if name == "entropy" else getattr(metrics, name)
        cells = []
        for p, q in inputs:
            seconds = _best(ours, p, q)
            cells.append(f"{seconds * 1e6:.1f} µs" if p.ndim == 1 else f"{seconds * 1e3:.1f} ms")
            if theirs:
                np.testing.assert_allclose(ours(p, q), theirs(p, q), atol=1e-12)
                cells[-1] += f" ({_best(theirs, p, q) / seconds:.1f}×)"
        row(f"`{name}`", *cells)
    p, q = inputs[-1]
    ratio = _best(stats.entropy, p, q) / _best(metrics.kl_divergence, p, q)
    print(
        f"\nOn one pair, `scipy.stats.entropy(p, q)` takes {ratio:.0f}× as long as `kl_divergence`."
    )
