"""The coach's opinion where the network is of no use."""

import pytest

from game.ai.analysis import Analysis, Brain
from game.ai.budget import Budget, finish
from game.ai.coach.evaluate import evaluate
from game.ai.coach.opinion import percent
from game.ai.coach.review import review
from game.ai.dice import Dice
from game.rules.record import read_record
from tools.lab.positions import with_safe_lines

# On 10x10, these open a chain of two boxes, or of five.
TWO_GIVEN = "10,b1d1b3d3a2"
FIVE_GIVEN = "10,b1d1f1h1j1b3d3f3h3j3a2"


def analysis_of(position, ms=3000):
    return Analysis(position, Brain(), Budget(ms))


def test_an_early_gift_of_two_boxes_costs_only_a_little():
    position = read_record(TWO_GIVEN)
    analysis = analysis_of(position.previous)
    assert 40 <= percent(analysis, analysis.option(position.moves[-1])) < 50


def test_leaving_free_boxes_is_compared_with_taking_them():
    offered = read_record(FIVE_GIVEN)
    ignored = offered.play(offered.safe_lines()[-1])
    verdict = next(filter(None, review(analysis_of(ignored), Dice())))
    played, best = verdict.chances
    assert (verdict.favourite, played < 40, best > 60) == (offered.captures()[0], True, True)


@pytest.mark.slow
def test_both_lines_of_a_single_box_have_the_same_chance():
    compared = 0
    for seed in range(4):
        position = with_safe_lines(10, 24, Dice(seed))
        analysis = analysis_of(position)
        values = finish(evaluate(analysis, Dice())).values
        for lines in analysis.scratch.gaps:
            if lines and all(analysis.option(line).gift == 1 for line in lines):
                chances = {values[line].chance for line in lines}
                assert len(chances) == 1
                compared += chances != {None}
    assert compared >= 10
