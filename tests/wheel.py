"""The package as users get it."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import NamedTuple

import pytest

from .servers import ROOT


class Installed(NamedTuple):
    wheel: Path
    bin: Path
    """Holds `python` and `simplex-lens`."""
    options: dict
    """For `subprocess`: a working folder with someone else's modules in it, and the environment."""


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    top = tmp_path_factory.mktemp("wheel")
    source, prefix, folder = (top / name for name in ("source", "environment", "folder"))
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "*.egg-info", "__pycache__"))
    build = ["-m", "build", "--wheel", "--no-isolation", "--outdir", top, source]
    subprocess.run([sys.executable, *build], check=True, capture_output=True)
    (wheel,) = top.glob("*.whl")

    # The new environment borrows this one's libraries, but not its link to the checkout.
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", prefix], check=True)
    install = ["--python", prefix / "bin/python", "install", "--no-deps", "--no-index", wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, capture_output=True)
    environment = os.environ | {"PYTHONPATH": sysconfig.get_path("purelib"), "MPLBACKEND": "agg"}
    folder.mkdir()
    for name in ("app", "components", "figures", "metrics"):
        (folder / f"{name}.py").write_text("raise SystemExit('the wrong file was imported')")
    return Installed(wheel, prefix / "bin", {"cwd": folder, "env": environment})
