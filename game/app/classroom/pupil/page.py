"""A task as a pupil meets it: the list of items, or the question who is working."""

from game.app.classroom.items import Item
from game.app.classroom.links import item_route, summary_route, task_route
from game.app.classroom.pupil.roster import Roster
from game.app.classroom.ready import heading
from game.app.documents.names import read_title
from game.app.intents import Intent, Leave, Open, Push, ShareResult, Undo
from game.app.routing.route import LEARN, SHARE_RESULT, TASK, Route
from game.app.screens.page import PageScreen
from game.app.screens.screen import Report, Services
from game.app.storage.attempts import Attempt
from game.app.storage.removal import Removal
from game.app.storage.summaries import Summary
from game.text import classroom as say
from game.text.message import Message, Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.intents import Handlers
    from game.app.platform import Platform


class OpenItem(Intent):
    """Begin the item of this number, from 1."""

    def __init__(self, number: int) -> None:
        self.number = number


class NamePupil(Intent):
    """Give this name to the pupil of this id or, with none, to the one who is at work."""

    def __init__(self, text: str, pupil: str = "") -> None:
        self.text = text
        self.pupil = pupil


class SitDown(Intent):
    """Let the pupil of this id work or, with none, someone new."""

    def __init__(self, pupil: str = "") -> None:
        self.pupil = pupil


class RemovePupil(Intent):
    """Remove the pupil of this id from the device, with their work."""

    def __init__(self, pupil: str) -> None:
        self.pupil = pupil


class NextPupil(Intent):
    """Ask who is to work next."""


class PupilRow:
    """A pupil who has worked on this device. They are `called` by their name, if they have one."""

    def __init__(self, pupil: str, name: str, called: Message, progress: Message) -> None:
        self.pupil = pupil
        self.name = name
        self.called = called
        self.progress = progress


class PupilPage(PageScreen):
    mode = TASK
    place = LEARN

    def __init__(
        self, services: Services, roster: Roster, items: list[Item], platform: "Platform"
    ) -> None:
        super().__init__(services)
        self.task = roster.task
        self.items = items
        self.news: Message | None = None  # It says what Undo would bring back.
        self._roster = roster
        self._platform = platform
        self._removal: Removal | None = None

    def route(self) -> Route:
        return task_route(self.task)

    def title(self) -> Message:
        return heading(self.task)

    def handlers(self) -> "Handlers":
        return {
            OpenItem: self._open_item,
            NamePupil: self._name_pupil,
            SitDown: self._sit_down,
            RemovePupil: self._remove_pupil,
            Undo: self._undo,
            NextPupil: lambda _: self._roster.stand_up(),
            ShareResult: self._send_summary,
        }

    def texts(self) -> dict[str, Message | str]:
        progress = self._progress_of(self._roster.at_work())
        return {"task-title": self.title(), "task-text": progress, "task-news": self.news or ""}

    def buttons(self) -> dict[str, Intent]:
        return {
            "task-close": Leave(),
            "task-share": ShareResult(),
            "task-undo": Undo(),
            "next-pupil": NextPupil(),
            "new-pupil": SitDown(),
        }

    def name(self) -> str:
        """The name of the pupil who is at work."""
        return self._roster.name_of(self._roster.at_work())

    def attempts(self) -> list[Attempt]:
        """The work of the pupil who is at work, item by item."""
        return self._attempts_of(self._roster.at_work())

    def pupils(self) -> list[PupilRow]:
        """Those to choose from, while it must be asked who is working. Otherwise there are none."""
        roster = self._roster
        return [
            PupilRow(pupil, roster.name_of(pupil), roster.called(pupil), self._progress_of(pupil))
            for pupil in (roster.pupils() if roster.must_ask() else [])
        ]

    def report(self) -> Report | None:
        """The words and the link are made from one summary, so they say the same."""
        if not self.name():
            return None
        pupil = self._roster.at_work()
        summary = Summary(pupil, self.name(), self.attempts(), self._platform.now())
        rows = [self.title(), self._progress_of(pupil)]
        for number, (item, attempt) in enumerate(zip(self.items, summary.attempts), 1):
            rows.append(say.ROW(number=number, title=item.title(), state=in_words(attempt)))
        rows.append(say.NOT_PROOF())
        report = Report(say.SUMMARY(), rows, summary_route(self.task, summary))
        report.shows_code = True
        return report

    def _open_item(self, intent: OpenItem) -> Intent | None:
        if self._roster.must_ask() or not 0 < intent.number <= len(self.items):
            return None
        pupil = self._roster.enrol()
        self._roster.record_games(pupil, self.items[intent.number - 1])
        return Push(item_route(self.task, intent.number))

    def _name_pupil(self, intent: NamePupil) -> None:
        """A pupil's name may be as long as a title, so that a teacher gets all of it."""
        roster = self._roster
        name = read_title(intent.text, self._platform)
        if intent.pupil in roster.pupils():
            roster.rename(intent.pupil, name)
        elif not (intent.pupil or roster.must_ask()):
            roster.rename(roster.enrol(), name)

    def _sit_down(self, intent: SitDown) -> None:
        """The next pupil is not to be offered the work of one who was removed."""
        self._roster.sit_down(intent.pupil if intent.pupil in self._roster.pupils() else "")
        self.news = None

    def _remove_pupil(self, intent: RemovePupil) -> None:
        if intent.pupil in self._roster.pupils():
            self.news = say.REMOVED(name=self._roster.called(intent.pupil))
            self._removal = self._roster.remove(intent.pupil)

    def _undo(self, _: Intent) -> None:
        if self._removal and self.news:
            self._removal.undo()
            self.news = None

    def _send_summary(self, _: Intent) -> Intent:
        if not self.name():
            raise Refusal(say.NAME_FIRST())
        return Open(Route(SHARE_RESULT))

    def _attempts_of(self, pupil: str) -> list[Attempt]:
        return [self._roster.attempt(pupil, item) for item in self.items]

    def _progress_of(self, pupil: str) -> Message:
        done = [attempt for attempt in self._attempts_of(pupil) if attempt.is_solved]
        return say.DONE_OF(name=self._roster.called(pupil), done=len(done), total=len(self.items))


def in_words(attempt: Attempt) -> Message:
    if attempt.is_solved:
        return say.DONE(tries=attempt.tries(), help=attempt.hints)
    if attempt.misses or attempt.hints:
        return say.BEGUN(tries=attempt.tries(), help=attempt.hints)
    return say.NOT_BEGUN()
