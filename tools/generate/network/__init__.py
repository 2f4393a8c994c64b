"""Trains the network of game.ai.network.model with train.cpp, and writes its weights."""

import array
import json
import platform
import subprocess
import tempfile
from pathlib import Path

from game.ai.network.features import FEATURES, LINKS
from game.ai.network.model import ONE, WEIGHTS_FILE
from game.ai.network.packed_rows import WIDTH
from tools.project import program

GAMES = 280_000
FLAGS = ["-std=c++17", "-O2", "-march=native", "-ffast-math"]
WIDE_VECTORS = ["-mprefer-vector-width=512", "-mmove-max=512", "-mstore-max=512"]


def compiled(name: str, folder: Path) -> Path:
    """Builds one of the programs here in that folder."""
    compiler = program("g++", "The trainer needs version 12 or later.")
    flags = FLAGS + (WIDE_VECTORS if platform.machine() == "x86_64" else [])
    source = Path(__file__).with_name(name + ".cpp")
    subprocess.run([compiler, *flags, "-o", folder / name, source], check=True)
    return folder / name


def write_network() -> None:
    with tempfile.TemporaryDirectory() as folder:
        floats = Path(folder, "weights")
        subprocess.run([compiled("train", Path(folder)), str(GAMES), floats], check=True)
        write_weights(floats.read_bytes())


def write_weights(floats: bytes) -> None:
    """Writes the trainer's floats as whole numbers, by layer and row. An unused row is empty."""
    weights = [round(ONE * weight) for weight in array.array("f", floats)]
    rows = [weights[at : at + WIDTH] for at in range(0, len(weights), WIDTH)]
    rows = [row if any(row) else [] for row in rows]
    size = FEATURES + LINKS * WIDTH
    layers = [rows[at : at + size] for at in range(0, len(rows), size)]
    Path(WEIGHTS_FILE).write_text(json.dumps(layers, separators=(",", ":")) + "\n")
