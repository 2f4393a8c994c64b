"""The score of a series, worked out from its games. Each game names the one before it.

A game also holds the score as it stood when it began. That stands in for earlier games which are
not at hand, because they were deleted or are on a friend's device.
"""

from game.app.documents.document import Document
from game.app.storage.library import Library

LOOK_BACK = 8  # Reading a game replays it, so those before the last few are taken as settled.


def series_score(game: Document, library: Library) -> tuple[int, ...]:
    """The games that each seat has won in the series, this one included if it is over."""
    games = [game]
    while len(games) <= LOOK_BACK:
        previous = library.find(games[0].previous)
        if not previous or len(previous.spec.seats) != len(game.spec.seats):
            break
        games.insert(0, previous)
    wins = list(games[0].earlier_wins or [0] * len(game.spec.seats))
    for number, each in enumerate(games):
        if number > 0:
            wins = reseated(wins, each.previous_seats)
        outcome = each.outcome()
        if outcome and outcome.winner is not None:
            wins[outcome.winner] += 1
    return tuple(wins)


def reseated(numbers: list[int], previous_seats: tuple[int, ...]) -> list[int]:
    """Each player's number, in the order of their new seats.

    >>> reseated([2, 1], (1, 0)), reseated([2, 1], ())
    ([1, 2], [2, 1])
    """
    if sorted(previous_seats) != list(range(len(numbers))):
        return numbers
    return [numbers[seat] for seat in previous_seats]
