from dataclasses import replace
from itertools import permutations

import pytest
from playwright.sync_api import expect

from components import command
from components.scene import prose, readout

from ..examples import view
from ..images import share_changed
from .reader import Reader

QUERY = "p=0.312,0.217,0.471&q=0.111,0.555,0.334&right=kl&unit=bits&labels=</script>,$x$,'c'"
SIZE = (900, 483)


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    path = tmp_path_factory.mktemp("standalone") / "figure.html"
    command.main(["export", str(path), f"https://lens.example/?{QUERY}"])
    return path


@pytest.fixture
def reader(new_page, file):
    page, requests = new_page(SIZE, offline=True), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(file.as_uri())
    yield Reader(page)
    assert requests == [file.as_uri()]


def expect_values(reader, **changes):
    shown = replace(view(QUERY), **changes)
    exact = [prose.reading(row.distance, shown, row.swap) for row in readout.rows(shown)]
    expect(reader.part("q-text")).to_have_text(prose.point(shown.q))
    expect(reader.part("p-text")).to_have_text(prose.point(shown.p))
    expect(reader.find("#readout b")).to_have_text(exact)


def test_values_match_metrics_in_every_sixth_of_the_triangle(reader):
    expect_values(reader)
    expect(reader.find(".right-panel bdi")).to_have_text(["</script>", "$x$", "'c'"])
    for p in [*permutations((0.6, 0.3, 0.1)), (0, 0.25, 0.75), (0, 1, 0)]:
        reader.click("picker", p)
        expect_values(reader, p=p)
        reader.hover("right", (0.15, 0.05, 0.8))
        expect_values(reader, p=p, q=(0.15, 0.05, 0.8))


def test_the_keyboard_works_and_the_authors_points_can_be_found_again(reader):
    for key in ("ArrowUp", "ArrowUp", "ArrowLeft"):
        reader.part("picker-plot").press(key)
    reader.part("middle-plot").press("ArrowDown")
    expect_values(reader, p=(0.4, 0.2, 0.4), q=(0.05, 0.6, 0.35))
    reader.click("picker", view(QUERY).p)
    reader.click("middle", view(QUERY).q)
    expect_values(reader)


@pytest.mark.parametrize(("p", "swap"), [("0.1,0.6,0.3", 0), ("0.3,0,0.7", 0), ("0,0.3,0.7", 1)])
def test_turned_fields_look_like_the_live_embed(reader, visit, p, swap):
    reader.find("#swap label").nth(swap).click()
    reader.click("picker", [float(each) for each in p.split(",")])
    reader.page.mouse.move(0, 0)
    reader.expect_text(".p-cell", p.replace(",", ", "))
    live = visit(f"{QUERY}&p={p}&swap={swap}&embed=1", plotly=False, size=SIZE)
    ours, theirs = (each.find(".middle-panel").screenshot() for each in (reader, live))
    assert share_changed(ours, theirs) < 0.002
