"""The rules: a position is a value, and drawing a line makes a new one."""

from game.rules.board import Board
from game.rules.setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


class IllegalLineError(ValueError):
    """The line is not on this board, or is already drawn."""


class Position:
    """A game after some lines. Nothing changes a position once it is made.

    `turn` is the player to move, and `score` has each player's boxes. `line_owners` and
    `box_owners` have a player for each line and each box, or None while it is open. `sides` counts
    each box's drawn sides. `previous` is the position before the last of the `moves`.

    >>> position = replay(Board(1, 2), [0, 2, 4, 5])
    >>> position.score, position.turn
    ((0, 1), 1)
    """

    def __init__(self, board: Board, setup: Setup | None = None) -> None:
        setup = setup or Setup(board)
        self.board = board
        self.setup = setup
        self.previous: Position | None = None
        self.moves: tuple[int, ...] = ()
        self.turn = setup.turn
        self.score = setup.score
        self.line_owners = setup.line_owners
        self.box_owners = setup.box_owners
        self.sides = setup.sides

    def play(self, line: int) -> "Position":
        """The position after the player to move draws a line. Raises IllegalLineError.

        A player who gives a box its fourth side claims it, and moves again.
        """
        # This is a hot path and calls are slow in MicroPython, so it is kept in one piece.
        if not self.is_open(line):
            on_board = 0 <= line < self.board.line_count
            problem = "is already drawn" if on_board else "is not on this board"
            raise IllegalLineError(f"line {line} {problem}")

        after = Position(self.board, self.setup)
        after.previous = self
        after.moves = self.moves + (line,)
        after.line_owners = self.line_owners[:]
        after.box_owners = self.box_owners[:]
        after.sides = self.sides[:]

        player = self.turn
        score = list(self.score)
        after.line_owners[line] = player
        after.turn = (player + 1) % len(score)
        for box in self.board.boxes_of[line]:
            after.sides[box] += 1
            if after.sides[box] == 4:
                after.box_owners[box] = player
                score[player] += 1
                after.turn = player
        after.score = tuple(score)
        return after

    def is_open(self, line: int) -> bool:
        """Whether the line is on the board and not yet drawn."""
        return 0 <= line < self.board.line_count and self.line_owners[line] is None

    def open_lines(self) -> list[int]:
        """The lines that are not yet drawn, which are the legal moves."""
        return [line for line, owner in enumerate(self.line_owners) if owner is None]

    def most_sides(self, line: int) -> int:
        """How many sides the fuller of the boxes beside a line has."""
        boxes = self.board.boxes_of[line]
        return max(self.sides[boxes[0]], self.sides[boxes[-1]])

    def captures(self) -> list[int]:
        """The lines that claim a box."""
        return [line for line in self.open_lines() if self.most_sides(line) == 3]

    def safe_lines(self) -> list[int]:
        """The lines that give no box its third or fourth side."""
        return [line for line in self.open_lines() if self.most_sides(line) < 2]

    def is_over(self) -> bool:
        """Whether every line is drawn."""
        return None not in self.line_owners

    def drawn_lines(self) -> tuple[int, ...]:
        """All the drawn lines: those that were there before play, and then the moves."""
        return self.setup.drawn + self.moves

    def boxes_left(self) -> int:
        """How many boxes are still to be claimed."""
        return self.box_owners.count(None)

    def lead(self, player: int) -> int:
        """How many boxes a player is ahead of the best of the others. It is negative if behind."""
        others = self.score[:player] + self.score[player + 1 :]
        return self.score[player] - max(others)

    def leaders(self) -> list[int]:
        """The players who have the most boxes."""
        most = max(self.score)
        return [player for player, boxes in enumerate(self.score) if boxes == most]

    def winner(self) -> int | None:
        """The player who has the most boxes, or None if first place is shared."""
        leaders = self.leaders()
        return leaders[0] if len(leaders) == 1 else None

    def last_turn(self) -> tuple[int, ...]:
        """The lines that the last player to draw has drawn in a row."""
        moves = self.moves
        owners = self.line_owners
        start = len(moves)
        while start and owners[moves[start - 1]] == owners[moves[-1]]:
            start -= 1
        return moves[start:]

    def last_mover(self) -> int | None:
        """The player who drew the last line, or None before the first move."""
        return self.previous.turn if self.previous else None

    def claimed(self) -> int:
        """How many boxes the last line claimed."""
        if not self.previous:
            return 0
        return sum(self.score) - sum(self.previous.score)

    def haul(self) -> int:
        """How many boxes the lines of the last turn claimed."""
        before_turn = self.after(len(self.moves) - len(self.last_turn()))
        return sum(self.score) - sum(before_turn.score)

    def after(self, count: int) -> "Position":
        """This game as it stood after its first `count` lines."""
        position = self
        while position.previous and len(position.moves) > count:
            position = position.previous
        return position


def replay(board: Board, moves: "Iterable[int]") -> Position:
    """The position after some moves on an empty board, with two players."""
    return play_from(Setup(board), moves)


def play_from(setup: Setup, moves: "Iterable[int]" = ()) -> Position:
    """The position after some moves from a setup."""
    position = Position(setup.board, setup)
    for line in moves:
        position = position.play(line)
    return position


def outcome(margin: int) -> int:
    """The result that a final margin gives: 1 for a win, 0 for a draw and -1 for a loss."""
    if margin > 0:
        return 1
    if margin < 0:
        return -1
    return 0
