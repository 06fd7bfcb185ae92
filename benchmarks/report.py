"""Timing, random inputs and Markdown tables."""

import statistics
import time

import numpy as np

# Unseeded, so that no cache has seen these inputs and no code is tuned to them.
random = np.random.default_rng()


def point():
    """Clear of the edges, where create_ternary_contour fails."""
    return 0.03 + 0.91 * random.dirichlet(np.ones(3))


def text(values):
    return ",".join(map(repr, values.tolist()))


def milliseconds(task):
    start = time.perf_counter()
    task()
    return 1000 * (time.perf_counter() - start)


def median_ms(task, times):
    """After one run to warm up."""
    task()
    return statistics.median(milliseconds(task) for _ in range(times))


def heading(*names):
    print()
    row(*names)
    print("|---" * len(names) + "|")


def row(*cells):
    shown = (f"{c:,.{0 if c >= 100 else 1}f}" if isinstance(c, float) else str(c) for c in cells)
    print(f"| {' | '.join(shown)} |", flush=True)
