"""The fonts of a picture, and finding ones that can draw the reader's names."""

import unicodedata
from functools import lru_cache

from matplotlib import font_manager
from matplotlib.ft2font import FT2Font

from ..scene import prose

# Both come with matplotlib. The second has the italic p and q.
FAMILIES = ("DejaVu Sans", "DejaVu Serif")
# These have a glyph for a character, but not a picture of it that matplotlib can draw.
_MISLEADING = ("Last Resort", "cm", "STIXNon", "STIXSize", "Noto Color", "Apple Color")
_ITALIC = {"p": "𝑝", "q": "𝑞"}


def maths(text: str) -> str:
    """Our own text with italic variables, as characters: mathtext is slow and breaks text up."""
    return prose.VARIABLE.sub(lambda match: _ITALIC[match[1]], text)


def families(name: str) -> list[str | None]:
    """For each character that shows, an installed family that has it, or None."""
    return [_family(each) for each in name if unicodedata.category(each) != "Cf"]


@lru_cache(maxsize=4096)
def _family(character: str) -> str | None:
    installed = {font.name for font in font_manager.fontManager.ttflist}
    for family in (*FAMILIES, *sorted(installed, key=lambda name: ("Sans" not in name, name))):
        if family.startswith(_MISLEADING):
            continue
        # A name is bold at its corner, and regular in the caption.
        wanted = (
            font_manager.FontProperties(family=[family], weight=w) for w in ("normal", "bold")
        )
        if all(FT2Font(font_manager.findfont(f)).get_char_index(ord(character)) for f in wanted):
            return family
    return None
