"""The player's rating and themes, and the puzzle that should come next."""

from game.ai.dice import Dice
from game.app.saving.store import Store
from game.app.saving.tries import Tries, Try
from game.app.training.glicko import Rating
from game.content.rated import Band, Rated, bands, puzzles_in
from game.content.themes import THEMES
from game.rules.notation import read_written
from game.rules.position import play_from

NEWCOMER = Rating(800, 350)  # most are beginners, and an expert is soon found out
PUZZLE_DEVIATION = 120  # no person has had a say in a puzzle's rating
NEAREST = 12  # the next puzzle is one of so many


class Trainer:
    def __init__(self, store: Store) -> None:
        self.tries = Tries(store)
        self._rated: list[tuple[Try, Rating]] = []  # each with the rating after it

    def history(self) -> list[tuple[Try, Rating]]:
        """Each first try is a rating period. Only what is new is worked out."""
        known, self._rated, rating = self._rated, [], NEWCOMER
        for at, tried in enumerate(self.tries.all()):
            if at < len(known) and known[at][0].time == tried.time:
                rating = known[at][1]
            else:
                puzzle = Rating(tried.puzzle.rating, PUZZLE_DEVIATION)
                known, rating = [], rating.after([(puzzle, tried.is_won)])
            self._rated.append((tried, rating))
        return self._rated

    def points(self) -> int:
        history = self.history()
        return round((history[-1][1] if history else NEWCOMER).points)

    def scores(self) -> dict[str, list[int]]:
        """For each theme: the first tries that were won, and all of them."""
        scores = {theme.name: [0, 0] for theme in THEMES}
        for tried in self.tries.all():
            for theme in tried.puzzle.themes:
                scores[theme][0] += tried.is_won
                scores[theme][1] += 1
        return scores

    def weakest(self) -> str:
        """Of the themes with a miss. Each is given a win and a miss, since one try says little."""
        scores = self.scores().items()
        shares = [((won + 1) / (total + 2), theme) for theme, (won, total) in scores if won < total]
        return min(shares)[1] if shares else ""

    def next(self, theme: str, today: int, loaded: set[str]) -> Rated | Band:
        """Of a theme, if one is named. A band's part must be loaded before it can be told.

        Until a puzzle is tried it stays the next, so a reload finds it again.
        """
        points, history = self.points(), self._rated
        tries = [each for each, _ in history if not theme or theme in each.puzzle.themes]
        for tried in tries:
            if tried.is_due(today) and _can_be_played(tried.puzzle):
                return tried.puzzle
        records = {each.puzzle.record for each in tries}
        fitting = [band for band in bands() if not theme or theme in band.themes]
        dice, puzzles = Dice(len(history)), []
        for band in dice.ranked(fitting, lambda b: max(b.least - points, points - b.most)):
            if band.part not in loaded:
                return band
            puzzles = [each for each in puzzles_in(band.part) if not theme or theme in each.themes]
            if fresh := [each for each in puzzles if each.record not in records]:
                return dice.choice(dice.ranked(fresh, lambda p: abs(p.rating - points))[:NEAREST])
        longest_ago = sorted([(each.seen, each.time, at) for at, each in enumerate(tries)])
        return tries[longest_ago[0][2]].puzzle


def _can_be_played(puzzle: Rated) -> bool:
    """Storage can hold anything."""
    try:
        return not play_from(*read_written(puzzle.record)).is_over()
    except ValueError:
        return False
