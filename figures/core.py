"""The rest of Simplex Lens, for the modules of this package to import.

`components` and `metrics` are top-level in a checkout, and siblings of this package once installed.
Nothing here loads Dash or matplotlib.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING or __package__ == "figures":
    import metrics
    from components.model import link, view
    from components.scene import palette, prose, triangle
else:
    from .. import metrics
    from ..components.model import link, view
    from ..components.scene import palette, prose, triangle

__all__ = ["link", "metrics", "palette", "prose", "triangle", "view"]
