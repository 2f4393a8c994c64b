import random

from game.ai.analysis import Analysis, Brain
from game.ai.budget import NODES_PER_MS, Budget, finish, unlimited
from game.ai.dice import Dice
from game.ai.solver.symmetry import symmetries
from game.ai.strategy.difficulty import nimstring_reach, search_reach
from game.ai.strategy.intuition import foresee
from game.ai.strategy.lanes import WIDTH, Matrices, packed, unpacked
from game.ai.strategy.network import chances
from game.rules.board import Board
from game.rules.position import Position, replay
from tests.games import BRAIN
from tools.lab.positions import with_safe_lines


def promise_of(option):
    foresee(option)
    return option.promise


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
            seen.add(tuple(chances(Analysis(twin, BRAIN, unlimited()).option(image[line]).rest)))
        assert len(seen) == 1


def test_the_most_promising_line_wins_far_more_often_than_a_safe_one():
    """This fails if the weights and the picture of a graph ever stop matching."""
    chosen, by_chance = [], []
    for seed in range(60):
        analysis = Analysis(with_safe_lines(5, 9, Dice(seed)), BRAIN, unlimited())
        safe = [option for option in analysis.options() if not option.gift]
        favourite = max(safe, key=promise_of)
        wins = [analysis.reaches(option, 1) for option in safe]
        if any(wins) and not all(wins):
            chosen.append(analysis.reaches(favourite, 1))
            by_chance.append(sum(wins) / len(wins))
    assert len(chosen) >= 30
    assert sum(chosen) >= 0.75 * len(chosen) >= 1.5 * sum(by_chance)


def test_the_horizons_follow_the_time_given_and_the_pace_measured():
    def horizons(brain, ms):
        analysis = Analysis(Position(Board(5, 5)), brain, Budget(ms, lambda: 0))
        return search_reach(analysis, ms), nimstring_reach(analysis, ms)

    assert [horizons(Brain(), ms) for ms in (200, 1000, 30_000)] == [(24, 20), (28, 26), (36, 39)]
    slow, budgets = Brain(), []
    budgets.append(Budget(9000, lambda: sum(5 * each.nodes for each in budgets) // NODES_PER_MS))
    analysis = Analysis(with_safe_lines(5, 25, Dice(1)), slow, budgets[0])
    finish(budgets[0].attempt(lambda: analysis.best(analysis.options())))
    assert horizons(slow, 1000)[0] == horizons(Brain(), 200)[0]
