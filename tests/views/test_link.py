from dataclasses import asdict
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings

from components.model import addresses, lessons, link
from components.model.view import View

from ..examples import queries

# Readers have stored these. Add to them; never change one.
DEFAULTS = {
    "p": (0.9, 0.05, 0.05), "q": (1, 0, 0), "swap": False, "middle": "cross-entropy",
    "right": "euclidean", "unit": "nats", "labels": ("A", "B", "C"), "lesson": "close",
    "show": {"walk"}, "data": "exact", "n": 10, "seed": 0, "model": "logits",
    "energies": (0, 1, 2), "rate": 1, "steps": 200, "step": None, "theme": "auto", "embed": False,
    "opposite": False, "panels": ("picker", "middle", "right"), "caption": True,
    "temperature": 1, "smoothing": 0, "untempered": None, "unsmoothed": None,
}  # fmt: skip
RELEASED = {
    "": {},
    "p=1/3,1/3,1/3&q=1,5e-21,5e-21&swap=1": {
        "p": (1 / 3,) * 3, "q": (1, 5e-21, 5e-21), "swap": True
    },
    "middle=kl&right=fisher-rao&unit=bits": {"middle": "kl", "right": "fisher-rao", "unit": "bits"},
    "labels=cat,a%20%26%20b,%C3%A9&theme=dark&embed=1": {
        "labels": ("cat", "a & b", "é"), "theme": "dark", "embed": True
    },
    "lesson=one-hot&show=none": {"lesson": "one-hot", "show": set()},
    "show=outcomes,agree,twin,train&data=finite&n=50&seed=7": {
        "show": {"outcomes", "agree", "twin", "train"}, "data": "finite", "n": 50, "seed": 7
    },
    "model=energy&energies=-1,0,2.5&rate=0.5&steps=500&step=14": {
        "model": "energy", "energies": (-1, 0, 2.5), "rate": 0.5, "steps": 500, "step": 14
    },
}  # fmt: skip


@pytest.mark.parametrize("query", RELEASED)
def test_released_links_keep_their_views(query):
    view = link.parse_strictly(query)
    assert asdict(view) == DEFAULTS | RELEASED[query]
    assert link.query(view) == query


@settings(max_examples=400)
@given(queries)
def test_any_query_gives_a_view_that_survives_its_own_link(query):
    view, refusals, _ = link.parse(query)
    assert all(message.startswith(f"Cannot set {key}: ") for key, message in refusals.items())
    assert link.parse(link.query(view)) == (view, {}, [])


@pytest.mark.parametrize("names", ["a;b,c;d,e", "'a','b','c'", "['a';'b';'c']", "a b,c d,e f"])
def test_names_that_look_like_lists_survive(names):
    view = link.parse_strictly(urlencode({"labels": names}))
    assert link.parse_strictly(link.query(view)) == view


def test_a_bad_key_falls_back_alone():
    view, refusals, _ = link.parse("p=-1,1,1&swap=1&utm_source=feed")
    assert view == View(swap=True)
    assert list(refusals) == ["p"]


def test_links_mangled_on_the_way_still_open():
    assert link.parse_strictly("p=.5%2C.25%2C.25&amp;Swap=true&middle=Total+Variation") == View(
        p=(0.5, 0.25, 0.25), swap=True, middle="total-variation"
    )


@pytest.mark.parametrize("query", ["steps=1001", "rate=0", "n=1e9", "seed=-1", "x=" + "y" * 4000])
def test_limits_are_enforced(query):
    view, refusals, _ = link.parse(query)
    assert view == View()
    assert len(refusals) == 1


def test_a_lesson_keeps_the_readers_names():
    assert lessons.opened("order", View(labels=("x", "y", "z"), unit="bits")) == View(
        lesson="order", swap=True, labels=("x", "y", "z")
    )


@pytest.mark.parametrize(
    ("pasted", "base"),
    [
        ("swap=1", ""),
        (" ?swap=1\n", ""),
        ("/?swap=1", ""),
        ("localhost:8050/?swap=1", ""),
        ("<https://example.org?swap=1>", "https://example.org/"),
        ("https://example.org/lens/?swap=1#top", "https://example.org/lens/"),
        ("https://example.org/lens/figure.png?swap=1", "https://example.org/lens/"),
    ],
)
def test_a_pasted_link_splits_into_address_and_query(pasted, base):
    assert addresses.split(pasted) == (base, "swap=1")


def test_local_addresses_are_told_from_public_ones():
    local = ["http://localhost:8050/", "http://127.0.0.1/", "http://[::1]/", "http://10.0.0.2/", ""]
    assert all(map(addresses.is_local, local))
    assert not addresses.is_local("https://example.org/")
