"""One record per distance: all that menus, links, drawing, training and tests know about it."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import MappingProxyType

from numpy.typing import ArrayLike

from . import distances, gradients
from .reduction import Array
from .summed import Summed

Slope = Callable[[Array, Array], Array]


@dataclass(frozen=True, eq=False)
class Distance:
    key: str
    title: str
    name: str
    """As it reads in the middle of a sentence."""
    symbol: str
    """With `{a}` and `{b}` for the first and second argument."""
    formula: str
    """As `symbol`, with `{log}` for the logarithm."""
    function: Callable[[ArrayLike, ArrayLike], Array]
    upper: float
    """The least upper bound, for any number of outcomes."""
    slope: Slope
    swapped_slope: Slope | None = None
    """Only a distance that is not symmetric has one."""
    metric: bool = False
    """It is symmetric, zero only at q = p, and obeys the triangle inequality."""
    information: bool = False
    """It is measured in nats, and so can be shown in bits."""
    linear: bool = False
    """It is linear in its first argument."""
    logit_gradient: str = ""
    """The gradient of d(p, q) over the logits of q, where it has a short form."""
    summed: Summed | None = None
    """The distance as a function of a sum over outcomes, if it is one."""

    @property
    def symmetric(self) -> bool:
        return self.swapped_slope is None

    def __call__(self, p: ArrayLike, q: ArrayLike, swap: bool = False) -> Array:
        """d(p, q), or d(q, p) if `swap`."""
        return self.function(q, p) if swap else self.function(p, q)


_RECORDS = (
    Distance(
        key="cross-entropy",
        title="Cross-entropy",
        name="cross-entropy",
        symbol="H({a}, {b})",
        formula="−Σ {a}ᵢ {log} {b}ᵢ",
        function=distances.cross_entropy,
        summed=distances.CROSS_ENTROPY_SUM,
        upper=math.inf,
        slope=gradients.cross_entropy,
        swapped_slope=gradients.cross_entropy_swapped,
        information=True,
        linear=True,
        logit_gradient="q − p",
    ),
    Distance(
        key="kl",
        title="KL divergence",
        name="KL divergence",
        symbol="KL({a} ‖ {b})",
        formula="Σ {a}ᵢ {log}({a}ᵢ/{b}ᵢ)",
        function=distances.kl_divergence,
        summed=distances.KL_SUM,
        upper=math.inf,
        slope=gradients.cross_entropy,  # The two differ by H(p), which q does not change.
        swapped_slope=gradients.kl_divergence_swapped,
        information=True,
        logit_gradient="q − p",
    ),
    Distance(
        key="euclidean",
        title="Euclidean distance",
        name="Euclidean distance",
        symbol="‖{a} − {b}‖",
        formula="√Σ({a}ᵢ − {b}ᵢ)²",
        function=distances.euclidean,
        summed=distances.EUCLIDEAN_SUM,
        upper=math.sqrt(2),
        slope=gradients.euclidean,
        metric=True,
    ),
    Distance(
        key="squared-error",
        title="Squared error",
        name="squared error",
        symbol="‖{a} − {b}‖²",
        formula="Σ({a}ᵢ − {b}ᵢ)²",
        function=distances.squared_error,
        summed=distances.SQUARED_ERROR_SUM,
        upper=2.0,
        slope=gradients.squared_error,
    ),
    Distance(
        key="total-variation",
        title="Total variation",
        name="total variation",
        symbol="TV({a}, {b})",
        formula="½ Σ|{a}ᵢ − {b}ᵢ|",
        function=distances.total_variation,
        summed=distances.TOTAL_VARIATION_SUM,
        upper=1.0,
        slope=gradients.total_variation,
        metric=True,
    ),
    Distance(
        key="hellinger",
        title="Hellinger distance",
        name="Hellinger distance",
        symbol="He({a}, {b})",
        formula="‖√{a} − √{b}‖ / √2",
        function=distances.hellinger,
        summed=distances.HELLINGER_SUM,
        upper=1.0,
        slope=gradients.hellinger,
        metric=True,
    ),
    Distance(
        key="jensen-shannon",
        title="Jensen–Shannon",
        name="Jensen–Shannon divergence",
        symbol="JS({a}, {b})",
        formula="H(½{a} + ½{b}) − ½H({a}) − ½H({b})",
        function=distances.jensen_shannon,
        summed=distances.JENSEN_SHANNON_SUM,
        upper=math.log(2),
        slope=gradients.jensen_shannon,
        information=True,
    ),
    Distance(
        key="fisher-rao",
        title="Fisher–Rao distance",
        name="Fisher–Rao distance",
        symbol="FR({a}, {b})",
        formula="2 arccos Σ√({a}ᵢ{b}ᵢ)",
        function=distances.fisher_rao,
        summed=distances.FISHER_RAO_SUM,
        upper=math.pi,
        slope=gradients.fisher_rao,
        metric=True,
    ),
)

DISTANCES: Mapping[str, Distance] = MappingProxyType({record.key: record for record in _RECORDS})
