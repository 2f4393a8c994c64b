"""Sets up what the tests and browser tools need: a virtual environment, and Chromium."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from .project import ROOT, ToolError, install_packages, run

VENV = ROOT / ".venv"
PINS = ROOT / "tests" / "constraints.txt"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
_PLAYWRIGHTS_OWN = """
import os, sys
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    sys.exit(not os.path.exists(playwright.chromium.executable_path))
"""


def chromium_on_path() -> str | None:
    return next(filter(None, map(shutil.which, _CHROMIUM_NAMES)), None)


def succeeds(*command: str | Path) -> bool:
    return subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, check=False).returncode == 0


def apt_install(*packages: str) -> bool:
    """Works only as root on Debian and its kin: nothing here asks for a password."""
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    print(f"Installing {', '.join(packages)} with apt…", flush=True)
    succeeds("apt-get", "update", "-qq")
    quietly = ("env", "DEBIAN_FRONTEND=noninteractive")
    return succeeds(*quietly, "apt-get", "install", "-y", "-qq", *packages)


def _make_venv() -> None:
    groups = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]
    stamp = VENV / ".installed"
    wanted = repr(groups) + PINS.read_text("utf-8")
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up .venv…", flush=True)
    failure = "Could not make a virtual environment. On Debian, install python3-venv."
    run([sys.executable, "-m", "venv", VENV], failure)
    pip: list[str | Path] = [PYTHON, "-m", "pip", "install", "--quiet", "--constraint", PINS]
    run([*pip, *groups["test"]], "pip could not install the test tools. Is the network up?")
    if not succeeds(*pip, "--only-binary=:all:", *groups["cross-check"]):
        print("OpenSpiel does not install here, so the cross-check against it will be skipped.")
    stamp.write_text(wanted)


def _find_chromium() -> None:
    if not (
        chromium_on_path()
        or succeeds(PYTHON, "-c", _PLAYWRIGHTS_OWN)
        or succeeds(PYTHON, "-m", "playwright", "install", "chromium")
        or apt_install("chromium")
    ):
        raise ToolError(
            "No Chromium is on PATH, and neither Playwright nor apt could install one."
            " Install Chromium or Chrome, then run this again."
        )


def run_in_environment(*commands: list[str]) -> None:
    """Run each module of the virtual environment with its arguments, stopping at a failure."""
    install_packages()
    _make_venv()
    _find_chromium()
    for command in commands:
        print("python -m", *command, flush=True)
        if not succeeds(PYTHON, "-m", *command):
            raise ToolError(f"{command[0]} failed.")
