"""The rest of Simplex Lens, for the modules of this package to import.

`components` and `metrics` are top-level in a checkout, and siblings of this package once installed.
Importing this loads neither Dash nor matplotlib.
"""

from typing import TYPE_CHECKING, Any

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
    "draw_on_axes",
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


def draw_on_axes(*arguments: Any) -> None:
    """`axes_plot.draw`, which loads matplotlib."""
    if TYPE_CHECKING or __package__ == "figures":
        from components.render import axes_plot
    else:
        from ..components.render import axes_plot

    axes_plot.draw(*arguments)
