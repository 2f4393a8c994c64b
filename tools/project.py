"""Where things are, and the npm packages that the site is made from."""

import shutil
import subprocess
import sys
from pathlib import Path

from .site.errors import ToolError

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ROOT / "node_modules"
CACHE = ROOT / ".cache"
MICROPYTHON = PACKAGES / "@micropython" / "micropython-webassembly-pyscript"
PYSCRIPT = PACKAGES / "@pyscript" / "core"
NEEDS_NODE = "Install Node.js 20 or later, from nodejs.org."


def program(name: str, advice: str) -> str:
    path = shutil.which(name)
    if not path:
        raise ToolError(f"{name} was not found. {advice}")
    return path


def node() -> str:
    return program("node", NEEDS_NODE)


def run(command: list[str | Path], failure: str) -> None:
    """Run a set-up step. Its output goes to standard error, which leaves the engine's clean."""
    done = subprocess.run(
        command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=False
    )
    if done.returncode:
        raise ToolError(failure)


def install_packages() -> None:
    """Install what package-lock.json pins, unless that very file was installed last time."""
    lock, stamp = ROOT / "package-lock.json", PACKAGES / ".installed-lock"
    if stamp.exists() and stamp.read_bytes() == lock.read_bytes():
        return
    npm = program("npm", NEEDS_NODE)
    print("Installing PyScript, MicroPython and the build tools from npm…", file=sys.stderr)
    run([npm, "ci", "--include=dev"], "npm could not install the packages. Is the network up?")
    shutil.copyfile(lock, stamp)
