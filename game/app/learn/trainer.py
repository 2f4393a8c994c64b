"""The player's rating and themes, and the puzzle that should come next."""

from game.ai.dice import Dice
from game.app.learn.glicko import Rating
from game.app.loader import Loader
from game.app.storage.tries import Tries, Try
from game.content.rated import Rated, bands, puzzles_in
from game.content.themes import THEMES
from game.rules.notation import read_written
from game.rules.position import play_from

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform

NEWCOMER = Rating(800, 350)  # Most players are beginners, and an expert is soon found out.
PUZZLE_DEVIATION = 120  # It is wide, since no person has had a say in a puzzle's rating.
NEAREST = 12  # The next puzzle is one of so many.


class Trainer:
    def __init__(self, tries: Tries, loader: Loader, platform: "Platform") -> None:
        self.tries = tries
        self._loader = loader
        self._platform = platform
        self._rated: list[Try] = []  # The tries that the history was worked out from.
        self._history: list[tuple[Try, Rating]] = []

    def history(self) -> list[tuple[Try, Rating]]:
        """Each first try, with the rating after it. Only what is new is worked out."""
        tries = self.tries.all()
        if tries is self._rated:
            return self._history
        history: list[tuple[Try, Rating]] = []
        for tried, (known, rating) in zip(tries, self._history):
            if tried.time != known.time:
                break
            history.append((tried, rating))
        rating = history[-1][1] if history else NEWCOMER
        for tried in tries[len(history) :]:
            puzzle = Rating(tried.puzzle.rating, PUZZLE_DEVIATION)
            rating = rating.after([(puzzle, 1.0 if tried.is_won else 0.0)])
            history.append((tried, rating))
        self._rated = tries
        self._history = history
        return history

    def points(self) -> int:
        history = self.history()
        return round((history[-1][1] if history else NEWCOMER).points)

    def due(self) -> int:
        """How many missed puzzles have come back by today."""
        today = self._platform.today()
        return len([tried for tried in self.tries.missed() if tried.is_due(today)])

    def record(self, puzzle: Rated, is_won: bool) -> int:
        """Stores a try, and returns what it has done to the rating."""
        before = self.points()
        self.tries.record(puzzle, is_won, self._platform.now(), self._platform.today())
        return self.points() - before

    def scores(self) -> dict[str, list[int]]:
        """For each theme: the first tries that were won, and all of them."""
        tries = self.tries
        return {each.name: [len(tries.won(each.name)), tries.count(each.name)] for each in THEMES}

    def weakest(self) -> str:
        """The worst theme with a miss. Each is given a win and a miss, as one try says little."""
        scores = self.scores().items()
        shares = [((won + 1) / (total + 2), theme) for theme, (won, total) in scores if won < total]
        return min(shares)[1] if shares else ""

    def next(self, theme: str) -> Rated:
        """A puzzle that is due, an untried one, or else the one that was seen longest ago.

        Until a puzzle is tried it stays the next. Raises NotLoadedError until that can be told.
        """
        today = self._platform.today()
        for tried in self.tries.missed():
            puzzle = tried.puzzle
            if tried.is_due(today) and _has_theme(puzzle, theme) and _can_be_played(puzzle):
                return puzzle
        return self._untried(theme) or self._least_recent(theme)

    def _least_recent(self, theme: str) -> Rated:
        tries = [tried for tried in self.tries.all() if _has_theme(tried.puzzle, theme)]
        return min(tries, key=lambda tried: (tried.seen, tried.time)).puzzle

    def _untried(self, theme: str) -> Rated | None:
        """One of the nearest to the player's rating."""
        tried_records = self.tries.records()
        points = self.points()
        dice = Dice(len(self.history()))
        fitting = [band for band in bands() if not theme or theme in band.themes]
        for band in dice.ranked(fitting, lambda band: max(band.least - points, points - band.most)):
            self._loader.require(band.part)
            puzzles = [puzzle for puzzle in puzzles_in(band.part) if _has_theme(puzzle, theme)]
            untried = [puzzle for puzzle in puzzles if puzzle.record not in tried_records]
            if untried:
                nearest_first = dice.ranked(untried, lambda puzzle: abs(puzzle.rating - points))
                return dice.choice(nearest_first[:NEAREST])
        return None


def _has_theme(puzzle: Rated, theme: str) -> bool:
    """Every puzzle has the empty theme."""
    return not theme or theme in puzzle.themes


def _can_be_played(puzzle: Rated) -> bool:
    """Storage can hold anything, so a record that comes from there is checked."""
    try:
        return not play_from(*read_written(puzzle.record)).is_over()
    except ValueError:
        return False
