"""Trains the network of game.ai.strategy.network, with train.cpp, and writes its weights."""

import array
import json
import platform
import subprocess
import tempfile
from pathlib import Path

from game.ai.strategy.lanes import WIDTH
from game.ai.strategy.network import ONE, WEIGHTS_FILE
from game.ai.strategy.picture import FEATURES, LINKS
from tools.project import program

GAMES = 200_000
FLAGS = ["-std=c++17", "-O2", "-march=native", "-ffast-math"]
WIDE_VECTORS = ["-mprefer-vector-width=512", "-mmove-max=512", "-mstore-max=512"]


def write_intuition() -> None:
    with tempfile.TemporaryDirectory() as folder:
        trainer, floats = Path(folder, "train"), Path(folder, "weights")
        flags = FLAGS + (WIDE_VECTORS if platform.machine() == "x86_64" else [])
        compiler = program("g++", "The trainer needs version 12 or later.")
        source = Path(__file__).with_name("train.cpp")
        subprocess.run([compiler, *flags, "-o", trainer, source], check=True)
        subprocess.run([trainer, str(GAMES), floats], check=True)
        write_weights(floats.read_bytes())


def write_weights(floats: bytes) -> None:
    weights = [round(ONE * weight) for weight in array.array("f", floats)]
    rows = [weights[at : at + WIDTH] for at in range(0, len(weights), WIDTH)]
    rows = [row if any(row) else [] for row in rows]
    size = FEATURES + LINKS * WIDTH
    layers = [rows[at : at + size] for at in range(0, len(rows), size)]
    Path(WEIGHTS_FILE).write_text(json.dumps(layers, separators=(",", ":")) + "\n")
