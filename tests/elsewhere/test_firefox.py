"""Through Marionette, because Playwright drives only its own build of Firefox."""

import shutil

import pytest
from marionette_driver import By, Wait
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from components import command
from components.render import snippets

from ..examples import view
from ..servers import free_port


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "Firefox is not on the PATH"
    folder = str(tmp_path_factory.mktemp("firefox"))
    driver = Marionette(
        bin=program, port=free_port(), headless=True, workspace=folder, gecko_log="-"
    )
    driver.start_session()
    driver.set_window_rect(width=1280, height=900)
    driver.timeout.implicit = 30
    yield driver
    driver.cleanup()


def find(firefox, selector):
    return firefox.find_element(By.CSS_SELECTOR, selector)


def wait_for_text(firefox, selector, words):
    Wait(firefox, timeout=20).until(lambda _: words in find(firefox, selector).text)


def drag_and_swap(firefox):
    picker, mouse = find(firefox, ".picker-panel .triangle"), {"pointerType": "mouse"}
    box = picker.rect
    drag = firefox.actions.sequence("pointer", "mouse", mouse).pointer_move(0, 0, origin=picker)
    past_the_corner = int(box["width"] / 2) + 20, int(box["height"] / 2) + 10
    drag.pointer_down().pointer_move(*past_the_corner, 300, picker).pointer_up().perform()
    find(firefox, ".middle-panel .infinity.edge-2:only-child")
    mark = find(firefox, ".picker-panel .p-mark").rect
    assert mark["x"] == pytest.approx(box["x"] + box["width"], abs=1)
    assert mark["y"] == pytest.approx(box["y"] + box["height"], abs=1)
    find(firefox, "#swap label:last-child").click()
    wait_for_text(firefox, ".caption", "infinite everywhere but at the corner")
    find(firefox, ".middle-panel .void")


def test_the_main_flow(firefox, server):
    firefox.navigate(server.url)
    find(firefox, "#right .js-line")
    drag_and_swap(firefox)
    find(firefox, "#q-input").clear()
    find(firefox, "#q-input").send_keys("2 1 1", Keys.ENTER)
    Wait(firefox).until(lambda _: firefox.get_url().endswith("?p=0,0,1&q=0.5,0.25,0.25&swap=1"))
    find(firefox, "[data-lesson=training]").click()
    wait_for_text(firefox, ".caption", "after 14")


@pytest.mark.parametrize("sandbox", ["", ' sandbox="allow-scripts"'])
def test_the_embed(firefox, server, site, tmp_path, sandbox):
    frame = snippets.iframe(server.url, view()).replace("<iframe", f"<iframe{sandbox}")
    (tmp_path / "index.html").write_text(f'<!DOCTYPE html><body style="width:700px">{frame}')
    firefox.navigate(site)
    assert find(firefox, "iframe").rect["height"] == snippets.height(700)
    firefox.switch_to_frame(find(firefox, "iframe"))
    find(firefox, "#right .js-line")
    drag_and_swap(firefox)


def test_the_stand_alone_file(firefox, tmp_path):
    command.main(["export", str(tmp_path / "figure.html")])
    firefox.navigate((tmp_path / "figure.html").as_uri())
    drag_and_swap(firefox)
