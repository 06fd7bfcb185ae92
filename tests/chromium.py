"""Finds a Chromium for the tests and benchmarks. Run as a program, it installs one if need be."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright


def installed():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    """With none on the PATH, this is Playwright's own."""
    return playwright.chromium.launch(executable_path=installed())


def install():
    with sync_playwright() as playwright:
        if installed() or Path(playwright.chromium.executable_path).exists():
            return
    # Ubuntu's package is only a pointer to a snap.
    release = Path("/etc/os-release")
    if release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0:
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        packages = ["--no-install-recommends", "chromium", "fonts-liberation", "fonts-dejavu-core"]
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-yqq", *packages], check=True, env=quiet)
    else:
        command = [sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"]
        subprocess.run(command, check=True)


if __name__ == "__main__":
    install()
