"""Each rule that a lesson states, against the solver, in endgames that no lesson shows."""

import random

import pytest

from game.app.coach.chains import chains_in
from game.content.chapters import CHAPTERS
from game.rules.board import Board
from game.rules.notation import named_lines
from game.rules.position import Position
from game.rules.record import read_record
from tests import naive
from tools.bench.path import play_chapter
from tools.lab.oracle import oracle


def without_safe_lines(position, rng):
    while safe := position.safe_lines():
        position = position.play(rng.choice(safe))
    return position


def endgames(rows, cols, count):
    """Positions with no safe line, in which every box is in a plain chain or loop."""
    rng = random.Random(rows * 10 + cols)
    while count:
        position = without_safe_lines(Position(Board(rows, cols)), rng)
        if set(position.sides) == {2}:
            count -= 1
            yield position


def lines_of(position, chain):
    boxes_of = position.board.boxes_of
    return [line for line in position.open_lines() if set(boxes_of[line]) <= set(chain.boxes)]


def choices(true_margins):
    """For each chain or loop: the price of leaving it, the chains to come, and what that gains."""
    for position in [*endgames(3, 3, 40), *endgames(3, 4, 150)]:
        chains = chains_in(position)
        for chain in chains:
            price = 4 if chain.is_loop else 2
            ends = [n for n in lines_of(position, chain) if len(position.board.boxes_of[n]) == 1]
            if len(chain.boxes) < price:
                continue
            opened = position.play((ends or lines_of(position, chain))[0])
            for _ in range(len(chain.boxes) - price):
                opened = opened.play(opened.captures()[0])
            margins = true_margins(opened)
            (leaving,) = set(lines_of(opened, chain)) - set(opened.captures())
            others = [other for other in chains if other is not chain]
            yield price, others, margins[leaving] - margins[opened.captures()[0]]


@pytest.mark.parametrize(("rows", "cols"), [(2, 3), (2, 4), (3, 3), (2, 5), (3, 4)])
def test_whoever_starts_has_control_when_dots_and_long_chains_make_an_even_total(rows, cols):
    totals = set()
    for position in endgames(rows, cols, 25):
        long_ones = [chain for chain in chains_in(position) if len(chain.boxes) >= 3]
        if not long_ones:
            continue
        total = (rows + 1) * (cols + 1) + sum(not chain.is_loop for chain in long_ones)
        # Whoever cannot move loses nimstring, and that is the player who took the last box.
        has_control = any(naive.nimstring_wins(position).values())
        assert (has_control == (position.turn == 0)) == (total % 2 == 0)
        totals.add(total % 2)
    assert totals == {0, 1}


def test_when_to_leave_boxes(true_margins):
    seen = set()
    for price, others, gain in choices(true_margins):
        lengths = [len(chain.boxes) for chain in others]
        if len(others) == 1 and not others[0].is_loop and lengths[0] > price:
            seen.add(f"leave {price}")
            assert gain > 0
        if price == 2 and sum(length < 3 for length in lengths) % 2:
            seen.add("take before an odd number of short chains")
            assert gain <= 0
    assert len(seen) == 3


def test_the_middle_of_a_chain_of_two_is_never_worse_than_its_end(true_margins):
    gains = set()
    for position in endgames(3, 4, 60):
        margins = true_margins(position)
        for chain in chains_in(position):
            if len(chain.boxes) == 2:
                lines = lines_of(position, chain)
                *ends, middle = sorted(lines, key=lambda n: len(position.board.boxes_of[n]))
                gains |= {margins[middle] - margins[end] for end in ends}
    assert min(gains) == 0 < max(gains)


def test_the_shortest_chain_and_the_last_safe_line_are_good_rules_of_thumb(true_margins):
    is_best = []
    is_lost = []
    for position in endgames(3, 4, 100):
        margins = true_margins(position)
        shortest = min(chains_in(position), key=lambda chain: len(chain.boxes))
        is_best.append(max(map(margins.get, lines_of(position, shortest))) == max(margins.values()))
        is_lost.append(max(margins.values()) < 0)
    assert sum(is_best) >= 90
    assert sum(is_lost) >= 40


def test_a_windmill_leaves_room_for_one_long_chain_at_most():
    rng = random.Random(1)
    start = read_record("3,")
    for line in named_lines(start.board, "c2f3e6b5"):
        start = start.play(line)
    for _ in range(200):
        chains = chains_in(without_safe_lines(start, rng))
        assert all(4 in chain.boxes for chain in chains if len(chain.boxes) >= 3)


def test_the_last_matches_are_won_by_perfect_play_from_the_players_seat():
    solvable = [chapter for chapter in CHAPTERS if chapter.side == 3]
    assert solvable[-1] is CHAPTERS[-1]
    with oracle() as solve:
        for chapter in solvable:
            _, first_players_margin = solve(Position(Board(chapter.side, chapter.side)))
            assert (first_players_margin > 0) == (chapter.seat == 0)
            assert first_players_margin != 0


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_a_learner_with_the_ideas_so_far_wins_the_match(number):
    """`bench path` plays more games, and the slower chapters too."""
    assert play_chapter(number, 40).share() >= 0.6
