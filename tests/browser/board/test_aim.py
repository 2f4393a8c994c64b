import math

from hypothesis import given
from hypothesis import strategies as st

from game.browser.board.aim import Press, nearest_line, step
from game.rules.board import Board

BOARD = Board(6, 6)
PIXEL = 0.04


def distance(line, point):
    x, y = BOARD.points[line]
    along, across = (point[0] - x, point[1] - y) if x % 2 else (point[1] - y, point[0] - x)
    return math.hypot(max(0, abs(along) - 1), across)


@given(st.tuples(st.floats(-0.6, 12.6), st.floats(-0.6, 12.6)))
def test_no_line_is_nearer_than_the_nearest(point):
    least = min(distance(line, point) for line in range(BOARD.line_count))
    assert math.isclose(distance(nearest_line(BOARD, point), point), least, abs_tol=1e-9)


def test_a_wobble_over_a_border_keeps_the_pressed_line():
    assert Press(BOARD, (0.5, 0.45), PIXEL, False).line_at((0.45, 0.55)) == 0


def test_a_finger_that_wanders_and_returns_draws_nothing():
    press = Press(BOARD, (1, 0), PIXEL, False)
    assert press.line_at((1, 3)) is None
    assert press.line_at((1, 0)) is None


def test_only_a_drag_to_the_next_dot_draws():
    ends = [(4.2, 2.1), (2, 3.8), (4, 4), (6, 2), (3, 2)]
    assert [Press(BOARD, (2.1, 1.9), PIXEL, True).line_at(end) for end in ends] == [
        7,
        50,
        None,
        None,
        None,
    ]


def test_arrows_reach_every_line_from_every_line():
    board = Board(3, 3)
    for start in range(board.line_count):
        reached = [start]
        for line in reached:
            keys = ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight")
            reached += {step(board, line, key) for key in keys} - set(reached)
        assert len(reached) == board.line_count
