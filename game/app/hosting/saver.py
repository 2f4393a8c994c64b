"""With `saves=host`: takes up what the host has kept, and hands over each change."""

from game.app.hosting.games import HostedGames
from game.app.hosting.messages import outgoing
from game.app.hosting.storage import MOST_BYTES, HostStorage
from game.app.intents import HIDDEN, Callback, Intent, OpenAddress, StorageChanged, SwitchLanguage
from game.app.loader import LATER
from game.app.routing.address import Address
from game.app.session import Session
from game.app.storage.library import DELETED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

SAVE_MS = 1050  # It is a little over a second, so that no host's clock sees two within one.


class Saver:
    def __init__(
        self,
        session: Session,
        storage: HostStorage,
        games: HostedGames,
        tell: "Callable[[str], None]",
        is_adapter: bool,
    ) -> None:
        self._session = session
        self._storage = storage
        self._games = games
        self._tell = tell
        self._is_adapter = is_adapter
        self._is_restored = False
        self._rests = 0  # So many saves were made within the last second.
        self._has_told_of_limit = False
        self._unmerged: list[tuple[str, str]] = []  # A save would lose these names and entries.

    def restore(self, data: str | None) -> Intent | None:
        """Takes in the text of a save, or None for a new player. Raises ValueError."""
        self._is_restored = False  # If the text is refused, no save may overwrite the host's copy.
        if data is not None:
            self._unmerged += self._storage.restore(data)
        self._is_restored = True
        if self._unmerged:  # They are merged as a file's are, and that code loads later.
            self._session.platform.load(LATER, self._merge_soon, self._report_unmerged)
            return None
        return self._take_up() if data else None

    def save(self, is_urgent: bool = False) -> None:
        """Hands the host all that is stored, if that has changed and it is urgent or time to."""
        storage = self._storage
        if storage.is_full and not self._has_told_of_limit:
            self._tell(outgoing("error", message=f"a save can have at most {MOST_BYTES} bytes"))
        self._has_told_of_limit = storage.is_full
        # An adapter goes with the page, so it cannot wait for the second to pass.
        is_leaving = self._is_adapter and HIDDEN in self._session.conditions
        is_due = is_urgent or is_leaving or not self._rests
        if storage.has_changed and is_due and self._is_restored and not self._unmerged:
            storage.has_changed = False
            self._rests += 1
            self._tell(outgoing("save", data=storage.text()))
            self._session.platform.later(SAVE_MS, self._end_rest)

    def _end_rest(self) -> None:
        self._rests -= 1
        self.save()

    def _merge_soon(self) -> None:
        self._session.send(Callback(self._merge))

    def _report_unmerged(self, _: bool) -> None:
        self._tell(outgoing("error", message="data could not be merged: send it again"))

    def _merge(self) -> Intent:
        from game.app.storage.backup import Merger

        session = self._session
        merger = Merger(session.store, session.library)
        while self._unmerged:
            name, entry = self._unmerged.pop()
            if name.startswith(DELETED):
                session.library.follow_deletion(name[len(DELETED) :], entry)
            else:
                merger.merge(name, entry)
        if settings := session.preferences.never_chosen(merger.settings):
            session.preferences.save(settings)
        return self._take_up()

    def _take_up(self) -> Intent:
        """Makes it as if the save had been there from the start, where nothing has begun since."""
        session = self._session
        session.store.forget_derived()
        address = Address(session.history.address, session.platform)
        self._take_up_language(address)
        game = session.current.game
        is_empty = not (game.is_stored() or game.position.moves)
        if game.id == session.limits.hosted_game:
            self._drop_earlier_copy()
        elif game.id == session.current.first_game and is_empty:
            self._begin_again(address)
        router = session.router
        is_untouched = not (session.current.has_drawn or router.sheet)
        if is_untouched and router.screen.chooses_from_storage:
            session.send(OpenAddress(address.text))
        return StorageChanged()

    def _take_up_language(self, address: Address) -> None:
        session = self._session
        language = session.preferences.saved()["lang"]
        is_other = language != session.preferences["lang"]
        if is_other and language in session.platform.languages and "lang" not in address.fields:
            session.send(SwitchLanguage(language, is_chosen=False))

    def _drop_earlier_copy(self) -> None:
        """The host's record came before its save, which may have the same game too."""
        game = self._session.current.game
        for copy in self._games.copies_of(game.spec, game.position.moves):
            if copy.id != game.id and copy.steps() <= game.steps() and copy.resigned is None:
                self._session.library.move(copy.id, game)
                return

    def _begin_again(self, address: Address) -> None:
        """The host hears of a new start only if the game is another."""
        current = self._session.current
        usual = self._session.usual
        before = current.game
        game = current.opening_game(address.text, address.settings, "")
        if game.is_stored() or usual.like(game) != usual.like(before):
            current.start(game)
        else:
            current.first_game = before.id
