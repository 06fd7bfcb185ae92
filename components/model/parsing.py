"""Numbers as people type or paste them."""

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from .. import metrics
from . import wrapping
from .view import Triple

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
_LOGARITHMS = re.compile(r"logit|log_?[pq]|(^|_)log(_|$)|^z$", re.IGNORECASE)
_PROPORTIONS = re.compile(r"^[pqn](_\w+|\d*)$|prob|count|freq|weight|share", re.IGNORECASE)
# The axis is all that may follow the logits. Another argument, such as a temperature of 2, could
# change the result.
_AXIS = re.compile(r"(,\s*(dim|axis)\s*=|(?<=[\])]),)\s*(0|-?1)\s*$")
_SOFTMAX_METHOD = re.compile(r"(.*\))\.softmax\(((dim|axis)\s*=\s*)?-?\d\)", re.DOTALL)
_TRAILING = ",; \r\n"
_MISSING = "one of the numbers is missing; write 0 for zero"


class InputError(ValueError):
    """Its message names the cause, for the reader."""


class Typed(NamedTuple):
    distribution: Triple
    rescaled_from: float | None = None
    """What the numbers added up to, if that was not 1."""
    two_outcomes: bool = False
    """Only two numbers were given, and the third probability is 0."""


def distribution(text: str) -> Typed:
    """Two or three probabilities, percentages, fractions or counts, or a softmax of logits."""
    variable, inside = _unwrapped(text)
    if (logits := _softmax_argument(inside)) is not None:
        return _softmax(logits)
    tokens = _tokens(inside, fewest=2)
    if len(tokens) == 2 and re.match(r" *\t\S+\t|\s*\S+\s*\n\s*\n\s*\S", text):
        raise InputError(_MISSING)  # Three cells of a spreadsheet, one of them empty.
    values = [_fraction(token) for token in tokens]
    total = sum(values, Fraction(0))
    in_doubt = variable and not _PROPORTIONS.search(variable) and abs(total - 1) > 0.02
    if in_doubt or _LOGARITHMS.search(variable):
        raise InputError(
            f"{quoted(variable)} may not hold probabilities; "
            "for logits write softmax(…), and for counts give the numbers alone"
        )
    for token, value in zip(tokens, values, strict=True):
        if value < 0:
            raise InputError(
                f"{quoted(token)} is negative, and a probability cannot be; "
                "for logits write softmax(…)"
            )
    if total == 0:
        raise InputError("all the numbers are zero, and at least one must be positive")
    whole = abs(total - 1) <= _ROUNDING
    percent = {token.endswith("%") for token, value in zip(tokens, values, strict=True) if value}
    if len(percent) > 1 and not whole:
        raise InputError("only some of the numbers have a % sign; give it to all or to none")
    if not whole or max(values) > 1:
        values = [value / total for value in values]
    if any(0 < value < SMALLEST for value in values):
        raise InputError("a probability must be 0 or at least 1e-300")
    return Typed(_triple(values), None if whole else float(total), len(values) == 2)


def computed(probabilities: Iterable[float], positive: Iterable[bool]) -> Triple:
    """A result of `metrics`, refused if one that should be `positive` has underflowed.

    A false zero would show a finite cost as ∞.
    """
    values = list(probabilities)
    if any(
        above and value < float(SMALLEST) for value, above in zip(values, positive, strict=True)
    ):
        raise InputError("a probability would fall below 1e-300")
    return _triple(values)


def three_numbers(text: str, limit: int) -> Triple:
    """For a `limit` under 1000, so that the point in `1.125` cannot mark thousands."""
    variable, inside = _unwrapped(text)
    if _LOGARITHMS.search(variable):
        raise InputError(f"{quoted(variable)} names something else; give the numbers alone")
    values = [_fraction(token) for token in _tokens(inside, fewest=3, counts=False)]
    if any(abs(value) > limit for value in values):
        raise InputError(f"each number must be from −{limit} to {limit}")
    return _triple(values)


def number(text: str, low: float, high: float) -> float:
    (token,) = _with_decimal_points([_cleaned(text)], counts=False)
    value = float(_fraction(token))
    if not low <= value <= high:
        raise InputError(f"it must be from {printed(low)} to {printed(high)}")
    return value


def whole_number(text: str, low: int, high: int) -> int:
    """It has no decimals, so the mark in `1,000` or `1.000` is for thousands."""
    text = _cleaned(text)
    if re.fullmatch(r"[1-9]\d{0,2}([,._\s])\d{3}(\1\d{3})*", text):
        text = re.sub(r"\D", "", text)
    value = number(text, low, high)
    if not value.is_integer():
        raise InputError(f"{quoted(text)} is not a whole number")
    return int(value)


@lru_cache(maxsize=64)
def printed(value: float) -> str:
    """The shortest text that reads back as exactly this float."""
    text = repr(float(value)).removesuffix(".0").replace("e-0", "e-")
    if len(text) > 12 and float(ratio := Fraction(value).limit_denominator(1000)) == value:
        return str(ratio)
    return text


def quoted(text: str) -> str:
    """The start of a reader's text, fit for a message."""
    shown = "".join("�" if unprintable(character) else character for character in text[:30])
    return f"“{shown}{'…' if len(text) > 30 else ''}”"


def unprintable(character: str) -> bool:
    # Direction overrides would reorder the sentence around a name.
    return (
        unicodedata.category(character) in ("Cc", "Cs")
        or unicodedata.bidirectional(character) in ("LRO", "RLO", "LRE", "RLE", "LRI", "RLI", "FSI")
        or character in "\ufffd\ufffe\uffff"
    )


def within_limit(text: str) -> str:
    if len(text) > MAX_TEXT:
        raise InputError(f"it is longer than {MAX_TEXT} characters")
    return text


def _cleaned(text: str) -> str:
    text = within_limit(text).translate(_SIGNS).strip()
    return re.sub(r"\s*(/)\s*|\s+(%)", r"\1\2", text)


def _unwrapped(text: str) -> tuple[str, str]:
    """The variable, or "", and the numbers in `p = tensor([…])`, `{"p": […]}` and the like."""
    text = re.sub(r"\b(?:np|numpy)\.(?:float|int)\d+\(([^()]*)\)", r"\1", _cleaned(text))
    variable, value = wrapping.assignment(wrapping.contents(text.rstrip(_TRAILING)))
    return variable, wrapping.contents(value).rstrip(_TRAILING)


def _softmax_argument(text: str) -> str | None:
    if method := _SOFTMAX_METHOD.fullmatch(text):
        return method[1]
    found = wrapping.call(text)
    if found and found.function.lower() == "softmax":
        return _AXIS.sub("", found.arguments)
    return None


def _softmax(argument: str) -> Typed:
    inside = _unwrapped(argument)[1]
    if re.search(r"[=\[\]]", inside):
        raise InputError("softmax takes only a list of logits here, and its axis")
    logits = [
        -math.inf if re.fullmatch(r"-(inf|infinity|∞)", token, re.I) else float(_fraction(token))
        for token in _tokens(inside, fewest=2, counts=False)
    ]
    if max(logits) == -math.inf:
        raise InputError("at least one logit must be finite")
    probabilities = computed(metrics.softmax(logits), map(math.isfinite, logits))
    return Typed(probabilities, two_outcomes=len(logits) == 2)


def _tokens(text: str, fewest: int, counts: bool = True) -> list[str]:
    """The texts of three numbers, or of as few as `fewest`. `counts` may run to thousands."""
    if not text:
        raise InputError("it is empty, and needs three numbers")
    if found := wrapping.call(text):
        raise InputError(f"the function {quoted(found.function)} cannot be worked out here")
    text = re.sub(r"(?<=[,\n])\t+", " ", text)  # Indentation, and not empty cells.
    if re.search(r",\s*,|;\s*;|\|\s*\||\t\t|^[,;|]", text):
        raise InputError(_MISSING)
    # A comma between digits is a decimal comma if something else already separates the numbers.
    tokens = re.split(r"\s*[;:|]\s*|\s*,\s+|\s+,\s*|\s+", text)
    loose_commas = len(tokens) == 1 or re.search(r",\s|\s,|\.", text)
    two_decimals = len(tokens) == 2 and all(re.fullmatch(r"0,\d+", token) for token in tokens)
    if len(tokens) != 3 and loose_commas and not two_decimals:
        tokens = [part for token in tokens for part in token.split(",")]
    if not fewest <= len(tokens) <= 3:
        for token in tokens:
            _fraction(token.replace(",", "."))  # Stray text is a better cause than the count.
        expected = "three" if fewest == 3 else "two or three"
        hint = "; with decimal commas, put semicolons between them" if len(tokens) == 6 else ""
        raise InputError(f"expected {expected} numbers, found {len(tokens)}{hint}")
    # `0,7` is one number or two, and `1,2 3` is two or three. `0,1` adds up to 1 as it stands.
    if re.fullmatch(r"0,(?!1$)\d+|\d+[, ]0\d+|\d+,\d+ +\d+|\d+ +\d+,\d+", text):
        raise InputError(
            f"it is not clear how many numbers {quoted(text)} is; "
            "put semicolons between them, as in 0,7; 0,3"
        )
    return _with_decimal_points(tokens, counts)


def _with_decimal_points(tokens: list[str], counts: bool) -> list[str]:
    with_comma = [token for token in tokens if "," in token]
    if with_comma and all(_THOUSANDS.fullmatch(token) for token in with_comma):
        raise InputError(
            f"the comma in {quoted(with_comma[0])} could mark thousands or decimals; "
            "leave it out or use a point"
        )
    grouped = [token for token in tokens if counts and _THOUSANDS_POINT.fullmatch(token)]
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


def _triple(values: Sequence[Fraction | float]) -> Triple:
    """Two values get a third of 0."""
    first, second, third = map(float, [*values, 0][:3])
    return first, second, third
