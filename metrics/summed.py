"""Each distance as g(Σ f(pᵢ, qᵢ)), so that one table of f can draw its field for any p."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .reduction import Array


@dataclass(frozen=True, eq=False)
class Summed:
    """A distance of the form g(Σ f(pᵢ, qᵢ)), where g is increasing.

    >>> summed = DISTANCES["euclidean"].summed
    >>> summed.term([1, 0], [0.5, 0.5])
    array([0.25, 0.25])
    >>> summed.total([0.5, 1])
    array([0.25, 1.  ])
    """

    f: Callable[[Array, Array], Array]
    g_inverse: Callable[[Array], Array] = np.positive

    def term(self, a: ArrayLike, b: ArrayLike) -> Array:
        """f(a, b) for each pair of probabilities, broadcast: `inf` where infinite, never NaN."""
        a, b = np.broadcast_arrays(np.asarray(a, np.float64), np.asarray(b, np.float64))
        with np.errstate(divide="ignore", over="ignore", under="ignore"):
            return self.f(a.ravel(), b.ravel()).reshape(a.shape)

    def total(self, values: ArrayLike) -> Array:
        """g⁻¹: the sum of terms at which the distance takes each of `values`."""
        return self.g_inverse(np.asarray(values, np.float64))
