"""Fetches the bundles that the first move does not need, and holds an intent until they come."""

from game.app.alert import Alert
from game.app.intents import Callback, Intent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app.platform import Platform

# These are bundles of tools/assemble/bundles.py. Loading LATER brings LINKS with it.
START, LINKS, LATER = "start", "links", "later"


class NotLoadedError(Exception):
    """What was asked for needs these bundles. The App asks again once they have come."""

    def __init__(self, bundles: list[str]) -> None:
        super().__init__()
        self.bundles = bundles


class Loader:
    def __init__(
        self,
        platform: "Platform",
        send: "Callable[[Intent], None]",
        alert: Alert,
        on_loaded: "Callable[[str], None]",
    ) -> None:
        self._platform = platform
        self._send = send
        self._alert = alert
        self._on_loaded = on_loaded
        self.loaded: set[str] = set()
        self.waiting: Intent | None = None
        self._awaited: list[str] = []
        self._on_the_way: set[str] = set()

    def require(self, *bundles: str) -> None:
        """Raises NotLoadedError unless they are all here."""
        missing = [bundle for bundle in bundles if bundle not in self.loaded]
        if missing:
            raise NotLoadedError(missing)

    def wait(self, bundles: list[str], intent: Intent) -> None:
        """Obeys the intent once these have come, unless the player has moved on by then."""
        self.waiting = intent
        self._awaited = bundles
        for bundle in bundles:
            self.fetch(bundle)

    def forget_press(self) -> None:
        """Stops waiting to obey the player. An address that is being opened still waits."""
        if self.waiting and self.waiting.by_player:
            self.waiting = None

    def fetch(self, bundle: str, tells_of_failure: bool = False) -> None:
        if bundle in self.loaded or bundle in self._on_the_way:
            return
        self._on_the_way.add(bundle)

        def done() -> None:
            self._send(Callback(lambda: self._arrived(bundle)))

        def failed(is_outdated: bool) -> None:
            self._send(Callback(lambda: self._failed(bundle, is_outdated, tells_of_failure)))

        self._platform.load(bundle, done, failed)

    def add(self, bundle: str) -> None:
        """Notes that a bundle is here."""
        self.loaded.add(bundle)
        if bundle == LATER:
            self.loaded.add(LINKS)
        self._on_loaded(bundle)

    def _arrived(self, bundle: str) -> Intent | None:
        self._on_the_way.discard(bundle)
        self.add(bundle)
        if any(awaited not in self.loaded for awaited in self._awaited):
            return None
        intent = self.waiting
        self.waiting = None
        return intent

    def _failed(self, bundle: str, is_outdated: bool, tells: bool) -> None:
        self._on_the_way.discard(bundle)
        if self.waiting and bundle in self._awaited:
            self._alert.show_not_loaded(is_outdated, self.waiting)
            self.waiting = None
        elif tells:
            self._alert.show_not_loaded(is_outdated, Callback(lambda: self.fetch(bundle, True)))
