"""Fits the weights of game.ai.strategy.control_value to exact values, by ridge regression."""

import json
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy

from game.ai.analysis import Analysis, Brain
from game.ai.budget import Budget, finish
from game.ai.dice import Dice
from game.ai.strategy.control_value import BOX, FEATURES, WEIGHTS_FILE, features_of
from tools.lab.positions import with_safe_lines

POSITIONS = 600
RIDGE = 3
Sample = tuple[list[float], bool, int]  # a graph's features, who wins nimstring, and its value


def samples(seed: int) -> list[Sample]:
    """What follows each quiet line of one seeded position; none if it is too hard to solve."""
    dice = Dice(seed)
    position = with_safe_lines(dice.choice([4, 5, 5, 5, 6]), 8 + dice.below(7), dice)
    analysis = Analysis(position, Brain(), Budget(6000))
    lead = position.lead(position.turn)

    def solve() -> list[Sample]:
        return [
            (
                [count / 2 for count in features_of(option.rest)],
                not analysis.wins_control(option),
                lead - option.gift - analysis.margin(option),
            )
            for option in analysis.options()
            if not option.price
        ]

    return finish(analysis.budget.attempt(solve)) or []


def fit(rows: list[list[float]], values: list[int]) -> list[float]:
    counts = numpy.array(rows)
    normal = counts.T @ counts + RIDGE * numpy.identity(counts.shape[1])
    return [float(weight) for weight in numpy.linalg.solve(normal, counts.T @ values)]


def write_weights() -> None:
    with ProcessPoolExecutor() as pool:
        found = [sample for batch in pool.map(samples, range(POSITIONS)) for sample in batch]
    columns = []
    for control in (False, True):
        chosen = [sample for sample in found if sample[1] == control]
        weights = fit([sample[0] for sample in chosen], [sample[2] for sample in chosen])
        columns.append([round(BOX * weight) for weight in weights])
    table = dict(zip(FEATURES, zip(*columns, strict=True), strict=True))
    lines = [f"  {json.dumps(name)}: {json.dumps(pair)}" for name, pair in table.items()]
    Path(WEIGHTS_FILE).write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    write_weights()
