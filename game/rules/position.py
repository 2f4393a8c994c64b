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

    >>> position = replay(Board(1, 2), [0, 2, 4, 5])
    >>> position.score, position.turn
    ((0, 1), 1)
    """

    def __init__(self, board: Board, setup: Setup | None = None) -> None:
        self.board = board
        self.setup = setup = setup or Setup(board)
        self.previous: Position | None = None
        self.moves: tuple[int, ...] = ()
        self.turn = setup.turn
        self.score = setup.score
        self.line_owners = setup.line_owners
        self.box_owners = setup.box_owners
        self.sides = setup.sides

    def play(self, line: int) -> "Position":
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
        after.line_owners[line] = self.turn
        score = list(self.score)
        after.turn = (self.turn + 1) % len(score)
        for box in self.board.boxes_of[line]:
            after.sides[box] += 1
            if after.sides[box] == 4:
                after.box_owners[box] = after.turn = self.turn
                score[self.turn] += 1
        after.score = tuple(score)
        return after

    def is_open(self, line: int) -> bool:
        return 0 <= line < self.board.line_count and self.line_owners[line] is None

    def open_lines(self) -> list[int]:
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
        return None not in self.line_owners

    def drawn_lines(self) -> tuple[int, ...]:
        """Before play, and in it."""
        return self.setup.drawn + self.moves

    def boxes_left(self) -> int:
        return self.box_owners.count(None)

    def lead(self, player: int) -> int:
        """Over the best of the others."""
        return self.score[player] - max(self.score[:player] + self.score[player + 1 :])

    def leaders(self) -> list[int]:
        return [player for player, boxes in enumerate(self.score) if boxes == max(self.score)]

    def winner(self) -> int | None:
        """Who has the most boxes; None when first place is shared."""
        leaders = self.leaders()
        return leaders[0] if len(leaders) == 1 else None

    def last_turn(self) -> tuple[int, ...]:
        """The lines that the last player to draw has drawn in a row."""
        moves, owners = self.moves, self.line_owners
        start = len(moves)
        while start and owners[moves[start - 1]] == owners[moves[-1]]:
            start -= 1
        return moves[start:]

    def last_mover(self) -> int | None:
        return self.previous.turn if self.previous else None

    def claimed(self) -> int:
        """How many boxes the last line claimed."""
        return sum(self.score) - sum(self.previous.score) if self.previous else 0

    def haul(self) -> int:
        """How many boxes the lines of the last turn claimed."""
        return sum(self.score) - sum(self.after(len(self.moves) - len(self.last_turn())).score)

    def after(self, count: int) -> "Position":
        """This game as it stood after its first `count` lines."""
        position = self
        while position.previous and len(position.moves) > count:
            position = position.previous
        return position


def replay(board: Board, moves: "Iterable[int]") -> Position:
    return play_from(Setup(board), moves)


def play_from(setup: Setup, moves: "Iterable[int]" = ()) -> Position:
    position = Position(setup.board, setup)
    for line in moves:
        position = position.play(line)
    return position


def outcome(margin: int) -> int:
    """1 for a win, 0 for a draw and -1 for a loss."""
    return (margin > 0) - (margin < 0)
