"""The recipes in the docs, as they are written there."""

import json
import re
import subprocess

import pytest

from components import command
from components.render import snippets

from ..browser.reader import Reader
from ..servers import ROOT, Gunicorn, fetch, free_port, running, until
from ..web.markup import Document


def recipe(doc, language):
    return re.search(f"```{language}\n(.*?)```", (ROOT / "docs" / doc).read_text(), re.DOTALL)[1]


def test_nginx_with_a_path_prefix(browser, tmp_path):
    port = free_port()
    public = f"http://127.0.0.1:{port}/lens/"
    with Gunicorn(SIMPLEX_LENS_URL=public) as server:
        location = recipe("deploying.md", "nginx").replace(":8000", f":{server.port}")
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {} "
            f"http {{ access_log off; {folders} server {{ listen 127.0.0.1:{port}; {location} }} }}"
        )
        with running(["nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]):
            first = Document(until(lambda: fetch(public)).decode())
            assert fetch(first.meta("og:image")).startswith(b"\x89PNG")
            assert f"{public}?embed=1" in json.loads(fetch(f"{public}oembed?url={public}"))["html"]

            page = browser.new_page()
            page.goto(public.removesuffix("/"))
            reader = Reader(page).wait_for_dash()
            reader.type("p", "2 1 1")
            reader.expect_link("p=0.5,0.25,0.25")
            assert page.url == reader.part("share").locator("code").first.text_content()
            page.close()


@pytest.mark.parametrize("generator", ["plain", "hugo"])
def test_a_static_site(browser, site, tmp_path, generator):
    frame = recipe("embedding.md", "html")
    (tmp_path / "static").mkdir()
    command.main(["export", str(tmp_path / "static/figure.html")])
    files = {
        "static/plain.html": frame,
        "config.toml": f'baseURL = "{site}public/"',
        "layouts/shortcodes/lens.html": frame.replace("figure.html", '{{ relURL "figure.html" }}'),
        "layouts/_default/single.html": "<!DOCTYPE html>{{ .Content }}",
        "content/post.md": "---\ntitle: A post\n---\n{{< lens >}}",
    }
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content)
    if generator == "hugo":
        subprocess.run(["hugo", "--quiet"], cwd=tmp_path, check=True)

    page = browser.new_page(viewport={"width": 716, "height": 800})
    page.goto(site + ("public/post/" if generator == "hugo" else "static/plain.html"))
    reader = Reader(page, page.query_selector("iframe").content_frame())
    reader.click("picker", (0.2, 0.3, 0.5))
    reader.expect_text(".p-cell", "(0.2, 0.3, 0.5)")
    assert page.locator("iframe").bounding_box()["height"] == snippets.height(700)
    page.close()
