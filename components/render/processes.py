"""Running one of the app's own modules in a process of its own."""

import os
import subprocess
import sys


def start(module: str, stdout: int, stdin: int = subprocess.DEVNULL) -> "subprocess.Popen[bytes]":
    # -P keeps the current folder, with any `metrics.py` in it, off the new process's path.
    return subprocess.Popen(
        [sys.executable, "-P", "-m", module],
        stdin=stdin,
        stdout=stdout,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
    )
