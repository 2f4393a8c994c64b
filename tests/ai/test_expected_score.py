import pytest

from game.ai.analysis import Analysis, Brain, bounds
from game.ai.budget import Budget, finish, unlimited
from game.ai.dice import Dice
from game.ai.master import master
from game.ai.strategy.expected_score import prove_best, ranked
from game.ai.strategy.tree_search import evaluate_all
from game.rules.position import outcome
from tests import naive
from tests.games import late_position
from tools.lab.quiz import cases


@pytest.mark.parametrize("is_evaluated", [False, True])
def test_the_likeliest_line_once_proven_has_the_best_result(is_evaluated):
    brain, results = Brain(), set()
    for seed in range(150):
        position = late_position(seed, 9 + seed % 4)
        analysis, truth = Analysis(position, brain, unlimited()), naive.margins(position)
        options, result = analysis.options(), outcome(max(truth.values()))
        if is_evaluated:
            evaluate_all(analysis, options)
        prove_best(analysis, options)
        assert outcome(truth[ranked(options)[0].line]) == result
        assert list(map(outcome, bounds(options))) == [result, result]
        results.add(result)
    assert results == {-1, 0, 1}


@pytest.mark.parametrize("number", [0, 26])
def test_short_of_time_master_keeps_a_likely_draw_over_a_line_that_it_has_not_tried(number):
    case = cases("4x4-open28")[number]
    analysis = Analysis(case.position, Brain(), Budget(450))
    line = finish(master(analysis, Dice(1)))
    assert bounds(analysis.options())[1] > 0  # a win is not yet ruled out
    assert case.margins[line] == max(case.margins.values()) == 0
