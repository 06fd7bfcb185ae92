"""`make bench`: prints the tables of docs/performance.md. Name sections to run only those."""

import sys

from . import features, library, load, page

SECTIONS = {"page": page.run, "features": features.run, "load": load.run, "metrics": library.run}

for name in sys.argv[1:] or SECTIONS:
    print(f"\n## {name}", flush=True)
    SECTIONS[name]()
