"""Changes the page's language. The game goes on in the old one until the new one has come."""

from game.app.alert import Alert
from game.app.events import Event, LanguageChanged
from game.app.intents import Callback, Intent, SwitchLanguage, Update
from game.app.routing.history import History
from game.app.storage.preferences import Preferences
from game.text import problems

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app.platform import Platform

LATE_MS = 1500
FIRST_RETRY_MS = 5000  # Each wait is twice the one before.
LONGEST_RETRY_MS = 120_000


class LanguageSwitcher:
    def __init__(
        self,
        platform: "Platform",
        send: "Callable[[Intent], None]",
        preferences: Preferences,
        history: History,
        alert: Alert,
        events: list[Event],
    ) -> None:
        self._platform = platform
        self._send = send
        self._preferences = preferences
        self._history = history
        self._alert = alert
        self._events = events
        self._awaited: SwitchLanguage | None = None  # Only the latest request counts.

    def begin(self) -> None:
        """Takes up the language that the page has started in, and any that came too late."""
        self._preferences.override({"lang": self._platform.first_language})
        if self._platform.late_language:
            self._fetch(SwitchLanguage(self._platform.late_language, is_chosen=False), late_ms=0)

    def switch(self, intent: SwitchLanguage) -> None:
        if intent.is_chosen:
            self._alert.withdraw(problems.LATE_LANGUAGE)
        elif self._awaited and self._awaited.is_chosen:
            return  # Neither a save nor a host overrules what the player has just asked for.
        self._fetch(intent, LATE_MS)

    def _fetch(self, intent: SwitchLanguage, late_ms: int, retry_ms: int = 0) -> None:
        """One that has waited `retry_ms` after a failure is quiet, since the player was told."""
        request = self._awaited = SwitchLanguage(intent.choice, intent.is_chosen)

        def while_awaited(action: "Callable[[], None]") -> Intent:
            return Callback(lambda: action() if self._awaited is request else None)

        def done(put_page_in_it: "Callable[[], None]") -> None:
            self._send(while_awaited(lambda: self._arrive(request, put_page_in_it)))

        def failed(is_outdated: bool) -> None:
            self._send(while_awaited(self._give_up if is_outdated else wait_and_retry))

        def wait_and_retry() -> None:
            if not retry_ms:
                self._say_late(remedy=Callback(self._retry_aloud))
            wait = min(max(FIRST_RETRY_MS, 2 * retry_ms), LONGEST_RETRY_MS)
            retry = while_awaited(lambda: self._fetch(request, LATE_MS, wait))
            self._platform.later(wait, lambda: self._send(retry))
            self._platform.when_online(lambda: self._send(retry))

        if not retry_ms:
            self._platform.later(late_ms, lambda: self._send(while_awaited(self._say_late)))
        self._platform.load_language(request.choice, done, failed)

    def _arrive(self, request: SwitchLanguage, put_page_in_it: "Callable[[], None]") -> None:
        self._awaited = None
        put_page_in_it()
        self._events.append(LanguageChanged())
        self._alert.withdraw(problems.LATE_LANGUAGE)
        if request.is_chosen:
            self._preferences.choose({"lang": request.choice})
            # Otherwise a reload of one language's own page would bring that language back.
            self._history.put("lang", request.choice)
        # The page stays in it, whatever another tab chooses.
        self._preferences.override({"lang": request.choice})

    def _say_late(self, remedy: Intent | None = None) -> None:
        remedy = remedy or self._alert.remedy
        self._alert.withdraw(problems.LATE_LANGUAGE)
        self._alert.show(problems.LATE_LANGUAGE(), remedy=remedy)

    def _retry_aloud(self) -> None:
        if self._awaited:
            self._fetch(self._awaited, LATE_MS)

    def _give_up(self) -> None:
        self._awaited = None
        self._alert.show_only(problems.OUTDATED(), Update())
