"""How a game ended. An unfinished one has no outcome."""


class Outcome:
    """A value. The game was played out, unless a player `resigned`.

    >>> Outcome((2, 2)).winner, Outcome((3, 1), resigned=0).winner
    (None, 1)
    """

    def __init__(self, score: tuple[int, ...], resigned: int | None = None) -> None:
        self.score = score
        self.resigned = resigned
        players = [player for player in range(len(score)) if player != resigned]
        most = max([score[player] for player in players])
        self.leaders = [player for player in players if score[player] == most]
        self.winner = self.leaders[0] if len(self.leaders) == 1 else None
