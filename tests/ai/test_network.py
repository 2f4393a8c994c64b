import random
from unittest import mock

import pytest

from game.ai.analysis import Analysis, Brain
from game.ai.budget import NODES_PER_MS, Budget, finish, unlimited
from game.ai.dice import Dice
from game.ai.network.model import Evaluation
from game.ai.network.packed_rows import WIDTH, Matrices, packed, unpacked
from game.ai.solver.symmetry import symmetries
from game.ai.strategy.expected_score import ranked
from game.ai.strategy.horizons import (
    largest_region,
    nimstring_horizon,
    search_horizon,
    short_move_count,
)
from game.ai.strategy.tree_search import evaluate_all, search_tree
from game.rules.board import Board
from game.rules.position import Position, replay
from game.rules.record import read_record
from tests import naive
from tests.games import BRAIN, late_position
from tools.lab.positions import with_safe_lines

pytestmark = pytest.mark.slow


def after_one_evaluation(analysis, options):
    evaluate_all(analysis, options)
    return ranked(options)[0]


def by_policy(analysis, options):
    by_move = {option.move: option for option in options}
    return next(by_move[move] for _, move in Evaluation(analysis.graph).policy() if move in by_move)


def after_a_tree_search(analysis, options):
    finish(search_tree(analysis, options, 1000, 60))
    return ranked(options)[0]


def test_packed_rows_add_and_scale_like_lists():
    rng = random.Random(1)
    for _ in range(200):
        one, other = [[rng.randint(-9999, 9999) for _ in range(WIDTH)] for _ in "12"]
        times = rng.randint(0, 9999)
        wanted = [times * a + b for a, b in zip(one, other, strict=True)]
        assert unpacked(times * packed(one) + packed(other)) == wanted


def test_matrices_side_by_side_multiply_like_lists():
    rng = random.Random(1)
    places = range(WIDTH)
    matrices = [[[rng.randint(-999, 999) for _ in places] for _ in places] for _ in "123"]
    row = [rng.choice([0, rng.randint(1, 9999)]) for _ in places]
    products = Matrices([list(map(packed, matrix)) for matrix in matrices]).times(packed(row))
    assert list(map(unpacked, products)) == [
        [sum(row[at] * matrix[at][to] for at in places) for to in places] for matrix in matrices
    ]


def test_the_network_sees_the_same_in_a_turned_or_mirrored_board():
    for seed in range(10):
        position = with_safe_lines(5, 10 + 2 * seed, Dice(seed))
        line, seen = position.safe_lines()[0], set()
        for image in symmetries(position.board):
            twin = replay(position.board, [image[move] for move in position.moves])
            evaluation = Evaluation(Analysis(twin, BRAIN, unlimited()).option(image[line]).rest)
            seen.add((*evaluation.chances, *[prior for prior, _ in evaluation.policy()]))
        assert len(seen) == 1


@pytest.mark.parametrize(
    ("choose", "least"),
    [(by_policy, 0.6), (after_one_evaluation, 0.75), (after_a_tree_search, 0.75)],
)
def test_the_networks_favourite_wins_far_more_often_than_a_safe_line(choose, least):
    """This fails if the weights and the features of a graph ever stop matching."""
    chosen, by_chance = [], []
    for seed in range(150):
        analysis = Analysis(with_safe_lines(5, 9, Dice(seed)), BRAIN, unlimited())
        safe = [option for option in analysis.options() if not option.gift]
        favourite = choose(analysis, safe)
        wins = [analysis.reaches(option, 1) for option in safe]
        if any(wins) and not all(wins):
            chosen.append(analysis.reaches(favourite, 1))
            by_chance.append(sum(wins) / len(wins))
    assert len(chosen) >= 60
    assert sum(chosen) >= least * len(chosen) >= 2 * least * sum(by_chance)


def test_one_evaluation_tells_wins_from_losses_where_boxes_are_taken_or_declined():
    """A lead or a price with the wrong sign would turn most of these round."""
    right = {"gift": [], "long chain": [], "capture": []}
    for seed in range(150):
        position = late_position(seed, 9 + seed % 4)
        analysis, truth = Analysis(position, BRAIN, unlimited()), naive.margins(position)
        evaluate_all(analysis, analysis.options())
        for option in [each for each in analysis.options() if each.taken and truth[each.line]]:
            kind = "capture" if option.keeps_turn else "long chain" if option.price else "gift"
            wins = (option.node.chance > 0.5) == option.keeps_turn
            right[kind].append(wins == (truth[option.line] > 0))
    for kind, marks in right.items():
        assert sum(marks) >= 0.9 * len(marks) >= 15, kind


def test_a_tree_search_keeps_to_its_lines_and_to_earlier_nodes():
    analysis = Analysis(with_safe_lines(5, 20, Dice(3)), BRAIN, unlimited())
    options = list({option.move: option for option in analysis.options()}.values())
    given, others = options[:3], options[3:]
    evaluate_all(analysis, given[:1])
    first = given[0].node
    finish(search_tree(analysis, given, 1000, 25))
    assert given[0].node is first
    assert sum(option.node.visits for option in given if option.node) == 25 - 1
    assert not any(option.node for option in others)


def test_a_tree_search_comes_to_the_same_in_slices():
    def visits(budget):
        analysis = Analysis(with_safe_lines(5, 30, Dice(5)), BRAIN, budget)
        pauses = len(list(search_tree(analysis, analysis.options(), budget.ms, 150)))
        return pauses, [option.node and option.node.visits for option in analysis.options()]

    with mock.patch("game.ai.budget.SLICE_NODES", 10**6):
        whole = visits(unlimited())
    sliced = visits(Budget(9000))
    assert (whole[0], sliced[0] > 0, whole[1]) == (0, True, sliced[1])


def test_taking_and_declining_each_get_a_tree():
    # The last two boxes of a chain are on offer, and most of the board is still empty.
    analysis = Analysis(read_record("5,b1d1b3d3a2"), BRAIN, unlimited())
    options = analysis.options()
    finish(search_tree(analysis, options, 1000, 40))
    assert sorted(option.keeps_turn for option in options) == [False, True]
    assert [option.node.visits for option in options] == [20, 20]


def test_both_lines_of_a_single_box_get_one_opinion():
    analysis = Analysis(with_safe_lines(5, 20, Dice(3)), BRAIN, unlimited())
    box = next(gaps for gaps in analysis.scratch.gaps if gaps and all_give_one(analysis, gaps))
    one, other = map(analysis.option, box)
    finish(search_tree(analysis, [one], 1000, 10))
    assert one.node.visits == other.node.visits == 10 - 1


def all_give_one(analysis, lines):
    return all(analysis.option(line).gift == 1 for line in lines)


@pytest.mark.parametrize(
    ("reach", "moves", "solve"),
    [
        (
            search_horizon,
            lambda _, option: short_move_count(option),
            lambda analysis, option: analysis.reaches(option, 1),
        ),
        (nimstring_horizon, largest_region, Analysis.wins_control),
    ],
    ids=["exact", "nimstring"],
)
def test_most_searches_finish_well_within_the_horizon_and_most_beyond_it_fail(reach, moves, solve):
    """The searches themselves are the judge, on a budget that counts nodes and so repeats."""

    def finishes(analysis, option):
        return finish(analysis.budget.attempt(lambda: solve(analysis, option))) is not None

    ms, within, beyond = 400, [], []
    for seed in range(160):
        position = with_safe_lines(5, 6 + seed % 32, Dice(seed))
        analysis = Analysis(position, Brain(), Budget(ms))
        option = analysis.option((position.safe_lines() or analysis.lines)[0])
        to_spare = reach(analysis, ms) - moves(analysis, option)
        # A horizon is where hope ends, so near it a search may go either way.
        if 6 <= to_spare <= 10 or -7 <= to_spare <= -3:
            (within if to_spare > 0 else beyond).append(finishes(analysis, option))
    assert min(len(within), len(beyond)) >= 15
    assert sum(within) / len(within) > 0.5 > sum(beyond) / len(beyond)


def test_the_horizons_follow_the_time_given_and_the_pace_measured():
    def horizons(brain, ms):
        analysis = Analysis(Position(Board(5, 5)), brain, Budget(ms, lambda: 0))
        return search_horizon(analysis, ms), nimstring_horizon(analysis, ms)

    # By the costs that docs/computer.md states, each horizon fits the time, and one more does not.
    for ms in (200, 1000, 30_000):
        exact, nimstring = horizons(Brain(), ms)
        assert 1.5 ** (exact - 4) <= ms * NODES_PER_MS < 1.5 ** (exact + 1 - 4)
        assert 1.3 ** (nimstring + 11) <= ms * NODES_PER_MS < 1.3 ** (nimstring + 1 + 11)
    slow, budgets = Brain(), []
    budgets.append(Budget(9000, lambda: sum(5 * each.nodes for each in budgets) // NODES_PER_MS))
    analysis = Analysis(with_safe_lines(5, 25, Dice(1)), slow, budgets[0])
    finish(budgets[0].attempt(lambda: analysis.best(analysis.options())))
    assert horizons(slow, 1000)[0] == horizons(Brain(), 200)[0]
