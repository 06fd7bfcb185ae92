"""The Python examples in the docs, for the test that runs them and the script that draws them."""

import re

from ..servers import ROOT


def blocks(page):
    return re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
