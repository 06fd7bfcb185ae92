"""What an author pastes into a post."""

import re
from dataclasses import replace
from typing import NamedTuple

from markupsafe import escape

from ..model import link
from ..model.view import View
from ..scene import summary


class Height(NamedTuple):
    """The height that an embed's layout fills exactly, as a function of its width."""

    per_width: float
    fixed: int

    def at(self, width: int) -> int:
        return round(self.per_width * width + self.fixed)

    def __str__(self) -> str:
        return f"{self.per_width * 100:g}cqw + {self.fixed}px"


ONE_ROW_FROM = 560
"""From this width the three triangles stand in one row. `assets/embed.css` has it too."""
_ONE_ROW, _TWO_ROWS = Height(0.31, 204), Height(0.86, 236)


def height(width: int) -> int:
    return (_ONE_ROW if width >= ONE_ROW_FROM else _TWO_ROWS).at(width)


def page_link(base: str, view: View) -> str:
    return link.address(base, replace(view, embed=False))


def picture_link(base: str, view: View, suffix: str, **extra: object) -> str:
    return link.address(f"{base}figure.{suffix}", replace(view, embed=False), **extra)


def iframe(base: str, view: View) -> str:
    """Its height follows the column, with no script: the clamp switches between the layouts."""
    switch = f"({ONE_ROW_FROM}px - 100cqw)*9999"
    style = f"display:block;width:100%;border:0;height:clamp({_ONE_ROW},{switch},{_TWO_ROWS})"
    frame = _frame(base, view, f'width="100%" height="{height(700)}" style="{style}"')
    return f'<div style="container-type:inline-size">{frame}</div>'


def sized_iframe(base: str, view: View, width: int, height: int) -> str:
    return _frame(base, view, f'width="{width}" height="{height}" style="border:0;max-width:100%"')


def markdown(base: str, view: View) -> str:
    # Character references survive Markdown, maths plug-ins and template engines alike.
    alt = re.sub(
        r"""[\[\]\\<>&*_`${}|~"'@^]""", lambda m: f"&#{ord(m[0])};", summary.alt_text(view)
    )
    return f"[![{alt}]({picture_link(base, view, 'png')})]({page_link(base, view)})"


def _frame(base: str, view: View, size: str) -> str:
    source = escape(link.address(base, replace(view, embed=True)))
    title = escape(summary.title(view))
    return f'<iframe src="{source}" title="{title}" loading="lazy" {size}></iframe>'
