"""Numbers and names as people type or paste them."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from .view import Labels, Triple

MAX_TEXT = 300
MAX_NAME = 24
SMALLEST = Fraction(1, 10**300)
# Printed floats that add up to 1 within this are kept as they are, so that links round-trip.
_ROUNDING = Fraction(1, 10**15)

_SIGNS = str.maketrans("−–．，；％（）［］⁄", "--.,;%()[]/", "\u200b\u200e\u200f\ufeff\"'“”‘’`")
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?", re.IGNORECASE)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+")
_THOUSANDS_POINT = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_DECIMAL_COMMA = re.compile(r"[+-]?\d+,\d+(e[+-]?\d+)?%?", re.IGNORECASE)
_QUOTED_LIST = re.compile(r"""[\[(]\s*(['"])(.*?)\1\s*,\s*\1(.*?)\1\s*,\s*\1(.*?)\1\s*[\])]""")


class InputError(ValueError):
    """Its message names the cause, for the reader."""


class Typed(NamedTuple):
    distribution: Triple
    rescaled_from: float | None
    """What the numbers added up to, if that was not 1."""


def distribution(text: str) -> Typed:
    """Three probabilities, percentages, fractions or counts."""
    tokens = _three_tokens(text)
    values = [_fraction(token) for token in tokens]
    for token, value in zip(tokens, values, strict=True):
        if value < 0:
            raise InputError(f"{quoted(token)} is negative, and a probability cannot be")
    total = sum(values, Fraction(0))
    if total == 0:
        raise InputError("all three numbers are zero, and at least one must be positive")
    whole = abs(total - 1) <= _ROUNDING
    percent = {token.endswith("%") for token, value in zip(tokens, values, strict=True) if value}
    if len(percent) > 1 and not whole:
        raise InputError("only some of the numbers have a % sign; give it to all or to none")
    if not whole or max(values) > 1:
        values = [value / total for value in values]
    if any(0 < value < SMALLEST for value in values):
        raise InputError("a probability must be 0 or at least 1e-300")
    return Typed(_floats(values), None if whole else float(total))


def three_numbers(text: str, limit: int) -> Triple:
    values = [_fraction(token) for token in _three_tokens(text)]
    if any(abs(value) > limit for value in values):
        raise InputError(f"each number must be from −{limit} to {limit}")
    return _floats(values)


def number(text: str, low: float, high: float) -> float:
    (token,) = _with_decimal_points([_cleaned(text)])
    value = float(_fraction(token))
    if not low <= value <= high:
        raise InputError(f"it must be from {printed(low)} to {printed(high)}")
    return value


def whole_number(text: str, low: int, high: int) -> int:
    text = _cleaned(text)
    if re.fullmatch(r"[1-9]\d{0,2}([,_\s]\d{3})+", text):
        text = re.sub(r"\D", "", text)
    value = number(text, low, high)
    if not value.is_integer():
        raise InputError(f"{quoted(text)} is not a whole number")
    return int(value)


def names(text: str) -> Labels:
    """Three outcome names. They may hold anything visible but a comma."""
    text = unicodedata.normalize("NFC", _within_limit(text)).strip()
    separator = next((s for s in (",", "[\t\n]+", "[;，、]") if re.search(s, text)), r"\s+")
    parts = [" ".join(part.split()) for part in re.split(separator, text.removesuffix(","))]
    if listed := _QUOTED_LIST.fullmatch(",".join(parts)):
        return names(",".join(listed.groups()[1:]))
    if len(parts) != 3:
        raise InputError(f"expected three names with commas between them, found {len(parts)}")
    for name in parts:
        if not name:
            raise InputError("one of the names is empty")
        if len(name) > MAX_NAME:
            raise InputError(f"{quoted(name)} is longer than {MAX_NAME} characters")
        if any(map(_unprintable, name)):
            raise InputError(f"{quoted(name)} holds a control character or a broken one")
    return parts[0], parts[1], parts[2]


@lru_cache(maxsize=64)
def printed(value: float) -> str:
    """The shortest text that reads back as exactly this float."""
    text = repr(float(value)).removesuffix(".0").replace("e-0", "e-")
    if len(text) > 12 and float(ratio := Fraction(value).limit_denominator(1000)) == value:
        return str(ratio)
    return text


def quoted(text: str) -> str:
    """The start of a reader's text, fit for a message."""
    shown = "".join("�" if _unprintable(character) else character for character in text[:30])
    return f"“{shown}{'…' if len(text) > 30 else ''}”"


def _unprintable(character: str) -> bool:
    # Direction overrides would reorder the sentence around a name.
    return (
        unicodedata.category(character) in ("Cc", "Cs")
        or unicodedata.bidirectional(character) in ("LRO", "RLO", "LRE", "RLE", "LRI", "RLI", "FSI")
        or character in "\ufffd\ufffe\uffff"
    )


def _within_limit(text: str) -> str:
    if len(text) > MAX_TEXT:
        raise InputError(f"it is longer than {MAX_TEXT} characters")
    return text


def _cleaned(text: str) -> str:
    text = _within_limit(text).translate(_SIGNS).strip()
    return re.sub(r"\s*(/)\s*|\s+(%)", r"\1\2", text)


def _unwrapped(text: str) -> str:
    """The numbers inside `p = tensor([…], dtype=…)` and its relatives."""
    text = re.sub(r"^[a-zA-Z]\w*\s*[=:]\s*", "", text)
    text = re.sub(r"\b(?:np|numpy)\.(?:float|int)\d+\(([^()]*)\)", r"\1", text)
    if call := re.fullmatch(r"[a-zA-Z][\w.]*\((.*)\)", text, re.DOTALL):
        text = re.sub(r"(?<=\]),\s*[a-z_]+=.*", "", call[1], flags=re.DOTALL)
    while inner := re.fullmatch(r"[(\[{]([^()]*)[)\]}]", text := text.strip()):
        text = inner[1]
    return text.rstrip(",;")


def _three_tokens(text: str) -> list[str]:
    text = _unwrapped(_cleaned(text))
    if not text:
        raise InputError("it is empty, and needs three numbers")
    if re.search(r",\s*,|;\s*;|\t\t|^[,;]", text):
        raise InputError("one of the numbers is missing; write 0 for zero")
    # A comma between digits is a decimal comma if something else already separates the numbers.
    tokens = re.split(r"\s*[;:|]\s*|\s*,\s+|\s+,\s*|\s+", text)
    loose_commas = len(tokens) == 1 or re.search(r",\s|\s,|\.", text)
    if len(tokens) != 3 and loose_commas:
        tokens = [part for token in tokens for part in token.split(",")]
    if len(tokens) != 3:
        for token in tokens:
            _fraction(token.replace(",", "."))  # Stray text is a better cause than the count.
        hint = "; with decimal commas, put semicolons between them" if len(tokens) == 6 else ""
        raise InputError(f"expected three numbers, found {len(tokens)}{hint}")
    return _with_decimal_points(tokens)


def _with_decimal_points(tokens: list[str]) -> list[str]:
    with_comma = [token for token in tokens if "," in token]
    if with_comma and all(_THOUSANDS.fullmatch(token) for token in with_comma):
        raise InputError(
            f"the comma in {quoted(with_comma[0])} could mark thousands or decimals; "
            "leave it out or use a point"
        )
    grouped = [token for token in tokens if _THOUSANDS_POINT.fullmatch(token)]
    # Beside a decimal comma or a count, as in `1.200 300 500`, the point is in doubt too.
    if grouped and (with_comma or any(re.fullmatch(r"[1-9]\d+", token) for token in tokens)):
        raise InputError(
            f"the point in {quoted(grouped[0])} could mark thousands or decimals; "
            "leave it out or change the number of decimals"
        )
    return [t.replace(",", ".") if _DECIMAL_COMMA.fullmatch(t) else t for t in tokens]


def _fraction(token: str) -> Fraction:
    """Exact, so that zeros stay zeros and 0.7 + 0.3 is 1."""
    text = token.removesuffix("%")
    if len(text) == 1 and unicodedata.decomposition(text).startswith("<fraction>"):
        text = unicodedata.normalize("NFKC", text).translate(_SIGNS)
    if re.fullmatch(r"[+-]?(nan|inf|infinity|∞)", text, re.IGNORECASE):
        raise InputError(f"{quoted(token)} is not a finite number")
    parts = text.split("/")
    if len(parts) > 2 or not all(map(_NUMBER.fullmatch, parts)):
        raise InputError(f"{quoted(token)} is not a number")
    out_of_range = InputError(f"{quoted(token)} is out of range: use 0, or 1e-300 to 1e300")
    if re.search(r"e[+-]?0*[^\D0]\d{3}", text, re.IGNORECASE):
        raise out_of_range  # Before a power of ten with a million digits is built.
    value, *divisor = (Fraction(Decimal(part)) for part in parts)
    if divisor == [0]:
        raise InputError(f"{quoted(token)} divides by zero")
    value /= (divisor[0] if divisor else 1) * (100 if token.endswith("%") else 1)
    if value and not SMALLEST <= abs(value) <= 1 / SMALLEST:
        raise out_of_range
    return value


def _floats(values: list[Fraction]) -> Triple:
    first, second, third = map(float, values)
    return first, second, third
