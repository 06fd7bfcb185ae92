"""`python -m docs.pictures`: the pictures of python.md and classifiers.md, from their examples."""

import contextlib
import tempfile
from pathlib import Path

import matplotlib
from playwright.sync_api import sync_playwright
from plotly.offline import get_plotlyjs

from tests import chromium
from tests.figures.examples import blocks

DOCS = Path(__file__).resolve().parent
PLOT = """async text => {
  await Plotly.newPlot(document.body.appendChild(document.createElement("div")), JSON.parse(text));
}"""


def results(examples):
    """The names that the examples define, when they run on this checkout."""
    names = {}
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        exec("".join(examples).replace("from simplex_lens ", ""), names)
    return names


def photograph(browser, name, width, *figures):
    """Plotly figures side by side, each `width` pixels wide."""
    size = {"width": width * len(figures), "height": figures[0].layout.height}
    page = browser.new_page(viewport=size, device_scale_factor=1.5)
    page.set_content('<body style="margin:0;display:flex">')
    page.add_script_tag(content=get_plotlyjs())
    for figure in figures:
        page.evaluate(PLOT, figure.update_layout(width=width).to_json())
    page.screenshot(path=DOCS / f"{name}.png")


matplotlib.use("agg")
python = results(blocks("docs/python.md"))
comparison = results(blocks("docs/classifiers.md")[:1])["result"]
python["fig"].savefig(DOCS / "draw.png", dpi=150)
with sync_playwright() as playwright:
    browser = chromium.launch(playwright)
    photograph(browser, "field", 680, python["field"])
    photograph(browser, "functions", 600, python["loss"], python["density"])
    photograph(browser, "landscape", 520, python["bowl"], python["plane"])
    photograph(browser, "compare", 960, comparison.figure())
