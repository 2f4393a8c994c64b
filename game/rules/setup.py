"""How a game stands before its first line."""

from game.rules.board import Board
from game.text import setups as say
from game.text.message import Refusal

NOBODY = -1  # owns the lines that were drawn before play, and the boxes that they close
MOST_PLAYERS = 4
MOST_SCORE = 100


class Setup:
    """A value. `score` has each player's boxes, so its length is the number of players.

    `given` pairs closed boxes with the players shown as their owners. The score includes them.
    """

    def __init__(
        self,
        board: Board,
        drawn: tuple[int, ...] = (),
        score: tuple[int, ...] = (0, 0),
        turn: int = 0,
        given: tuple[tuple[int, int], ...] = (),
    ) -> None:
        self.board = board
        self.drawn = tuple(sorted(drawn))
        self.score = score
        self.turn = turn
        self.players = len(score)
        self._check()
        self.line_owners: list[int | None] = [None] * board.line_count
        self.sides = [0] * board.box_count
        for line in drawn:
            self.line_owners[line] = NOBODY
            for box in board.boxes_of[line]:
                self.sides[box] += 1
        self.box_owners: list[int | None] = [NOBODY if n == 4 else None for n in self.sides]
        self.given = tuple(sorted(given))
        for box, player in given:
            if box < 0 or self.box_owners[box] != NOBODY or player >= self.players:
                raise Refusal(say.BAD_BOXES())
            self.box_owners[box] = player

    def is_plain(self) -> bool:
        """Two players, an empty board and no head start. Either player may begin."""
        return self.score == (0, 0) and not self.drawn

    def key(self) -> tuple[object, ...]:
        """Equal for equal setups."""
        return self.board.rows, self.board.cols, self.drawn, self.score, self.turn, self.given

    def _check(self) -> None:
        drawn, line_count = self.drawn, self.board.line_count
        if not 2 <= self.players <= MOST_PLAYERS:
            raise Refusal(say.BAD_PLAYERS(most=MOST_PLAYERS))
        if not 0 <= self.turn < self.players:
            raise Refusal(say.BAD_TURN(last=self.players - 1))
        if min(self.score) < 0 or max(self.score) > MOST_SCORE:
            raise Refusal(say.BAD_SCORE(players=self.players, most=MOST_SCORE))
        if len(set(drawn)) < len(drawn) or (drawn and (drawn[0] < 0 or drawn[-1] >= line_count)):
            raise Refusal(say.BAD_DRAWN())
        if len(drawn) == line_count:
            raise Refusal(say.ALL_DRAWN())
