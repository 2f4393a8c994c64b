"""The sheets that show how far the player has come."""

from game.ai.levels import LEVELS
from game.app.intents import LEARN, RESET, RESULTS, Intent
from game.app.saving import progress
from game.app.saving.attempts import ATTEMPT, PUPIL
from game.app.saving.preferences import CHOICES
from game.app.saving.progress import OUTCOMES
from game.app.saving.tries import TRY
from game.app.scenes.scene import Sheet
from game.app.training.classroom import Shelved
from game.app.visit import Visit
from game.content.exercise import LESSON, PUZZLE
from game.content.lessons import LESSONS
from game.content.puzzles import SETS
from game.text import names
from game.text import sheets as say
from game.text.message import Message


class LearnSheet(Sheet):
    def __init__(self, visit: Visit) -> None:
        super().__init__(LEARN)
        self.done = visit.progress.done()
        self.lessons = LESSONS
        self.suggested = next((each for each in LESSONS if each.key not in self.done), None)
        self.puzzle_sets = SETS
        self.tasks = Shelved(visit).all()


class ResultsSheet(Sheet):
    def __init__(self, visit: Visit, asks_again: bool = False) -> None:
        super().__init__(RESULTS)
        self._visit = visit
        self.asks_again = asks_again
        self.rows: list[tuple[str, Message, list[int]]] = []  # level, title and OUTCOMES
        results = visit.progress.results()
        played = {name.split(" ")[0] for name in results}
        for level in LEVELS:
            for size in CHOICES["size"] if level in played else ():
                counts = [results.get(f"{level} {size} {outcome}", 0) for outcome in OUTCOMES]
                if any(counts):
                    sides = size.split("x")
                    title = say.AGAINST(level=names.LEVELS[level](), rows=sides[0], cols=sides[-1])
                    self.rows.append((level, title, counts))
        kinds = [key.split(":")[0] for key in visit.progress.done()]
        self.done = [
            say.LESSONS_DONE(count=kinds.count(LESSON)),
            say.PUZZLES_DONE(count=kinds.count(PUZZLE)),
        ]

    def after(self, intent: Intent) -> Sheet:
        """A reset takes two presses, since it cannot be undone."""
        if intent is not RESET:
            return self
        if self.asks_again:
            store = self._visit.store
            for name in [
                name
                for kind in (progress.RESULTS, progress.DONE, ATTEMPT, TRY, PUPIL)
                for name in store.names(kind)
            ]:
                store.remove(name)
            self._visit.progress.streak.reset()
        return ResultsSheet(self._visit, not self.asks_again)
