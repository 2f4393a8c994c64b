"""Sizes, line names and records, as Little Golem and trmph write them.

The readers here are quick and strict. `game.rules.record` reads a record as people paste it.
"""

from game.rules.board import MAX_SIDE, Board
from game.rules.position import Position
from game.rules.setup import MOST_PLAYERS, Setup

MIN_SIDE = 2


def line_name(board: Board, line: int) -> str:
    """A line's name: a column letter and a row number on the lattice, with the top left dot at a1.

    >>> line_name(Board(5, 5), 7)
    'f3'
    """
    x, y = board.points[line]
    return chr(ord("a") + x) + str(y + 1)


def box_name(board: Board, box: int) -> str:
    """A box's name on the same lattice. The top left box is b2."""
    x, y = board.box_point(box)
    return chr(ord("a") + x) + str(y + 1)


def line_names(board: Board, lines: tuple[int, ...]) -> str:
    """The names of some lines with nothing between them, such as "f3h9k8"."""
    return "".join([line_name(board, line) for line in lines])


def write_record(position: Position) -> str:
    """A game's record: its setup, a comma, and the names of its lines in order of play."""
    return write_setup(position.setup) + "," + line_names(position.board, position.moves)


def write_setup(setup: Setup) -> str:
    """The start of a record: the size, and each field that is not the default.

    >>> write_setup(Setup(Board(3, 5), drawn=(0, 1), score=(0, 2), turn=1))
    '3x5,drawn=b1d1,score=0-2,turn=1'
    """
    parts = [setup.board.size()]
    if setup.drawn:
        parts.append("drawn=" + line_names(setup.board, setup.drawn))
    boxes = _write_given(setup)
    if boxes:
        parts.append("boxes=" + boxes)
    if any(setup.score):
        parts.append("score=" + "-".join([str(count) for count in setup.score]))
    if setup.turn:
        parts.append("turn=" + str(setup.turn))
    if setup.players != 2:
        parts.append("players=" + str(setup.players))
    return ",".join(parts)


def _write_given(setup: Setup) -> str:
    """Each player's given boxes, with a dash between one player's and the next: "b2d2-f4"."""
    groups = []
    for player in range(setup.players):
        names = [box_name(setup.board, box) for box, owner in setup.given if owner == player]
        groups.append("".join(names))
    return "-".join(groups).rstrip("-")


def read_size(text: str) -> tuple[int, int] | None:
    """The rows and columns of a size, or None unless it is a size that the page can play.

    >>> read_size("5"), read_size(" 3 X 10"), read_size("11")
    ((5, 5), (3, 10), None)
    """
    sides = text.lower().replace("×", "x").replace(" ", "").split("x")
    allowed = [str(side) for side in range(MIN_SIDE, MAX_SIDE + 1)]
    if len(sides) <= 2 and all(side in allowed for side in sides):
        return int(sides[0]), int(sides[-1])
    return None


def named_lines(board: Board, names: str) -> tuple[int, ...]:
    """The lines whose names `line_names` wrote. Raises ValueError.

    >>> named_lines(Board(5, 5), "f3k10")
    (7, 59)
    """
    lines = []
    for x, y in _named_points(names):
        line = board.line_at(x, y)
        if line is None:
            raise ValueError("not lines of this board")
        lines.append(line)
    return tuple(lines)


def _named_points(names: str) -> list[tuple[int, int]]:
    """The lattice points of names that run together. Raises ValueError."""
    xs: list[int] = []
    row_numbers: list[int] = []
    for char in names:
        if not "0" <= char <= "9":
            xs.append(ord(char) - ord("a"))
            row_numbers.append(0)
        elif row_numbers and row_numbers[-1] < 10:  # a row number has two digits at most
            row_numbers[-1] = 10 * row_numbers[-1] + int(char)
        else:
            raise ValueError("not the names of lines")
    return [(x, row_number - 1) for x, row_number in zip(xs, row_numbers)]


def read_written(record: str) -> tuple[Setup, tuple[int, ...]]:
    """The setup and the moves of a record just as `write_record` wrote it. Raises ValueError."""
    parts = record.split(",")
    rows, cols = read_size(parts[0]) or (0, 0)  # Board refuses 0x0
    board = Board(rows, cols)
    fields = {}
    for part in parts[1:-1]:
        name, _, value = part.partition("=")
        fields[name] = value
    return _read_setup(board, fields), named_lines(board, parts[-1])


def _read_setup(board: Board, fields: dict[str, str]) -> Setup:
    players = min(int(fields.get("players", "2")), MOST_PLAYERS)
    zeros = "-".join(["0"] * players)
    score = tuple([int(count) for count in fields.get("score", zeros).split("-")])
    drawn = named_lines(board, fields.get("drawn", ""))
    given = _read_given(board, fields.get("boxes", ""))
    turn = int(fields.get("turn", "0"))
    return Setup(board, drawn, score, turn, given)


def _read_given(board: Board, text: str) -> tuple[tuple[int, int], ...]:
    """Each box with its owner, from what `_write_given` wrote."""
    given = []
    for player, names in enumerate(text.split("-")):
        for x, y in _named_points(names):
            given.append((board.box_at(x, y), player))
    return tuple(given)
