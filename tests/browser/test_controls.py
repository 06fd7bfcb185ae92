import functools

import pytest
from playwright.sync_api import expect

from components.model import lessons, link

from ..examples import MARKUP_NAMES


@pytest.fixture
def visit(visit):
    return functools.partial(visit, plotly=False)


def test_the_swap_removes_the_rim_and_leaves_p(visit):
    reader = visit(plotly=True)
    history = reader.page.evaluate("history.length")
    expect(reader.find(".infinity")).to_have_count(3)
    expect(reader.find("#swap label")).to_have_text(["H(p, q)", "H(q, p)"])
    reader.find("#swap label").last.click()
    expect(reader.find(".infinity")).to_have_count(0)
    expect(reader.part("middle-formula")).to_contain_text("H(q, p) = −Σ qi ln pi")
    reader.expect_link("swap=1")
    assert reader.page.evaluate("history.length") == history


def test_a_page_that_was_used_equals_its_link_opened_afresh(visit):
    reader = visit()
    reader.find("[data-lesson=step]").click()
    reader.part("right").locator("select").select_option("kl")
    reader.part("unit").locator("select").select_option("bits")
    reader.find("#swap label").last.click()
    reader.type("q", "1, 5e-21, 5e-21")
    reader.find("[data-show=outcomes] summary").click()
    query = (
        "p=0.6,0.24,0.16&q=1,5e-21,5e-21&swap=1&right=kl&unit=bits&lesson=step&show=outcomes,twin"
    )
    reader.expect_link(query)
    fresh = visit(query)
    assert fresh.find("main").inner_text() == reader.find("main").inner_text()
    assert fresh.fields() == reader.fields()
    expect(reader.page).to_have_title(fresh.page.title())


def test_bad_text_is_explained_and_kept_until_it_is_mended(visit):
    reader = visit()
    fields = reader.fields()
    reader.type("p", "0.5, -0.1, 0.6")
    reader.expect_text("#notice", "negative")
    reader.click("middle", (0.2, 0.3, 0.5))
    reader.expect_link("q=0.2,0.3,0.5")
    reader.expect_text("#notice", "negative")
    expect(reader.find("#p-input")).to_have_value("0.5, -0.1, 0.6")
    assert reader.fields() == fields
    reader.find("#p-input").press("Escape")
    expect(reader.page.locator("#notice")).to_have_text("")
    expect(reader.find("#p-input")).to_have_value("0.9, 0.05, 0.05")
    reader.type("p", "1" * 100_000)
    reader.expect_text("#notice", "longer than 300")
    reader.type("p", "2 1 1")
    reader.expect_text("#notice", "rescaled")
    expect(reader.find("#p-input")).to_have_value("0.5, 0.25, 0.25")


def test_a_pasted_spreadsheet_column_is_read(visit):
    reader = visit(permissions=["clipboard-read", "clipboard-write"])
    reader.page.evaluate("navigator.clipboard.writeText('0,7\\r\\n0,2\\r\\n0,1\\r\\n')")
    for keys in ("ControlOrMeta+a", "ControlOrMeta+v", "Tab"):
        reader.find("#p-input").press(keys)
    reader.expect_link("p=0.7,0.2,0.1")


def test_a_bad_key_in_a_link_gets_a_notice(visit):
    reader = visit("p=1,2&swap=1")
    reader.expect_text("#notice", "Cannot set p")
    expect(reader.find("#swap input").last).to_be_checked()


def test_names_stay_text(visit):
    reader = visit()
    reader.part("appearance").locator("summary").click()
    for names in MARKUP_NAMES:
        reader.type("labels", ", ".join(names))
        expect(reader.find(".middle-panel .corners bdi")).to_have_text(list(names))
        reader.expect_text(".caption", f"{names[1]} and {names[2]}")


def test_each_chip_opens_its_lesson(visit):
    reader = visit("p=0.1,0.2,0.7&right=kl")
    for key, lesson in lessons.LESSONS.items():
        reader.find(f"[data-lesson={key}]").click()
        expect(reader.find(".chip[aria-current]")).to_have_text(lesson.title)
        reader.expect_link(link.query(lesson.view))


def test_training_can_be_scrubbed_played_and_tuned(visit):
    reader = visit(link.query(lessons.LESSONS["training"].view))
    reader.find("[type=range]").fill("14")
    reader.expect_text(".training-notes", "q at step 14")
    steps = reader.record("step-text")
    reader.find(".play").click()
    reader.page.wait_for_function("() => document.querySelector('[type=range]').value > 20")
    reader.find(".play").click()
    expect(reader.find(".play")).to_have_text("Play")
    played = [int(text.split()[1]) for text in steps()]
    assert played
    assert played == sorted(played)
    reader.part("model").locator("select").select_option("energy")
    reader.type("energies", "0 2 1")
    reader.type("steps", "10")
    reader.expect_text(".training-notes", "the contrast between model and data")
    expect(reader.part("step-text")).to_have_text("step 10 of 10")


def test_reduced_motion_plays_in_jumps(visit):
    reader = visit("show=train", reduced_motion="reduce")
    steps = reader.record("step-text")
    reader.find(".play").click()
    reader.page.wait_for_function("() => new URLSearchParams(location.search).get('step') >= 20")
    assert {int(text.split()[1]) % 20 for text in steps()} == {0}


def test_share_copies_the_current_view_and_warns_of_localhost(visit, server):
    reader = visit(permissions=["clipboard-read", "clipboard-write"])
    reader.find("#swap label").last.click()
    reader.expect_link("swap=1")
    reader.find(".share summary").click()
    reader.expect_text(".popover", "readers cannot reach it")
    reader.find("[data-copy=link]").click()
    reader.expect_text(".copied", "Copied")
    assert reader.page.evaluate("navigator.clipboard.readText()") == f"{server.url}?swap=1"
    with reader.page.expect_download() as download:
        reader.part("svg-file").click()
    assert "rim is gone" in download.value.path().read_text(encoding="utf-8")


def test_a_refused_clipboard_leaves_the_text_selected(visit):
    reader = visit()
    reader.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject() }")
    reader.find(".share summary").click()
    reader.find("[data-copy=iframe]").click()
    reader.expect_text(".copied", "refused")
    assert "Copied" not in reader.find(".popover").inner_text()
    assert (
        reader.page.evaluate("String(getSelection())")
        == reader.part("iframe-snippet").text_content()
    )
