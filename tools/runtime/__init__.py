"""Every change to PyScript and MicroPython: patches.js for their scripts, and jumps.js."""

import hashlib
import os
from pathlib import Path

from tools.project import CACHE, MICROPYTHON, install_packages, node, run


def interpreter() -> Path:
    """The WebAssembly that players get: MicroPython as published, made faster by jumps.js."""
    install_packages()
    script, published = Path(__file__).with_name("jumps.js"), MICROPYTHON / "micropython.wasm"
    digest = hashlib.sha256(script.read_bytes() + published.read_bytes()).hexdigest()
    path = CACHE / f"micropython-{digest[:12]}.wasm"
    if not path.exists():
        CACHE.mkdir(exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}")  # so that no other process reads half a file
        run([node(), script, published, draft], "The interpreter could not be prepared.")
        draft.replace(path)
    return path
