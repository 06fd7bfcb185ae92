"""One repaint of the page: what it shows now, and what it showed before."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..model.view import Triple, View


@dataclass(frozen=True)
class Frame:
    view: View
    base: str
    """The app's public address, ending in a slash."""
    before: View | None = None
    """None on the first paint."""
    edited: Collection[str] = ()
    hover: Triple | None = None
    refusals: Mapping[str, str] = field(default_factory=dict)
    remarks: Sequence[str] = ()

    @cached_property
    def probed(self) -> View:
        """The view with q under the pointer."""
        return self.view if self.hover is None else replace(self.view, q=self.hover)

    @property
    def moved(self) -> bool:
        """Whether anything but the hovering pointer has changed."""
        return self.before is None or bool(self.edited)

    def changed(self, *keys: str) -> bool:
        return self.before is None or any(
            getattr(self.before, key) != getattr(self.view, key) for key in keys
        )

    def touched(self, key: str) -> bool:
        """A control needs its value back even if the edit changed nothing, as `.9` for `0.9`."""
        return self.changed(key) or key in self.edited or "lesson" in self.edited

    def shows(self, section: str) -> bool:
        return section in self.view.show and not self.view.embed
