"""Sizes, line names and records, as Little Golem and trmph write them."""

from game.rules.board import MAX_SIDE, Board
from game.rules.position import Position
from game.rules.setup import MOST_PLAYERS, Setup

MIN_SIDE = 2


def line_name(board: Board, line: int) -> str:
    """A column letter and a row number on the lattice, with the top left dot at a1.

    >>> line_name(Board(5, 5), 7)
    'f3'
    """
    x, y = board.points[line]
    return chr(ord("a") + x) + str(y + 1)


def box_name(board: Board, box: int) -> str:
    x, y = board.box_point(box)
    return chr(ord("a") + x) + str(y + 1)


def write_record(position: Position) -> str:
    """The setup, a comma, and the names of the lines in order of play."""
    return write_setup(position.setup) + "," + line_names(position.board, position.moves)


def write_setup(setup: Setup) -> str:
    """The size, and each field that is not the default.

    >>> write_setup(Setup(Board(3, 5), drawn=(0, 1), score=(0, 2), turn=1))
    '3x5,drawn=b1d1,score=0-2,turn=1'
    """
    fields = (
        ("drawn=", line_names(setup.board, setup.drawn)),
        ("boxes=", _given(setup)),
        ("score=", any(setup.score) and "-".join([str(boxes) for boxes in setup.score])),
        ("turn=", setup.turn),
        ("players=", setup.players != 2 and setup.players),
    )
    return ",".join([setup.board.size()] + [name + str(value) for name, value in fields if value])


def read_size(text: str) -> tuple[int, int] | None:
    """Rows and columns, if they are those of a board that can be played in the page.

    >>> read_size("5"), read_size(" 3 X 10"), read_size("11")
    ((5, 5), (3, 10), None)
    """
    sides = text.lower().replace("×", "x").replace(" ", "").split("x")
    allowed = [str(side) for side in range(MIN_SIDE, MAX_SIDE + 1)]
    if len(sides) <= 2 and all(side in allowed for side in sides):
        return int(sides[0]), int(sides[-1])
    return None


def _given(setup: Setup) -> str:
    """Each player's boxes, with dashes between."""
    owned = [[box for box, owner in setup.given if owner == each] for each in range(setup.players)]
    return "-".join(
        ["".join([box_name(setup.board, box) for box in each]) for each in owned]
    ).rstrip("-")


def line_names(board: Board, lines: tuple[int, ...]) -> str:
    return "".join([line_name(board, line) for line in lines])


def named_lines(board: Board, names: str) -> tuple[int, ...]:
    """The reverse of `line_names`. Raises ValueError.

    >>> named_lines(Board(5, 5), "f3k10")
    (7, 59)
    """
    lines = [board.line_at(x, y) for x, y in _points(names)]
    if None in lines:
        raise ValueError("not lines of this board")
    return tuple([line or 0 for line in lines])


def _points(names: str) -> list[tuple[int, int]]:
    points: list[list[int]] = []
    for char in names:
        if not "0" <= char <= "9":
            points.append([ord(char) - ord("a"), 0])
        elif points and points[-1][1] < 10:
            points[-1][1] = 10 * points[-1][1] + int(char)
        else:
            raise ValueError("not the names of lines")
    return [(x, row - 1) for x, row in points]


def read_written(record: str) -> tuple[Setup, tuple[int, ...]]:
    """The setup and the lines of a record just as `write_record` wrote it. Raises ValueError.

    It is quick and strict. game.rules.record reads one as people paste it.
    """
    parts = record.split(",")
    fields = {part.partition("=")[0]: part.partition("=")[2] for part in parts[1:-1]}
    board = Board(*read_size(parts[0]) or (0, 0))
    players = min(int(fields.get("players", "2")), MOST_PLAYERS)
    score = [int(boxes) for boxes in fields.get("score", "-".join("0" * players)).split("-")]
    drawn = named_lines(board, fields.get("drawn", ""))
    owned = enumerate(fields.get("boxes", "").split("-"))
    given = [(board.box_at(*point), player) for player, names in owned for point in _points(names)]
    setup = Setup(board, drawn, tuple(score), int(fields.get("turn", "0")), tuple(given))
    return setup, named_lines(board, parts[-1])
