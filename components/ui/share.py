"""The Share menu, and the embed's link back to the full page."""

from typing import Any

from dash import html
from dash.development.base_component import Component
from markupsafe import escape

from ..model import addresses
from ..render import snippets
from ..render.still import Updates
from .elements import part, slot
from .frame import Frame

_SNIPPETS = {
    "link": ("Link", snippets.page_link),
    "iframe": ("Embed", snippets.iframe),
    "markdown": ("Markdown", snippets.markdown),
}
_FILES = {"png": "PNG", "svg": "SVG", "pdf": "PDF", "html": "Interactive HTML file"}
_LOCAL = (
    "This address is local, so your readers cannot reach it. "
    "Download the interactive HTML file below: it needs no server."
)


def layout() -> Component:
    files = [part(f"{suffix}-file", html.A, "button", title) for suffix, title in _FILES.items()]
    sheet = [
        slot("local", html.P, "note warning"),
        *(_snippet(name, title) for name, (title, _) in _SNIPPETS.items()),
        html.Div([html.B("Download"), *files], className="files"),
        html.P(className="note copied", role="status"),
    ]
    menu = [html.Summary("Share", className="button"), html.Div(sheet, className="popover")]
    return part("share", html.Details, "share", menu)


def full_page_link() -> Component:
    return part(
        "full-page",
        html.A,
        "full-page embed-only",
        "Simplex Lens ↗",
        target="_blank",
        rel="noopener",
    )


def updates(frame: Frame) -> Updates:
    base, view = frame.base, frame.view
    if not frame.moved:
        return {}
    if view.embed:
        return {"full-page": {"attrs": {"href": snippets.page_link(base, view)}}}
    found: Updates = {"local": {"html": _LOCAL * addresses.is_local(base)}}
    for name, (_, write) in _SNIPPETS.items():
        found[f"{name}-snippet"] = {"html": escape(write(base, view))}
    for suffix in _FILES:
        address = snippets.picture_link("", view, suffix, download=1)
        found[f"{suffix}-file"] = {"attrs": {"href": address}}
    return found


def _snippet(name: str, title: str) -> Component:
    button: dict[str, Any] = {"data-copy": name, "aria-label": f"Copy {title}"}
    return html.Div(
        [
            html.B(title),
            slot(f"{name}-snippet", html.Code, "snippet-text"),
            html.Button("Copy", className="button", **button),
        ],
        className="snippet",
    )
