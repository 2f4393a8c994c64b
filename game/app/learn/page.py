"""The page Learn: the path, one of its chapters, and the ways to practise."""

from game.app.intents import Intent
from game.app.learn.habits import Habits
from game.app.learn.path import Path
from game.app.learn.routes import chapter_route
from game.app.learn.today import Practice, Tally
from game.app.routing.address import one_of
from game.app.routing.route import LEARN, Route
from game.app.screens.page import PageScreen
from game.app.screens.screen import Services
from game.app.storage.preferences import Preferences
from game.app.storage.tasks import PUPILS, TaskStore
from game.content.chapters import CHAPTERS
from game.text import learn as say
from game.text import names
from game.text.levels import MANNERS
from game.text.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.intents import Handlers

MOST_TASKS = 6  # An older task is a link or a code away.
_NUMBERS = tuple([str(chapter.number) for chapter in CHAPTERS])


class ShowChapter(Intent):
    """Show the steps of the chapter of this number, from 1."""

    def __init__(self, number: int) -> None:
        self.number = number


class WearHat(Intent):
    """Put on the hat of the chapter on show."""


class LearnPage(PageScreen):
    """Unless a chapter is asked for, it shows the one that the player has come to."""

    mode = LEARN
    place = LEARN

    def __init__(
        self,
        services: Services,
        route: Route,
        path: Path,
        practice: Practice,
        habits: Habits,
        tasks: TaskStore,
        preferences: Preferences,
    ) -> None:
        """Raises Refusal for a chapter that does not exist."""
        super().__init__(services)
        asked = route.get("chapter")
        self._asked = int(one_of(_NUMBERS, "chapter", asked)) if asked else 0
        self._path = path
        self._practice = practice
        self._habits = habits
        self._task_store = tasks
        self._preferences = preferences
        self.refresh()

    def route(self) -> Route:
        return chapter_route(self._asked) if self._asked else Route(LEARN)

    def title(self) -> Message:
        return say.LEARN()

    def handlers(self) -> "Handlers":
        return {ShowChapter: self._show_chapter, WearHat: self._wear_hat}

    def texts(self) -> dict[str, Message | str]:
        chapter = self.shown.chapter
        level = names.LEVELS[chapter.level]()
        tally = self.tally
        hat = say.HAT_IS_YOURS if self.shown.is_won else say.HAT_TO_WIN
        return {
            "chapter-number": say.CHAPTER(number=chapter.number),
            "chapter-title": chapter.title,
            "chapter-level": level,
            "chapter-manner": MANNERS[chapter.level](),
            "chapter-prize": hat(level=level),
            "learn-rating": say.DUE(count=tally.due)
            if tally.due
            else say.RATING(rating=tally.rating),
            "learn-streak": tally.daily_in_words(),
        }

    def buttons(self) -> dict[str, Intent]:
        return {"wear-hat": WearHat()}

    def refresh(self) -> None:
        self.standings = [self._path.standing(chapter) for chapter in CHAPTERS]
        self.current = self._path.current()
        self.shown = self.standings[(self._asked or self.current.number) - 1]
        self.tasks = self._task_store.listed_for(PUPILS)[:MOST_TASKS]
        self.tally: Tally = self._practice.tally()

    def start(self) -> None:
        self._habits.review_when_idle(self.jobs, lambda: None)

    def can_wear_hat(self) -> bool:
        return self.shown.is_won and self._preferences["hat"] != self.shown.chapter.level

    def _show_chapter(self, intent: ShowChapter) -> None:
        self._asked = intent.number
        self.shown = self.standings[intent.number - 1]

    def _wear_hat(self, _: Intent) -> None:
        if self.shown.is_won:
            self._preferences.choose({"hat": self.shown.chapter.level})
