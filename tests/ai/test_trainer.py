"""The C++ trainer repeats the features and the network, and must agree with Python on both."""

import array
import json
import math
import random
import subprocess
from pathlib import Path

import pytest

from game.ai.network.features import FEATURES, LINKS, Features
from game.ai.network.model import ONE, WEIGHTS_FILE, Evaluation
from game.ai.network.packed_rows import WIDTH
from game.ai.solver.graph import graph_of
from game.ai.solver.packing import ARM, ARM_MASK, END, LENGTH
from game.ai.solver.scratch_board import scratch_of
from game.rules.board import Board
from game.rules.position import Position
from tools.generate.network import compiled

pytestmark = pytest.mark.slow


def seeded_graph(seed):
    """A graph after some random short moves, and the probe's row for it."""
    rng = random.Random(seed)
    size = rng.choice([(4, 4), (5, 5), (4, 6), (6, 6), (7, 7)])
    graph, numbers = graph_of(scratch_of(Position(Board(*size)))), list(size)
    moves_left = rng.randint(4, 45)
    while len(moves := sorted(Features(graph).short_moves())) > moves_left:
        move = rng.choice([each for each in moves if not each & LENGTH] * 5 + moves)
        graph = graph.without(move)
        numbers += [move >> ARM, (move & ARM_MASK) >> END, move & LENGTH]
    return graph, " ".join(map(str, numbers))


def test_the_trainer_sees_and_says_what_python_does(tmp_path):
    layers = json.loads(Path(WEIGHTS_FILE).read_text("utf-8"))
    floats = [weight / ONE for rows in layers for row in rows for weight in row or [0] * WIDTH]
    (tmp_path / "weights").write_bytes(array.array("f", floats).tobytes())
    cases = [seeded_graph(seed) for seed in range(200)]
    cases = [(graph, row) for graph, row in cases if Features(graph).short_moves()]
    command = [compiled("probe", tmp_path), tmp_path / "weights"]
    answers = subprocess.check_output(command, input="\n".join(row for _, row in cases), text=True)
    assert len(cases) > 190
    for (graph, row), answer in zip(cases, map(json.loads, answers.splitlines()), strict=True):
        features, evaluation = Features(graph), Evaluation(graph)
        own = [features.of_board, *features.of_joints]
        assert list(map(sorted, answer["features"])) == list(map(sorted, own)), row
        # Python rounds each activation to a 256th.
        assert answer["chances"] == pytest.approx(evaluation.chances, abs=0.05), row
        priors = [prior for prior, _ in evaluation.policy()]
        wanted = [prior / sum(priors) for prior in priors]
        assert sorted(answer["priors"], reverse=True) == pytest.approx(wanted, abs=0.05), row


def test_the_trainer_builds_and_writes_weights_of_the_right_shape(tmp_path):
    subprocess.run([compiled("train", tmp_path), "20", tmp_path / "weights"], check=True)
    weights = array.array("f", (tmp_path / "weights").read_bytes())
    layers = json.loads(Path(WEIGHTS_FILE).read_text("utf-8"))
    assert len(weights) == len(layers) * (FEATURES + LINKS * WIDTH) * WIDTH
    assert all(map(math.isfinite, weights))
