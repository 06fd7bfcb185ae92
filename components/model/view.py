"""Everything that is on screen, as one frozen value."""

from dataclasses import dataclass

from .. import metrics

Triple = tuple[float, float, float]
Labels = tuple[str, str, str]

UNIFORM: Triple = (1 / 3, 1 / 3, 1 / 3)
FIELD_PANELS = ("middle", "right")
SECTIONS = ("walk", "outcomes", "agree", "twin", "train")
LESSON_KEYS = ("close", "order", "step", "agree", "one-hot", "bits", "training")


@dataclass(frozen=True)
class View:
    """Links leave out these defaults, so changing one would change every stored link."""

    p: Triple = (0.9, 0.05, 0.05)
    q: Triple = (1.0, 0.0, 0.0)
    swap: bool = False
    middle: str = "cross-entropy"
    right: str = "euclidean"
    unit: str = "nats"
    labels: Labels = ("A", "B", "C")
    lesson: str = "close"
    show: frozenset[str] = frozenset({"walk"})
    data: str = "exact"
    n: int = 10
    seed: int = 0
    model: str = "logits"
    energies: Triple = (0.0, 1.0, 2.0)
    rate: float = 1.0
    steps: int = 200
    step: int | None = None
    """The training step on show; None is the last."""
    theme: str = "auto"
    embed: bool = False

    @property
    def distances(self) -> tuple[metrics.Distance, metrics.Distance]:
        return metrics.DISTANCES[self.middle], metrics.DISTANCES[self.right]

    @property
    def shown_step(self) -> int:
        return self.steps if self.step is None else min(self.step, self.steps)

    def ordered(self, swap: bool) -> tuple[Triple, Triple]:
        """The truth, then the prediction."""
        return (self.q, self.p) if swap else (self.p, self.q)

    def has(self, distance_key: str) -> bool:
        return distance_key in (self.middle, self.right)
