"""The earlier games between the same players."""

from game.app.documents.outcome import Outcome


class Ending:
    """How the game before a rematch by link ended, for a friend who may not have seen it.

    `lines` are its last ones, from the first that some player by link did not see drawn.
    """

    def __init__(self, game: str, outcome: Outcome, lines: tuple[int, ...]) -> None:
        self.game = game  # its id
        self.outcome = outcome
        self.lines = lines


class Series:
    """A value. `wins` has a count for each seat."""

    def __init__(self, wins: tuple[int, ...], last: Ending | None = None) -> None:
        self.wins = wins
        self.last = last

    def tally(self, outcome: Outcome | None) -> tuple[int, ...]:
        """The wins, with that of a game that has ended so."""
        winner = outcome.winner if outcome else None
        return tuple([wins + (player == winner) for player, wins in enumerate(self.wins)])
