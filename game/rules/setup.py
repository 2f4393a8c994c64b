"""How a game stands before its first line."""

from game.rules.board import Board
from game.text import setups as say
from game.text.message import Refusal

NOBODY = -1  # owns the lines that were drawn before play, and the boxes that they close
MOST_PLAYERS = 4
MOST_SCORE = 100


class Setup:
    """A board with its lines, score and turn before play. Nothing changes a setup once it is made.

    `drawn` has the lines that are already there. `score` has each player's boxes, so its length is
    the number of players. `given` pairs boxes that `drawn` closes with the players shown as their
    owners, and the score includes those boxes. An impossible setup raises Refusal.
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
        self.given = tuple(sorted(given))
        self.players = len(score)
        self._check_players()
        self._check_drawn()

        self.line_owners: list[int | None] = [None] * board.line_count
        self.sides = [0] * board.box_count
        for line in drawn:
            self.line_owners[line] = NOBODY
            for box in board.boxes_of[line]:
                self.sides[box] += 1
        self.box_owners: list[int | None] = [NOBODY if sides == 4 else None for sides in self.sides]
        for box, player in given:
            self._give(box, player)

    def is_plain(self) -> bool:
        """Whether two players start on an empty board with no head start. Either may begin."""
        return self.score == (0, 0) and not self.drawn

    def key(self) -> tuple[object, ...]:
        """A value to compare setups by: it is equal when they are."""
        return self.board.rows, self.board.cols, self.drawn, self.score, self.turn, self.given

    def _check_players(self) -> None:
        if not 2 <= self.players <= MOST_PLAYERS:
            raise Refusal(say.BAD_PLAYERS(most=MOST_PLAYERS))
        if not 0 <= self.turn < self.players:
            raise Refusal(say.BAD_TURN(last=self.players - 1))
        if min(self.score) < 0 or max(self.score) > MOST_SCORE:
            raise Refusal(say.BAD_SCORE(players=self.players, most=MOST_SCORE))

    def _check_drawn(self) -> None:
        drawn = self.drawn
        if not drawn:
            return
        has_repeats = len(set(drawn)) < len(drawn)
        is_off_board = min(drawn) < 0 or max(drawn) >= self.board.line_count
        if has_repeats or is_off_board:
            raise Refusal(say.BAD_DRAWN())
        if len(drawn) == self.board.line_count:
            raise Refusal(say.ALL_DRAWN())

    def _give(self, box: int, player: int) -> None:
        """Show a player as the owner of a box, which must be closed and not yet given."""
        is_unowned = box >= 0 and self.box_owners[box] == NOBODY
        if not is_unowned or player >= self.players:
            raise Refusal(say.BAD_BOXES())
        self.box_owners[box] = player
