"""Firefox and WebKit as their makers ship them. Playwright drives only builds of its own."""

import contextlib
import os
import shutil
import subprocess

from marionette_driver.marionette import Marionette
from selenium import webdriver

from ..servers import free_port, running, until

WINDOW = {"width": 1280, "height": 900}
# WebDriver's codes for keys.
ENTER, PAGE_DOWN = "\ue007", "\ue00f"


def program(*names):
    """A missing program fails the test, and never skips it."""
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on the PATH"
    return found


class Browser:
    """What the two drivers do alike."""

    def __init__(self, driver):
        self.driver = driver
        driver.set_window_rect(**WINDOW)

    def find(self, selector):
        return until(lambda: self.driver.find_elements("css selector", selector))[0]

    def read(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def wait_for(self, expression):
        return until(lambda: self.read(expression))

    def wait_for_text(self, selector, words):
        self.wait_for(f"document.querySelector({selector!r})?.textContent.includes({words!r})")

    def box(self, selector):
        return self.read(f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()")


class Firefox(Browser):
    def open(self, address):
        self.driver.navigate(address)

    def enter(self, frame):
        self.driver.switch_to_frame(frame)

    def drag(self, element, across, down):
        """From the element's centre."""
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(0, 0, origin=element).pointer_down()
        mouse.pointer_move(across, down, 300, element).pointer_up().perform()

    def press(self, key):
        self.driver.actions.sequence("key", "keyboard").key_down(key).key_up(key).perform()


class WebKit(Browser):
    def open(self, address):
        self.driver.get(address)

    def enter(self, frame):
        self.driver.switch_to.frame(frame)

    def drag(self, element, across, down):
        mouse = webdriver.ActionChains(self.driver).click_and_hold(element)
        mouse.move_to_element_with_offset(element, across, down).release().perform()

    def press(self, key):
        webdriver.ActionChains(self.driver).send_keys(key).perform()


@contextlib.contextmanager
def firefox(folder):
    binary = program("firefox-esr", "firefox")
    driver = Marionette(
        bin=binary, port=free_port(), headless=True, workspace=str(folder), gecko_log="-"
    )
    with contextlib.ExitStack() as stack:
        stack.callback(driver.cleanup)
        driver.start_session()
        yield Firefox(driver)


@contextlib.contextmanager
def webkit(folder):
    """It has no headless mode, so it gets a screen of its own."""
    screen = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        "{width}x{height}x24".format(**WINDOW),
    ]
    with running(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        display = f":{xvfb.stdout.readline().strip()}"
        own = {"DISPLAY": display, "GDK_BACKEND": "x11", "XDG_CACHE_HOME": str(folder)}
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=os.environ | own)
        with webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service) as driver:
            yield WebKit(driver)
