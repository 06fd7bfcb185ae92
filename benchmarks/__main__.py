"""`make bench`: prints the tables of docs/performance.md. Name sections to run only those."""

import sys

from . import classifiers, features, library, load, notebook, page

SECTIONS = {
    "page": page.run,
    "features": features.run,
    "load": load.run,
    "metrics": library.run,
    "figures": notebook.run,
    "compare": classifiers.run,
}

for name in sys.argv[1:] or SECTIONS:
    print(f"\n## {name}", flush=True)
    SECTIONS[name]()
