"""Trains the network of game.ai.network.model with train.cpp, and writes its weights."""

import array
import json
import platform
import subprocess
import tempfile
from pathlib import Path

from game.ai.network.features import FEATURES, LINKS
from game.ai.network.model import LARGE_WEIGHTS, ONE, SMALL_WEIGHTS
from game.ai.network.packed_rows import WIDTH
from tools.project import program

# A start is a board's rows, columns and walls. It is listed the more often, the more it matters.
SMALL_STARTS = ["5,5,0"] * 9 + ["6,6,0"] * 4 + ["4,4,0"] * 2 + ["4,6,0", "5,5,2", "5,5,4"]
LARGE_STARTS = ["7,7,0"] + ["8,8,0"] * 3 + ["9,9,0"] + ["10,10,0"] * 3
# The second stage goes on from the weights of the first. It also plays boards that are too large
# for Master to use the network on. Leaving them out would change the shipped weights.
STAGES = ((SMALL_WEIGHTS, 280_000, SMALL_STARTS), (LARGE_WEIGHTS, 90_000, LARGE_STARTS))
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
        train = compiled("train", Path(folder))
        for path, games, starts in STAGES:
            subprocess.run([train, str(games), floats, *starts], check=True)
            write_weights(floats.read_bytes(), Path(path))


def write_weights(floats: bytes, path: Path) -> None:
    """Writes the trainer's floats as whole numbers, by layer and row. An unused row is empty."""
    weights = [round(ONE * weight) for weight in array.array("f", floats)]
    rows = [weights[at : at + WIDTH] for at in range(0, len(weights), WIDTH)]
    rows = [row if any(row) else [] for row in rows]
    size = FEATURES + LINKS * WIDTH
    layers = [rows[at : at + size] for at in range(0, len(rows), size)]
    path.write_text(json.dumps(layers, separators=(",", ":")) + "\n")
