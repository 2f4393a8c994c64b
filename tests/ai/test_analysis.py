"""Every reduction that the searches make, against trying all orders of play."""

import functools
import itertools
import random

import pytest

from game.ai.analysis import Analysis, Brain, bounds
from game.ai.budget import Budget, finish, unlimited
from game.ai.dice import Dice
from game.ai.network.features import Features
from game.ai.solver import nimstring, search
from game.ai.solver.chains import chains_of
from game.ai.solver.endgames import endgame_value, without_pairs
from game.ai.solver.graph import graph_of, move_of
from game.ai.solver.packing import LENGTH, LOOP
from game.ai.solver.scratch_board import scratch_of
from game.rules.board import Board
from game.rules.position import Position, play_from, replay
from game.rules.setup import Setup
from tests import naive
from tests.games import BRAIN, late_position
from tools.lab.positions import with_safe_lines
from tools.lab.quiz import cases

pytestmark = pytest.mark.slow

SEEDS = range(240)


@functools.cache
def sample(seed):
    return late_position(seed, 9 + seed % 6)


def analysed(position, brain=BRAIN):
    return Analysis(position, brain, unlimited())


def test_the_samples_hold_every_hard_case():
    scratches = [scratch_of(sample(seed)) for seed in SEEDS]
    chains = [chains_of(scratch) for scratch in scratches]
    assert sum(any(chain.is_loop for chain in found) for found in chains) >= 5
    returning = [
        [c for c in found if c.ends[0] == c.ends[1] >= 0 and not c.is_loop] for found in chains
    ]
    assert sum(map(bool, returning)) >= 5
    assert sum(len(scratch.capturable()) >= 3 for scratch in scratches) >= 20
    assert sum(any(len(gaps) == 4 for gaps in scratch.gaps) for scratch in scratches) >= 5


@pytest.mark.parametrize("start", range(4))
def test_every_line_has_its_brute_force_margin(start):
    for seed in SEEDS[start::4]:
        analysis, truth = analysed(sample(seed)), naive.margins(sample(seed))
        assert {line: analysis.margin(analysis.option(line)) for line in truth} == truth, seed
        assert analysis.best(analysis.options()).low == max(truth.values()), seed


@pytest.mark.parametrize("shape", [(8, 8), (10, 10), (2, 10), (10, 7)])
def test_large_boards_endings_match_brute_force_with_any_score(shape):
    for seed in range(25):
        late = late_position(seed, 13, [shape])
        position = play_from(Setup(late.board, late.moves, (seed % 4, seed % 7), seed % 2))
        analysis, truth = analysed(position), naive.margins(position)
        assert {line: analysis.margin(analysis.option(line)) for line in truth} == truth, seed


def test_chains_as_long_as_the_largest_board():
    """A snake through all the rows but the last, which is one chain more."""
    board = Board(10, 10)
    turns = [board.line_at(19 if row % 2 else 1, 2 * row) for row in range(1, 9)]
    walls = [line for line in range(board.horizontals) if line not in turns]
    ends = [board.line_at(x, y) for x in (0, 20) for y in range(1, 18, 2)]
    ends = [line for line in ends if board.points[line] not in ((0, 1), (20, 17))]
    analysis = analysed(play_from(Setup(board, tuple(walls + ends))))
    assert sorted(len(chain.boxes) for chain in chains_of(analysis.scratch)) == [10, 90]
    assert analysis.best(analysis.options()).low == 2 - 98


def test_nimstring_matches_brute_force():
    for seed in range(150):
        position = late_position(seed, 12 + seed % 4, ((3, 3), (2, 3), (2, 4), (3, 4)))
        analysis, truth = analysed(position), naive.nimstring_wins(position)
        for line, wins in truth.items():
            option = analysis.option(line)
            if any(option.scratch.gaps):  # the two games end differently
                assert analysis.wins_control(option) == wins, (seed, line)


def test_nimstring_is_right_on_large_boards_where_joints_have_several_long_arms():
    def plainly_wins(graph, known):
        key = graph.key, graph.check, tuple(sorted(graph.components))
        if key not in known:
            moves = [*Features(graph).short_moves(), *[c for c in graph.components if c < 3]]
            known[key] = any(not plainly_wins(graph.without(move), known) for move in moves)
        return known[key]

    anchored = 0
    for seed in range(100):
        rng = random.Random(seed)
        graph = analysed(with_safe_lines(7, 6, Dice(seed))).graph
        while len(moves := sorted(Features(graph).short_moves())) > 11:
            graph = graph.without(rng.choice(moves))
        long_arms = [sum(arm & LENGTH >= 3 for arm in arms) for arms in graph.arms]
        anchored += max(long_arms) >= 2
        assert BRAIN.nimstring.mover_wins(graph, unlimited()) == plainly_wins(graph, {}), seed
    assert anchored > 50


@pytest.mark.parametrize("case", cases("3x3", "4x4-open20", "5x5-open30", "6x6-open32")[::2])
def test_larger_positions_match_the_oracle(case):
    analysis = analysed(case.position)
    found = {line: analysis.margin(analysis.option(line)) for line in case.margins}
    assert found == case.margins


@pytest.mark.parametrize(("side", "value"), [(2, 2), (3, -3)])
def test_the_published_values_of_empty_boards(side, value):
    analysis = analysed(Position(Board(side, side)))
    assert analysis.best(analysis.options()).low == value


@functools.cache
def played_out(pieces):
    """Open any piece; the opponent takes it all or, if it is long, keeps control."""
    values = []
    for at, piece in enumerate(pieces):
        rest, size = played_out(pieces[:at] + pieces[at + 1 :]), piece % LOOP
        kept = [size - (8 if piece > LOOP else 4) - rest] if size > 2 else []
        values.append(-max([size + rest, *kept]))
    return max(values, default=0)


def test_the_closed_form_for_endings():
    kinds = (1, 2, 3, 4, 5, 6, 9, LOOP + 4, LOOP + 6, LOOP + 8, LOOP + 10)
    for count in range(8):
        for pieces in itertools.combinations_with_replacement(kinds, count):
            assert (
                endgame_value(pieces) == endgame_value(without_pairs(pieces)) == played_out(pieces)
            )


def test_bounds_hold_and_only_tighten_when_thinking_is_cut_short():
    for case in cases("5x5-open34")[:6]:
        analysis, widths = Analysis(case.position, Brain(), Budget(0)), []
        while not widths or widths[-1]:
            analysis.budget = Budget(20)
            finish(analysis.budget.attempt(lambda a=analysis: a.best(a.options())))
            options = [analysis.option(line) for line in analysis.lines]
            assert all(o.low <= case.margins[o.line] <= o.high for o in options)
            widths.append(bounds(options)[1] - bounds(options)[0])
        assert widths == sorted(widths, reverse=True)
        assert len(widths) > 1


def test_answers_survive_tiny_tables(monkeypatch):
    for module in (search, nimstring):
        monkeypatch.setattr(module, "SLOTS", 64)
        monkeypatch.setattr(module, "MAX_CUTS", 20)
    brain = Brain()
    for case in cases("3x3"):
        small, large = analysed(case.position, brain), analysed(case.position)
        assert small.best(small.options()).low == max(case.margins.values())
        control = [list(map(each.wins_control, each.options())) for each in (small, large)]
        assert control[0] == control[1]
    assert brain.solver.joints.cut_count < 2000


def test_a_graph_without_a_chain_is_the_graph_of_what_is_left_on_the_board():
    def facts(graph):
        arms = [sorted(each) for each in graph.arms]
        return arms, sorted(graph.components), graph.boxes, graph.key, graph.check

    for seed in SEEDS:
        scratch = scratch_of(late_position(seed, 8 + seed % 30))
        scratch.take_all()
        graph = graph_of(scratch)
        for chain in chains_of(scratch):
            left = scratch.copy()
            left.draw(chain.opening())
            left.take_all()
            assert facts(graph.without(move_of(chain))) == facts(graph_of(left))
        assert facts(graph) == facts(graph_of(scratch))


def test_a_graphs_key_ignores_where_its_chains_run():
    corner = [graph_of(scratch_of(replay(Board(3, 3), [line]))) for line in (0, 12, 1)]
    assert corner[0].key == corner[1].key != corner[2].key
