"""The rest of Simplex Lens, for the modules of this package to import.

`components` and `metrics` are top-level in a checkout, and siblings of this package once installed.
Nothing here loads Dash or matplotlib.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING or __package__ == "figures":
    import metrics
    from components import export
    from components.model import link, view
    from components.render import plotly_field, plotly_landscape, plotly_parts, snippets
    from components.scene import palette, plot, prose, summary, triangle
    from metrics import checks, registry
else:
    from .. import metrics
    from ..components import export
    from ..components.model import link, view
    from ..components.render import plotly_field, plotly_landscape, plotly_parts, snippets
    from ..components.scene import palette, plot, prose, summary, triangle
    from ..metrics import checks, registry

__all__ = [
    "checks",
    "export",
    "link",
    "metrics",
    "palette",
    "plot",
    "plotly_field",
    "plotly_landscape",
    "plotly_parts",
    "prose",
    "registry",
    "snippets",
    "summary",
    "triangle",
    "view",
]
