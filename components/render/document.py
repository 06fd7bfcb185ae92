"""The HTML document around a page. Styles and scripts are inlined: one request paints it all."""

import base64
import hashlib
from functools import cache
from pathlib import Path
from urllib.parse import quote

import jinja2
from markupsafe import Markup

from ..scene import palette
from . import graph, still

_ASSETS = Path(__file__).parents[2] / "assets"
_STYLES = ("base.css", "triangle.css", "page.css", "details.css", "embed.css")
_SHARED = ("paint.js", "gate.js", "point.js", "pointer.js", "controls.js")
LIVE = ("server.js", *_SHARED, "playback.js", "share.js", "takeover.js")
STANDALONE = ("lookup.js", *_SHARED)


def page(scripts: tuple[str, ...], updates: still.Updates, **context: object) -> str:
    return _template().render(
        root=still.attributes(updates["root"]["attrs"]),
        title=Markup(updates["title"]["html"]),
        icon=f"data:image/svg+xml,{quote(_asset('icon.svg'))}",
        style=_style(),
        script=_script(scripts),
        **context,
    )


def script_hash(scripts: tuple[str, ...]) -> str:
    """For a Content-Security-Policy."""
    digest = hashlib.sha256(_script(scripts).encode()).digest()
    return f"'sha256-{base64.b64encode(digest).decode()}'"


@cache
def _asset(name: str) -> str:
    return (_ASSETS / name).read_text(encoding="utf-8")


@cache
def _template() -> jinja2.Template:
    return jinja2.Environment(autoescape=True, trim_blocks=True).from_string(_asset("page.html"))


@cache
def _style() -> Markup:
    colours = "".join(f"--{name}:light-dark({a},{b});" for name, (a, b) in palette.THEME.items())
    root = f":root{{{colours}--graph-margin:{graph.MARGIN:.0%}}}\n"
    return Markup(root + "".join(map(_asset, _STYLES)))


@cache
def _script(names: tuple[str, ...]) -> Markup:
    # One block, so that the files see each other's names and Dash sees none of them.
    return Markup("\n".join(['"use strict"; {', *map(_asset, names), "}"]))
