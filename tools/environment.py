"""Sets up what the build and the tests need: a virtual environment, and Chromium."""

import os
import shutil
import site
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

from .project import PACKAGES, ROOT, install_packages, node, run
from .site.errors import ToolError

VENV = ROOT / ".venv"
PINS = ROOT / "tests" / "constraints.txt"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PYTHON_NAME = "py" if os.name == "nt" else "python3"
HEADLESS_SHELL = "chromium-headless-shell"
_CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
_PLAYWRIGHTS_OWN = """
import os, sys
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    sys.exit(not os.path.exists(playwright.chromium.executable_path))
"""
COMPAT = ROOT / "tools" / "compat.js"
_SHIPPED = ("sw.js", "static/**/*.js", "static/**/*.css", "game/**/*.css")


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


def _install(group: str) -> None:
    """Put the packages that pyproject.toml pins for building, or for testing, into .venv."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    groups = {"build": project["build-system"]["requires"], **project["dependency-groups"]}
    stamp = VENV / f".installed-{group}"
    wanted = repr((sys.version_info[:2], groups)) + PINS.read_text("utf-8")
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing the {group} tools into .venv…", file=sys.stderr, flush=True)
    failure = "Could not make a virtual environment. On Debian, install python3-venv."
    run([sys.executable, "-m", "venv", VENV], failure)
    pip: list[str | Path] = [PYTHON, "-m", "pip", "install", "--quiet", "--constraint", PINS]
    run([*pip, *groups[group]], f"pip could not install the {group} tools. Is the network up?")
    if group == "test" and not succeeds(*pip, "--only-binary=:all:", *groups["cross-check"]):
        print("OpenSpiel does not install here, so the cross-check against it will be skipped.")
    stamp.write_text(wanted)


def use_build_tools() -> None:
    """Makes them importable in this very process, so that `serve` needs no second one."""
    install_packages()
    _install("build")
    site.addsitedir(sysconfig.get_path("purelib", "venv", {"base": str(VENV)}))


def lint_scripts_and_styles() -> None:
    install_packages()
    print("biome ci", flush=True)
    biome = PACKAGES / "@biomejs" / "biome" / "bin" / "biome"
    if not succeeds(node(), biome, "ci", "--error-on-warnings"):
        raise ToolError("biome failed.")
    shipped = [path for pattern in _SHIPPED for path in ROOT.glob(pattern)]
    if not succeeds(node(), COMPAT, *shipped):
        raise ToolError("Something needs a newer browser than the README names.")


def _find_chromium() -> None:
    if not (
        chromium_on_path()
        or succeeds(PYTHON, "-c", _PLAYWRIGHTS_OWN)
        or succeeds(PYTHON, "-m", "playwright", "install", "chromium")
        or apt_install("chromium", HEADLESS_SHELL)
    ):
        raise ToolError(
            "No Chromium is on PATH, and neither Playwright nor apt could install one."
            " Install Chromium or Chrome, then run this again."
        )


def run_in_environment(*commands: list[str]) -> None:
    """Run each module of the virtual environment with its arguments, stopping at a failure."""
    install_packages()
    _install("build")
    _install("test")
    _find_chromium()
    for command in commands:
        print("python -m", *command, flush=True)
        if not succeeds(PYTHON, "-m", *command):
            raise ToolError(f"{command[0]} failed.")
