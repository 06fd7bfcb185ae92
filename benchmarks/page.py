"""The page in Chromium, beside the two stock apps."""

import contextlib
import statistics
from pathlib import Path

from playwright.sync_api import sync_playwright

from components.model import lessons, link
from tests import chromium
from tests.browser.reader import Reader
from tests.servers import Gunicorn

from . import peers
from .report import heading, point, random, row

LINKS = {"loopback": None, "10 Mbit/s, 40 ms": (40, 10e6)}
FIELDS = [".middle-panel .field", ".right-panel .field"]
_GRAPHS = ["#middle .js-plotly-plot", "#right .js-plotly-plot"]


@contextlib.contextmanager
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


def new_reader(browser):
    page = browser.new_context(viewport={"width": 1280, "height": 800}).new_page()
    page.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
    return Reader(page)


def opened(browser, address):
    reader = new_reader(browser)
    reader.page.goto(address)
    return reader.wait_for_dash()


def timed(reader, event, selectors, act):
    # The pause lets the last picture settle, and puts the input at a random place in the frame.
    reader.page.wait_for_timeout(random.uniform(60, 100))
    reader.page.evaluate(
        "([event, selectors]) => stopwatch.start(event, selectors)", [event, selectors]
    )
    act()
    return reader.page.evaluate("stopwatch.result")


def pick(reader, selectors=FIELDS, where=None):
    reader.hover("picker", where or point())
    times = timed(reader, "pointerdown", selectors, reader.page.mouse.down)
    reader.page.mouse.up()
    return times


def medians(times):
    return [statistics.median(each[key] for each in times) for key in ("updated", "painted")]


def run():
    with browser() as chrome, Gunicorn() as ours:
        _side_by_side(chrome, ours)
        _drags(chrome, ours)
        _visits(chrome, ours)
        _memory(chrome, ours)


def _side_by_side(chrome, ours):
    with contextlib.ExitStack() as stack:
        readers = {"Simplex Lens": (opened(chrome, ours.url), FIELDS)}
        for name, app in peers.APPS.items():
            reader = new_reader(chrome)
            reader.page.goto(stack.enter_context(Gunicorn(app)).url)
            reader.page.wait_for_selector("#right :is(.hm, .js-fill)", state="attached")
            reader.page.evaluate("stopwatch.pickWithDash()")
            readers[name] = reader, _GRAPHS
        heading("Pointer to both fields", "Link", "Updated, ms", "Painted, ms", "Painted, ratio")
        for label, conditions in LINKS.items():
            times = {name: [] for name in readers}
            for reader, _ in readers.values() if conditions else ():
                reader.throttle(*conditions)
            for _ in range(33):
                for name, (reader, selectors) in readers.items():
                    times[name].append(pick(reader, selectors))
            results = {name: medians(each[3:]) for name, each in times.items()}
            for name, (updated, painted) in results.items():
                row(name, label, updated, painted, f"{painted / results['Simplex Lens'][1]:.1f}×")
        for reader, _ in readers.values():
            reader.page.context.close()


def _drag(reader, seconds):
    reader.hover("picker", point())
    reader.page.mouse.down()
    rates = reader.page.evaluate("seconds => stopwatch.drag(seconds)", seconds)
    reader.page.mouse.up()
    return rates


def _drags(chrome, ours):
    views = {
        "the opening view": "",
        "where they agree": link.query(lessons.LESSONS["agree"].view),
        "training": link.query(lessons.LESSONS["training"].view),
    }
    heading("A drag in", "Link", "Frames/s", "Marks/s", "Fields/s")
    for name, query in views.items():
        reader = opened(chrome, f"{ours.url}?{query}")
        _drag(reader, 2)
        for label, conditions in LINKS.items():
            if conditions:
                reader.throttle(*conditions)
            row(name, label, *map(float, _drag(reader, 5).values()))
        reader.page.context.close()


def _visit(reader, address, session):
    received = []

    def count(event):
        received.append(event["encodedDataLength"])

    session.on("Network.loadingFinished", count)
    reader.page.goto(address, wait_until="commit")
    reader.page.wait_for_selector("#p-input", state="attached")
    reader.wait_for_dash()
    reader.page.wait_for_timeout(500)
    session.remove_listener("Network.loadingFinished", count)
    paint = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
    times = reader.page.evaluate(f"[{paint}, stopwatch.busyUntil, stopwatch.longestTask]")
    return [*times, sum(received) / 1000]


def _first_answer(chrome, address, place):
    """A reader who presses on the picker as soon as it shows."""
    reader = new_reader(chrome)
    reader.throttle(*LINKS["10 Mbit/s, 40 ms"])
    reader.page.goto(address, wait_until="commit")
    reader.page.wait_for_function("() => document.querySelector('#_dash-config')")
    reader.page.evaluate("selectors => stopwatch.start('pointerdown', selectors)", FIELDS)
    reader.page.mouse.click(*place)
    answered = reader.page.evaluate("stopwatch.result.then(() => performance.now())")
    reader.page.context.close()
    return answered


def _visits(chrome, ours):
    visits, answers = {"cold": [], "repeat": []}, []
    for _ in range(5):
        reader = new_reader(chrome)
        session = reader.throttle(*LINKS["10 Mbit/s, 40 ms"])
        for results in visits.values():
            reader.page.goto("about:blank")
            results.append(_visit(reader, ours.url, session))
        place = reader.place("picker", point())
        reader.page.context.close()
        answers.append(_first_answer(chrome, ours.url, place))
    heading("Visit at 10 Mbit/s, 40 ms", "Figure, ms", "Plotly done, ms", "Longest task, ms", "kB")
    for name, results in visits.items():
        row(name, *(float(statistics.median(each)) for each in zip(*results, strict=True)))
    print(f"\nA press at once on a cold visit is painted at {statistics.median(answers):.0f} ms.")


def _memory(chrome, ours):
    reader = opened(chrome, ours.url)
    session = reader.page.context.new_cdp_session(reader.page)
    heading("After dragging for, s", "Script heap, MB", "DOM nodes")
    for seconds in (20, 40, 60):
        _drag(reader, 20)
        session.send("HeapProfiler.collectGarbage")
        heap = session.send("Runtime.getHeapUsage")["usedSize"] / 1e6
        row(seconds, heap, session.send("Memory.getDOMCounters")["nodes"])
