"""The query string. One table reads and prints it, and reads the page's controls too."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, quote

from .. import metrics
from . import parsing
from .parsing import InputError
from .view import LESSON_KEYS, PANELS, SHOWN, View

MAX_QUERY = 4000
DEFAULT = View()


class Key(NamedTuple):
    read: Callable[[str], Any]
    write: Callable[[Any], str] = str


class Reading(NamedTuple):
    view: View
    refusals: dict[str, str]
    """Why each bad key was left as it was."""
    remarks: list[str]
    """What was rescaled."""


def _choice(options: Collection[str]) -> Key:
    def read(text: str) -> str:
        choice = re.sub(r"[\s_]+", "-", text.strip().lower())
        if choice not in options:
            raise InputError(f"{parsing.quoted(text)} is not one of {', '.join(options)}")
        return choice

    return Key(read)


def _flag(text: str) -> bool:
    word = text.strip().lower()
    if word not in ("1", "true", "yes", "on", "0", "false", "no", "off"):
        raise InputError(f"{parsing.quoted(text)} is neither 1 nor 0")
    return word in ("1", "true", "yes", "on")


def _sections(text: str) -> frozenset[str]:
    return frozenset(map(_choice((*SHOWN, "none")).read, text.split(","))) - {"none"}


def _panels(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(_choice(PANELS).read, text.split(","))))


def _numbers(values: Iterable[float]) -> str:
    return ",".join(map(parsing.printed, values))


def _whole(low: int, high: int) -> Key:
    return Key(lambda text: parsing.whole_number(text, low, high))


_FLAG = Key(_flag, lambda on: str(int(on)))
MAX_STEPS = 1000

KEYS = {
    "p": Key(parsing.distribution, _numbers),
    "q": Key(parsing.distribution, _numbers),
    "swap": _FLAG,
    "opposite": _FLAG,
    "middle": _choice(metrics.DISTANCES),
    "right": _choice(metrics.DISTANCES),
    "unit": _choice(("nats", "bits")),
    "labels": Key(parsing.names, ",".join),
    "lesson": _choice(LESSON_KEYS),
    "show": Key(_sections, lambda show: ",".join(s for s in SHOWN if s in show) or "none"),
    "data": _choice(("exact", "sampled", "finite")),
    "n": _whole(1, 10_000),
    "seed": _whole(0, 2**32 - 1),
    "model": _choice(("logits", "energy")),
    "energies": Key(lambda text: parsing.three_numbers(text, 100), _numbers),
    "rate": Key(lambda text: parsing.number(text, 0.001, 100), parsing.printed),
    "steps": _whole(1, MAX_STEPS),
    "step": _whole(0, MAX_STEPS),
    "theme": _choice(("light", "dark", "auto")),
    "panels": Key(_panels, ",".join),
    "caption": _FLAG,
    "embed": _FLAG,
}


def edit(view: View, edits: Iterable[tuple[str, str]]) -> Reading:
    """`view` with each key set from its text. A bad or unknown key changes nothing."""
    changes: dict[str, Any] = {}
    refusals, remarks = {}, []
    for key, text in dict(edits).items():
        if key not in KEYS:
            continue
        try:
            value = KEYS[key].read(text)
        except InputError as error:
            refusals[key] = f"Cannot set {key}: {error}."
            continue
        if isinstance(value, parsing.Typed):
            value, total = value
            if total is not None:
                remarks.append(f"The numbers for {key} add up to {total:.15g}: rescaled to 1.")
        changes[key] = value
    view = replace(view, **changes)
    if view.step is not None and view.step >= view.steps:
        view = replace(view, step=None)
    return Reading(view, refusals, remarks)


def parse(query: str) -> Reading:
    if len(query) > MAX_QUERY:
        return Reading(DEFAULT, {"link": f"The link is longer than {MAX_QUERY} characters."}, [])
    return edit(DEFAULT, _pairs(query))


def has_keys(query: str) -> bool:
    return any(key in KEYS for key, _ in _pairs(query))


def _pairs(query: str) -> list[tuple[str, str]]:
    # A link copied out of HTML source has `&amp;` between its keys.
    pairs = parse_qsl(query.replace("&amp;", "&"), keep_blank_values=True)
    return [(key.strip().lower(), value) for key, value in pairs]


def parse_strictly(query: str) -> View:
    """For exports, where falling back would give a picture of some other view."""
    view, refusals, _ = parse(query)
    if refusals:
        raise InputError(" ".join(refusals.values()))
    return view


def text(view: View, key: str) -> str:
    return KEYS[key].write(getattr(view, key))


@lru_cache(maxsize=8)  # One answer prints its link many times, for the Share menu.
def query(view: View) -> str:
    """Readable: plain commas, and no defaults."""
    return "&".join(
        f"{key}={quote(text(view, key), safe=',/')}"
        for key in KEYS
        if getattr(view, key) != getattr(DEFAULT, key)
    )


def address(base: str, view: View, **extra: object) -> str:
    parts = [query(view), *(f"{key}={value}" for key, value in extra.items())]
    return f"{base}?{'&'.join(filter(None, parts))}".removesuffix("?")
