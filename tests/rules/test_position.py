import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.board import Board
from game.rules.notation import line_name, write_record
from game.rules.position import IllegalLineError, Position, replay
from tests import naive


@st.composite
def games(draw):
    board = Board(draw(st.integers(1, 7)), draw(st.integers(1, 7)))
    order = draw(st.permutations(range(board.line_count)))
    return board, order[: draw(st.integers(0, len(order)))]


@given(games())
def test_turn_and_owners_match_the_naive_rules(game):
    board, moves = game
    position = replay(board, moves)
    turn, owners = naive.play(board.rows, board.cols, moves)
    assert (position.turn, position.box_owners) == (turn, owners)
    assert position.score == (owners.count(0), owners.count(1))
    assert position.is_over() == (None not in owners)


@given(games())
def test_earlier_positions_never_change(game):
    board, moves = game
    half = len(moves) // 2
    kept, fresh = replay(board, moves).after(half), replay(board, moves[:half])
    for name in ("moves", "turn", "score", "line_owners", "box_owners", "sides"):
        assert getattr(kept, name) == getattr(fresh, name)


@pytest.mark.parametrize("seed", range(40))
def test_games_match_open_spiel(seed):
    pyspiel = pytest.importorskip("pyspiel")
    rng = random.Random(seed)
    rows, cols = rng.randint(1, 7), rng.randint(1, 7)
    terms = {"num_rows": rows, "num_cols": cols, "utility_margin": True}
    theirs = pyspiel.load_game("dots_and_boxes", terms).new_initial_state()
    ours = Position(Board(rows, cols))
    while not theirs.is_terminal():
        assert (ours.turn, ours.open_lines()) == (theirs.current_player(), theirs.legal_actions())
        line = rng.choice(ours.open_lines())
        theirs.apply_action(line)
        ours = ours.play(line)
    assert ours.is_over()
    assert theirs.returns()[0] == ours.lead(0)


def test_one_line_can_close_two_boxes_and_the_whole_turn_is_remembered():
    position = replay(Board(1, 3), [0, 1, 3, 4, 6, 8, 7, 2])
    assert (position.score, position.turn, position.last_turn()) == ((2, 0), 1, (7, 2))


def test_a_level_score_has_no_winner():
    position = replay(Board(1, 2), [0, 2, 4, 5, 1, 3, 6])
    assert position.winner() == 1
    level = replay(Board(1, 2), [0, 2, 5, 1, 4, 3, 6])
    assert (level.score, level.winner()) == ((1, 1), None)


@pytest.mark.parametrize(("line", "cause"), [(0, "already drawn"), (12, "not on"), (-1, "not on")])
def test_illegal_lines_are_refused(line, cause):
    with pytest.raises(IllegalLineError, match=cause):
        replay(Board(2, 2), [0, line])


@pytest.mark.parametrize("shape", [(0, 3), (3, 8), (-1, -1)])
def test_boards_past_the_limits_are_refused(shape):
    with pytest.raises(ValueError, match="1 to 7"):
        Board(*shape)


def test_names_follow_little_golem():
    assert [line_name(Board(2, 2), line) for line in (0, 6, 5)] == ["b1", "a2", "d5"]
    assert write_record(replay(Board(5, 5), [7, 23, 53])) == "5,f3h9k8"
