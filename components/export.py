"""A view as the bytes of a file, for the routes and the command alike."""

from dataclasses import replace
from typing import NamedTuple

from .model import link, parsing
from .model.parsing import InputError
from .model.view import View
from .render import PICTURE_SIZE

MEDIA_TYPES = {
    "png": "image/png",
    "svg": "image/svg+xml",
    "pdf": "application/pdf",
    "html": "text/html",
}
SUFFIXES = ", ".join(f".{suffix}" for suffix in MEDIA_TYPES)
WIDTHS = (600, 3600)


class ExportRequest(NamedTuple):
    """All that decides a file's bytes."""

    suffix: str
    view: View
    base: str = ""
    """The address of the app, for the interactive file to link to."""
    width: int = PICTURE_SIZE[0]
    preview: bool = False
    """A link preview has no way to show a refusal, so it letters the names it cannot draw."""


def request(
    suffix: str, query: str, base: str = "", width: str | None = None, preview: bool = False
) -> ExportRequest:
    """Raises InputError for anything that the page would have let fall back."""
    if suffix not in MEDIA_TYPES:
        raise InputError(f"The file type {parsing.quoted(suffix)} is not one of {SUFFIXES}.")
    view = replace(link.parse_strictly(query), embed=False)
    try:
        pixels = PICTURE_SIZE[0] if width is None else parsing.whole_number(width, *WIDTHS)
    except InputError as error:
        raise InputError(f"Cannot set width: {error}.") from None
    if suffix == "html":
        return ExportRequest(suffix, view, base)
    return ExportRequest(suffix, view, "", pixels, preview)


def render(order: ExportRequest) -> bytes:
    # Dash and matplotlib each take a good part of a second to import.
    if order.suffix == "html":
        from .ui import standalone

        return standalone.page(order.view, order.base).encode()
    from .render import picture

    return picture.draw(order.view, order.suffix, order.width, order.preview)
