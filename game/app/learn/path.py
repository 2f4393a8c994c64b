"""How far the player has come on the path. It is all worked out from what they have done."""

from game.app.coach.exercise import exercise_route
from game.app.intents import Intent, Open, PlayMatch
from game.app.learn.routes import chapter_route
from game.app.storage.progress import DRAWN, LOST, WON, Progress
from game.app.storage.tries import Tries
from game.content.chapters import CHAPTERS, DRILLS, Chapter, chapter_against, chapter_of
from game.content.exercise import Exercise
from game.text import learn as say
from game.text import names
from game.text.message import Message


class Step:
    """A lesson, a chapter's puzzles or its match. All but a match have a `record` to picture."""

    def __init__(self, name: str, title: Message, detail: Message, intent: Intent) -> None:
        self.name = name
        self.title = title
        self.detail = detail
        self.intent = intent
        self.record = ""
        self.is_done = False


class Standing:
    """A chapter's steps. Its lessons, its puzzles and its match are worth one star each."""

    def __init__(self, chapter: Chapter, lessons: list[Step], drill: Step, match: Step) -> None:
        self.chapter = chapter
        self.steps = lessons + [drill, match]
        self.is_won = match.is_done
        earned = [all(step.is_done for step in lessons), drill.is_done, match.is_done]
        self.stars = earned.count(True)

    def next_step(self) -> Step | None:
        return next((step for step in self.steps if not step.is_done), None)


class Path:
    def __init__(self, progress: Progress, tries: Tries) -> None:
        self._progress = progress
        self._tries = tries

    def current(self) -> Chapter:
        """The one after the last that was won."""
        return chapter_against(self._progress.next_level())

    def standing(self, chapter: Chapter) -> Standing:
        lessons = [self._lesson_step(lesson) for lesson in chapter.lessons]
        return Standing(chapter, lessons, self._drill_step(chapter), self._match_step(chapter))

    def next_step(self) -> tuple[Chapter, Step]:
        """In the current chapter. Once the last is won, it is whatever was passed over."""
        current = self.standing(self.current())
        standings = (
            [self.standing(chapter) for chapter in CHAPTERS] if current.is_won else [current]
        )
        for standing in standings:
            if step := standing.next_step():
                return standing.chapter, step
        return current.chapter, current.steps[-1]

    def drills_done(self, chapter: Chapter) -> int:
        """Its own puzzles that were solved, and the trainer's of its themes that were won.

        It stops counting soon after there are enough, since a theme may have hundreds.
        """
        done = self._progress.done()
        records = {puzzle.record for puzzle in chapter.puzzles if puzzle.key in done}
        for theme in chapter.themes:
            won = iter(self._tries.won(theme))
            records.update([record for _, record in zip(range(DRILLS + 1), won)])
        return len(records)

    def after(self, exercise: Exercise) -> Intent | None:
        """What follows a lesson or a puzzle of the path. The match is started from its chapter."""
        chapter = chapter_of(exercise)
        if not chapter:
            return None
        if exercise in chapter.puzzles:
            puzzle = self._unsolved(chapter)
            if puzzle and self.drills_done(chapter) != DRILLS:
                return Open(exercise_route(puzzle))
        else:
            steps = self.standing(chapter).steps[:-1]
            place = [step.name for step in steps].index(exercise.name)
            for step in steps[place + 1 :]:
                if not step.is_done:
                    return step.intent
        return Open(chapter_route(chapter.number))

    def _lesson_step(self, lesson: Exercise) -> Step:
        step = Step(lesson.name, lesson.title, say.A_LESSON(), Open(exercise_route(lesson)))
        step.record = lesson.record
        step.is_done = lesson.key in self._progress.done()
        return step

    def _drill_step(self, chapter: Chapter) -> Step:
        solved = self.drills_done(chapter)
        puzzle = self._unsolved(chapter) or chapter.puzzles[0]
        detail = say.SOLVED_OF(solved=min(solved, DRILLS), total=DRILLS)
        title = say.PUZZLES(chapter=chapter.title)
        step = Step("puzzles", title, detail, Open(exercise_route(puzzle)))
        step.record = puzzle.record
        step.is_done = solved >= DRILLS
        return step

    def _match_step(self, chapter: Chapter) -> Step:
        title = say.BEAT(level=names.LEVELS[chapter.level]())
        phrase = say.GO_SECOND if chapter.seat else say.GO_FIRST
        detail = phrase(rows=chapter.side, cols=chapter.side)
        step = Step("match", title, detail, PlayMatch(chapter.level))
        step.is_done = chapter.level in self._progress.beaten()
        return step

    def _unsolved(self, chapter: Chapter) -> Exercise | None:
        done = self._progress.done()
        return next((puzzle for puzzle in chapter.puzzles if puzzle.key not in done), None)


def results_against(level: str, progress: Progress) -> list[int]:
    """How many games were won, drawn and lost against a level, on boards of any size."""
    own = [pair for pair in progress.results().items() if pair[0].startswith(level + " ")]
    return [sum([count for name, count in own if name.endswith(end)]) for end in (WON, DRAWN, LOST)]
