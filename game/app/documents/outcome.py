"""How a game ended. An unfinished game has no outcome."""

from game.app.value import Value


class Outcome(Value):
    """The final score, and the player who resigned if the game was not played out.

    >>> Outcome((2, 2)).winner, Outcome((3, 1), resigned=0).winner
    (None, 1)
    """

    def __init__(self, score: tuple[int, ...], resigned: int | None = None) -> None:
        self.score = score
        self.resigned = resigned
        players = [player for player in range(len(score)) if player != resigned]
        best = max([score[player] for player in players])
        self.leaders = [player for player in players if score[player] == best]
        self.winner = self.leaders[0] if len(self.leaders) == 1 else None


class Ending(Value):
    """How the game before a rematch by link ended, for a friend who may not have seen it.

    `lines` are that game's last ones, from the first that some player by link did not see drawn.
    """

    def __init__(self, game_id: str, outcome: Outcome, lines: tuple[int, ...]) -> None:
        self.game_id = game_id
        self.outcome = outcome
        self.lines = lines
