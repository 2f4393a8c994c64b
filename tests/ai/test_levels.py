import random

import pytest

from game.ai.analysis import Analysis, Brain
from game.ai.budget import Budget, finish, unlimited
from game.ai.crafty import crafty
from game.ai.dice import Dice
from game.ai.expert import expert
from game.ai.levels import LEVELS
from game.ai.master import master
from game.ai.simple import SIMPLE_LEVELS, careful, casual, classic, easy
from game.ai.strategy.book import BOOK_LINES, book_lines
from game.ai.strategy.ponder import ponder
from game.ai.tactician import tactician
from game.ai.veteran import veteran
from game.content.puzzles import SET_NAMED
from game.rules.board import Board
from game.rules.position import Position, replay
from game.rules.record import read_record
from tests import naive
from tests.games import BRAIN, THREE_AND_SIX, late_position, think
from tools.bench.search import search_nodes
from tools.lab.positions import with_safe_lines
from tools.lab.quiz import cases
from tools.lab.runtimes import service

pytestmark = pytest.mark.slow

PLAYERS = {
    level.__name__: lambda position, seed=1, level=level: level(position, Dice(seed))
    for level in (*SIMPLE_LEVELS.values(), crafty)
} | {
    job.__name__: lambda position, seed=1, job=job: think(job, position, seed=seed)
    for job in (expert, veteran, tactician, master)
}


def greedy_haul(position):
    start = sum(position.score)
    while captures := position.captures():
        position = position.play(captures[0])
    return sum(position.score) - start


def test_easy_and_classic_keep_their_habits():
    for seed in range(300):
        position = late_position(seed, 4 + seed % 18)
        lazy, line = easy(position, Dice(seed)), classic(position, Dice(seed))
        assert lazy in (position.captures() or position.open_lines())
        if position.captures() or position.safe_lines():
            assert line in (position.captures() or position.safe_lines())
        else:
            gifts = {n: greedy_haul(position.play(n)) for n in position.open_lines()}
            assert gifts[line] == min(gifts.values())


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_refuses_a_free_box(level):
    """A lone box that leads on to no other."""
    tried = 0
    for seed in range(900):
        position = late_position(seed, 8 + seed % 10)
        if any(not position.play(line).captures() for line in position.captures()):
            tried += 1
            assert position.play(PLAYERS[level](position, seed)).claimed(), seed
    assert tried > 20


def test_casual_slips_only_on_the_box_that_it_overlooks():
    position = read_record("3,b3a4")  # the box at b4 has two sides
    gifts = {
        line
        for seed in range(300)
        if position.play(line := casual(position, Dice(seed))).captures()
    }
    assert gifts == set()
    position = read_record("3,b5a4")
    gifts = {
        line
        for seed in range(300)
        if position.play(line := casual(position, Dice(seed))).captures()
    }
    assert gifts == {3}  # its top, which is under the box that Casual checks


def test_careful_opens_any_long_chain_where_classic_counts():
    position = read_record("3,e2f5b1a4b5d3d5f1d7g4a2b7f7")
    for level, wanted in ((careful, {3, 6}), (classic, {3})):
        lines = {level(position, Dice(seed)) for seed in range(40)}
        assert {greedy_haul(position.play(line)) for line in lines} == wanted


def test_crafty_takes_all_of_a_loop():
    position = read_record("4,h5f7f5d9d7f3a2i2h7i8b5f1a8a6d5a4b1b9i4h1f9d1d3g2e2c2")
    while position.captures():
        position = position.play(crafty(position, Dice(1)))
    assert position.score == (8, 0)


@pytest.mark.parametrize("level", LEVELS)
def test_levels_vary_by_seed_and_repeat_with_one(level):
    start = Position(Board(5, 5))
    lines = [PLAYERS[level](start, seed) for seed in range(20)]
    assert len(set(lines)) >= 10
    assert lines == [PLAYERS[level](start, seed) for seed in range(20)]


@pytest.mark.parametrize(
    ("level", "score"),
    [(level, (3, 6) if level in SIMPLE_LEVELS else (7, 2)) for level in LEVELS[3:]],
)
def test_the_double_cross(level, score):
    position = THREE_AND_SIX
    while not position.is_over():
        position = position.play(PLAYERS["expert" if position.turn else level](position))
    assert position.score == score


@pytest.mark.parametrize("job", [expert, veteran, tactician, master])
@pytest.mark.parametrize("shape", [(1, 1), (1, 7), (7, 1), (2, 5), (10, 10)])
def test_any_rectangle_is_played_to_the_end_with_little_time(job, shape):
    position = Position(Board(*shape))
    while not position.is_over():
        position = position.play(think(job, position, ms=1 + len(position.moves) % 3 * 20))
    assert sum(position.score) == shape[0] * shape[1]


def test_veteran_never_sacrifices_even_where_only_that_wins():
    for puzzle in SET_NAMED["sacrifice"][:10]:
        position = read_record(puzzle.record)
        assert think(veteran, position) in position.safe_lines()
        assert think(master, position) not in position.safe_lines()


def test_tactician_sacrifices_and_thinks_no_longer_for_being_given_more_time():
    puzzles = SET_NAMED["sacrifice"][:10]
    positions = [read_record(puzzle.record) for puzzle in puzzles]
    assert sum(think(tactician, each) not in each.safe_lines() for each in positions) >= 8
    analysis = Analysis(with_safe_lines(5, 24, Dice(1)), Brain(), Budget(60_000))
    finish(tactician(analysis, Dice(1)))
    assert 1000 < analysis.budget.nodes < 3000


def test_expert_is_exact_once_the_safe_lines_are_gone():
    positions = [p for seed in range(150) if not (p := late_position(seed, 12)).safe_lines()]
    assert len(positions) > 50
    for position in positions:
        truth = naive.margins(position)
        assert truth[think(expert, position)] == max(truth.values())


def test_master_gives_up_no_box_unless_it_is_lost_with_room_for_a_trick():
    results = []
    for seed in range(300):
        position = late_position(seed, 8 + seed % 5)
        truth = naive.margins(position)
        best = max(truth.values())
        if best >= 0 or not position.safe_lines():
            assert truth[think(master, position)] == best, seed
            results.append(best)
    assert min(sum(best < 0 for best in results), sum(best > 0 for best in results)) >= 10


@pytest.mark.parametrize("case", cases("4x4-open24", "5x5-open32", "6x6-open42")[::3])
def test_master_finds_the_deciding_line(case):
    assert case.is_kept_by(think(master, case.position))


def test_the_benchs_search_visits_the_same_nodes():
    """A change that is meant to alter the search puts its new count here."""
    with service("cpython") as ask:
        assert search_nodes(ask) == 139_000


def best_of(margins):
    return sorted(line for line in margins if margins[line] == max(margins.values()))


def test_master_is_perfect_on_3x3_from_the_first_line(true_margins):
    for seed in range(12):
        position, rng = Position(Board(3, 3)), random.Random(seed)
        while not position.is_over():
            if position.turn == seed % 2:
                line = think(master, position, seed=seed)
                assert line in best_of(true_margins(position))
            else:
                line = rng.choice(position.captures() or position.open_lines())
            position = position.play(line)


def test_the_book_holds_exactly_the_best_lines(true_margins):
    rng = random.Random(1)
    for _ in range(25):
        position = replay(Board(3, 3), rng.sample(range(24), rng.randint(0, BOOK_LINES)))
        assert book_lines(position) == best_of(true_margins(position))


def share_of_winning_replies(position):
    analysis = Analysis(position, BRAIN, unlimited())
    safe = [option for option in analysis.options() if not option.gift]
    return sum(analysis.reaches(option, 1) for option in safe) / len(safe)


def test_a_lost_master_leaves_the_fewest_safe_wins():
    tried = 0
    for seed in range(60):
        position = with_safe_lines(5, 7, Dice(seed))
        analysis = Analysis(position, BRAIN, unlimited())
        afters = [after for n in position.safe_lines() if (after := position.play(n)).safe_lines()]
        if analysis.find(0, analysis.options()) or not afters:
            continue
        chosen = position.play(think(master, position, ms=5000))
        if not chosen.captures() and chosen.safe_lines():
            tried += 1
            assert share_of_winning_replies(chosen) == min(map(share_of_winning_replies, afters))
    assert tried >= 3


def test_a_drawn_master_keeps_the_draw_and_leaves_the_fewest_ways_to_hold_it():
    def holding(position):
        analysis = Analysis(position, BRAIN, unlimited())
        safe = [option for option in analysis.options() if not option.gift]
        return sum(analysis.reaches(option, 0) for option in safe) / len(safe)

    tried = 0
    for seed in range(120):
        position = with_safe_lines(4, 7, Dice(seed))
        analysis = Analysis(position, BRAIN, unlimited())
        if analysis.best(analysis.options()).low == 0:
            drawing = [n for n in position.open_lines() if analysis.reaches(analysis.option(n), 0)]
            chosen = think(master, position, ms=5000)
            assert chosen in drawing
            quiet = [n for n in position.safe_lines() if position.play(n).safe_lines()]
            if chosen in quiet:
                shares = {n: holding(position.play(n)) for n in quiet if n in drawing}
                assert shares[chosen] == min(shares.values())
                tried += len(set(shares.values())) > 1
    assert tried >= 3


def test_an_obvious_line_takes_no_thought():
    analysis = Analysis(read_record("5,b1a2b3"), BRAIN, Budget(1000))
    assert finish(master(analysis, Dice(1))) == 31
    assert analysis.budget.nodes == 0


def test_pondering_makes_the_reply_cheaper():
    position, nodes = with_safe_lines(5, 11, Dice(4)), []
    for ms in (0, 4000):
        brain = Brain()
        finish(ponder(Analysis(position, brain, Budget(ms)), Dice(1)))
        reply = Analysis(position.play(position.safe_lines()[0]), brain, unlimited())
        reply.find(1, reply.options())
        nodes.append(reply.budget.nodes)
    assert nodes[1] < nodes[0]
