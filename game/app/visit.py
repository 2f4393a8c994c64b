"""What the App, its views and its sheets share for as long as the page is open."""

from game.app.computer.jobs import Jobs
from game.app.documents.document import Document, id_from
from game.app.documents.seats import Seat
from game.app.documents.spec import Spec
from game.app.facts import RENEW, Fact
from game.app.intents import Arrival, Condition, Intent
from game.app.saving.library import Library
from game.app.saving.preferences import SETTINGS, Preferences
from game.app.saving.progress import Progress
from game.app.saving.store import Store
from game.app.scenes.cast import Cast
from game.text import problems
from game.text.message import Message, Phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from game.app.platform import Platform

    T = TypeVar("T")


class Visit:
    def __init__(self, platform: "Platform", send: "Callable[[Intent], None]") -> None:
        self.platform = platform
        self.send = send
        self.store = Store(platform.storage, self._refused)
        self.preferences = Preferences(self.store)
        self.preferences.override({"lang": platform.first_language})
        self.progress = Progress(self.store)
        self.library = Library(self.store, platform)
        self.jobs = Jobs(platform, send)
        self.conditions: set[str] = set()  # see intents.Condition
        self.parts: set[str] = set()  # that have loaded
        self.seed: int | None = None  # if the address fixes it
        self.is_for_two = False  # as a host expects, unless its address says otherwise
        self.hosted = ""  # the family of the game that a host last started
        self.has_drawn = False  # whether a human has, and so knows how
        self.is_newcomer = False  # who has played nothing here, and has asked for no opponent
        self.first_game = ""  # its id, unless it came from a link or was kept
        self.is_flipped = False  # the analysis board, so that row 1 is at the bottom
        self.facts: list[Fact] = []  # since the last scene
        self.alert: list[Message | str] = []
        self.remedy: Callable[[], None] | None = None  # what the alert's Retry button does
        self.offers_file = False  # beside the alert
        self._cast: tuple[object, Cast] | None = None
        # A host that gives its frame no storage has chosen so.
        self._knows_of_refusal = platform.is_framed and platform.storage.is_blocked

    def cast(self, seats: tuple[Seat, ...]) -> Cast:
        """Every scene asks, so the last is kept."""
        key = seats, self.preferences["colors"], self.preferences["lang"]
        if not self._cast or self._cast[0] != key:
            self._cast = key, Cast(seats, key[1], self.platform)
        return self._cast[1]

    def allows(self, spec: Spec) -> bool:
        return len(spec.seats) == 2 or not self.is_for_two

    def is_live(self, game: Document) -> bool:
        """A game with a remote seat goes on only while its host has it in hand."""
        return not game.spec.is_remote or game.family == self.hosted

    def reread(self) -> str:
        """Storage has been filled since the start. Returns the language that it names."""
        self.progress = Progress(self.store)
        self.preferences.reread()
        return self.preferences.saved()["lang"]

    def is_paused(self) -> bool:
        return Condition.PAUSED in self.conditions

    def streak(self) -> int:
        return self.progress.streak.length(self.platform.today)

    def new_id(self) -> str:
        return id_from(self.platform.random(), self.platform.random())

    def new_seed(self) -> int:
        return self.platform.random() if self.seed is None else self.seed

    def on_arrival(self, action: "Callable[[T], None]") -> "Callable[[T], None]":
        """A callback for the platform, which waits its turn like any intent."""
        return lambda value: self.send(Arrival(lambda: action(value)))

    def warn(self, *messages: Message | str, remedy: "Callable[[], None] | None" = None) -> None:
        self.alert.extend(messages)
        self.remedy = remedy or self.remedy

    def warn_not_loaded(self, is_outdated: bool, try_again: "Callable[[], None]") -> None:
        self.clear_alert()
        if is_outdated:
            self.warn(problems.OUTDATED(), remedy=lambda: self.facts.append(RENEW))
        else:
            self.warn(problems.NOT_LOADED(), remedy=try_again)

    def warn_not_saved(self) -> None:
        self._knows_of_refusal = self.offers_file = True
        self.warn(problems.BLOCKED() if self.platform.storage.is_blocked else problems.FULL())

    def withdraw(self, phrase: Phrase) -> None:
        """From the alert."""
        self.alert = [each for each in self.alert if getattr(each, "phrase", None) is not phrase]
        self.remedy = self.remedy if self.alert else None

    def clear_alert(self) -> None:
        self.alert, self.remedy, self.offers_file = [], None, False

    def _refused(self, name: str) -> None:
        """It is said once, and not for a mere choice."""
        if name != SETTINGS and not self._knows_of_refusal:
            self.warn_not_saved()
