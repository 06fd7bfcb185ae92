import math
from dataclasses import replace

import pytest

from components.model import lessons
from components.scene import captions, overlays, prose, readout, training, training_notes, walk

from ..examples import view


def caption(query):
    return prose.plain(captions.caption(view(query)).text, view(query))


@pytest.mark.parametrize("key", captions._LESSONS)
def test_each_lesson_opens_on_its_own_caption(key):
    assert captions.caption(lessons.LESSONS[key].view).lesson == key


@pytest.mark.parametrize(
    ("key", "change"),
    [
        ("close", {"q": (0.8, 0.1, 0.1)}),
        ("close", {"p": (0.1, 0.1, 0.8)}),
        ("order", {"swap": False}),
        ("order", {"p": (0.5, 0.5, 0.0)}),
        ("order", {"middle": "kl"}),
        ("one-hot", {"p": (0.5, 0.3, 0.2)}),
        ("bits", {"unit": "nats"}),
        ("agree", {"show": frozenset()}),
        ("step", {"show": frozenset()}),
        ("training", {"show": frozenset()}),
    ],
)
def test_a_caption_gives_way_once_it_is_untrue(key, change):
    assert captions.caption(replace(lessons.LESSONS[key].view, **change)).lesson != key


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("", "rules out B and C, which the truth p allows"),
        ("q=.9,.05,.05", "not 0 but the entropy of p, 0.394 nats"),
        ("swap=1&p=.2,.7,.1", "at the corner B, not at p"),
        ("swap=1&p=.4,.4,.2", "along the edge between A and B"),
        ("swap=1&p=1,1,1", "flat"),
        ("swap=1&p=.6,.4,0", "infinite everywhere but on the edge"),
        ("p=.6,.4,0&q=.5,.5,0", "infinite only where q rules out an outcome that p allows"),
        ("lesson=bits&unit=bits&q=1,1,1&p=.2,.7,.1", "log₂ 3 = 1.585"),
    ],
)
def test_each_surprise_has_its_sentence(query, words):
    assert words in caption(query)


def test_the_same_step_has_the_same_euclidean_length_only():
    text = captions.caption(lessons.LESSONS["step"].view).text
    assert f"Euclidean distance by {0.15 * math.sqrt(2):.3f} in both places" in text
    assert text.count("in both places") == 1


def test_only_zero_prints_as_zero_and_only_one_as_one():
    values = (0, 3e-21, 0.1053605, math.inf)
    assert [prose.number(value) for value in values] == ["0", "3e-21", "0.105", "∞"]
    assert prose.point((0.9999999, 1e-7, 0)) == "(0.9999999, 1e-7, 0)"


def test_outcomes_add_up_to_the_cost_in_bits():
    rows, total = readout.outcomes(view("p=.5,.5,0&q=.5,.25,.25"))
    assert [(row.bits, row.cost, row.share) for row in rows] == [
        ("1.000", "0.500", "33%"),
        ("2.000", "1.000", "67%"),
        ("2.000", "0", "0%"),
    ]
    assert total == "1.500"


def test_on_the_walk_cross_entropy_climbs_and_euclid_flattens():
    (chart,) = walk.chart(view()).plots
    climbing, flat = (series.points[:, 1] * float(chart.y_ticks[-1][1]) for series in chart.series)
    gap = 1e-12 / math.sqrt(6)  # Each of the two small entries, 1e-12 from the corner.
    assert climbing[-1] == pytest.approx(-0.1 * math.log(gap))
    assert flat[-20:] == pytest.approx(0.122474, abs=1e-4)
    assert [series.label for series in chart.series] == ["H(p, q) → ∞", "‖p − q‖ → 0.122"]


@pytest.mark.parametrize(
    ("query", "label"),
    [
        ("swap=1", "H(q, p) → 0.105"),
        ("p=.6,.4,0&q=.7,.3,0", "H(p, q) → ∞"),
        ("p=.6,.4,0&q=.3,.3,.4&swap=1", "H(q, p) = ∞ all along"),
    ],
)
def test_the_walk_follows_the_swap_and_edges(query, label):
    assert walk.chart(view(query)).legend[0].label == label


def test_there_is_no_walk_from_p_to_itself():
    assert "no direction" in walk.chart(view("q=.9,.05,.05"))


def test_the_training_lesson_reports_the_race():
    table = training_notes.table(lessons.LESSONS["training"].view)
    assert [row[1:] for row in table[1:3]] == [["1.412", "0.00745"], ["14", "151"]]


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("q=1,0,0", "start just inside"),
        ("q=1,1,1&p=1,0,0&swap=1", "no slope to descend"),
        ("q=1,1,1&data=sampled&swap=1", "a one-hot label rules out"),
        ("q=.4,.3,.3&p=.3,.3,.4&rate=100", "diverges"),
    ],
)
def test_trouble_in_training_gets_a_sentence(query, words):
    assert words in training.of(view(query)).warnings[0]


def test_a_finite_data_set_pulls_training_away_from_p():
    shown = view("p=.5,.2,.3&q=1,1,1&data=finite&n=6&show=train")
    assert training.of(shown).learners[0].run.path[-1] == pytest.approx([1 / 6, 4 / 6, 1 / 6])
    assert "counts (1, 4, 1)" in training_notes.sentences(shown)[0]


def test_paths_stop_at_the_step_on_show():
    dashed, path = overlays.for_panel(view("show=train&step=14&model=energy"), "middle").lines
    assert dashed.stroke.dashed
    assert len(path.points) == 15
