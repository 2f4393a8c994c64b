"""With `saves=host`: takes up what the host has kept, and hands over each change."""

from game.app.commands.first import Commands
from game.app.hosting.games import copies_of
from game.app.hosting.messages import outgoing
from game.app.hosting.storage import MOST_BYTES, HostStorage
from game.app.intents import LATER, MY_GAMES, Arrival, Condition, Follow
from game.app.line_up import choices_like
from game.app.outside.address import Address
from game.app.saving.preferences import SETTINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

SAVE_MS = 1050  # a little over a second, so that no host's clock sees two within one


class Saver:
    def __init__(
        self, commands: Commands, storage: HostStorage, tell: "Callable[[str], None]", is_near: bool
    ) -> None:
        self._commands, self._visit = commands, commands.visit
        self._storage, self._tell, self._is_near = storage, tell, is_near
        self._is_restored = self._is_resting = self._knows_of_limit = False
        self._unmerged: list[tuple[str, str]] = []  # a save would lose them

    def restore(self, data: str | None) -> None:
        """Raises ValueError."""
        visit = self._visit
        self._unmerged += [] if data is None else self._storage.restore(data)
        self._is_restored = True
        if self._unmerged:  # as a file's entries are, which takes the part that loads later
            fault = outgoing("error", message="data could not be merged: send it again")
            merge = Arrival(self._merge)
            visit.platform.load(LATER, lambda: visit.send(merge), lambda _: self._tell(fault))
        elif data:
            self._take_up()

    def save(self) -> None:
        storage = self._storage
        if storage.is_full and not self._knows_of_limit:
            self._tell(outgoing("error", message=f"a save can have at most {MOST_BYTES} bytes"))
        self._knows_of_limit = storage.is_full
        # An adapter goes with the page, so it cannot wait for the second to pass.
        is_leaving = self._is_near and Condition.HIDDEN in self._visit.conditions
        is_due = self._is_restored and not self._unmerged and (is_leaving or not self._is_resting)
        if storage.has_changed and is_due:
            storage.has_changed, self._is_resting = False, True
            self._tell(outgoing("save", data=storage.text()))
            self._visit.platform.later(SAVE_MS, self._wake)

    def _wake(self) -> None:
        self._is_resting = False
        self.save()

    def _merge(self) -> None:
        from game.app.saving.backup import Merger

        visit = self._visit
        merger = Merger(visit.store, visit.library, visit.progress)
        while self._unmerged:
            merger.merge(*self._unmerged.pop())
        visit.store.save(SETTINGS, dict(visit.store.load(SETTINGS), **merger.choices))
        self._take_up()

    def _take_up(self) -> None:
        """As if it had been there at the start, as far as nothing has begun meanwhile."""
        commands, visit, stack = self._commands, self._visit, self._commands.stack
        language, address = visit.reread(), Address(commands.trail.address, visit.platform)
        is_free = not (commands.awaited_language or "lang" in address.fields)
        if (
            is_free
            and language in visit.platform.languages
            and language != visit.preferences["lang"]
        ):
            commands.change_language(language, is_chosen=False)
        game = commands.desk.game
        if game.family == visit.hosted:  # its record came first, so the save may have it too
            for copy in copies_of(game.spec, game.position.moves, visit):
                if copy.id != game.id and copy.steps() <= game.steps() and copy.resigned is None:
                    visit.library.remove(copy.id)
                    break
        elif game.id == visit.first_game and not (game.changed or game.position.moves):
            self._begin_again(address)
        if stack.sheet and stack.sheet.opener is MY_GAMES:
            visit.send(MY_GAMES)
        elif address.is_exercise() and not (visit.has_drawn or stack.sheet):
            visit.send(Follow(address.text))

    def _begin_again(self, address: Address) -> None:
        """The host hears of a new start only if the game is another."""
        visit, desk, stack = self._visit, self._commands.desk, self._commands.stack
        before = desk.game
        desk.begin(address.text, address.choices, None)
        if desk.game.changed or choices_like(visit, desk.game) != choices_like(visit, before):
            stack.start(desk.game, stack.covers)
        else:
            desk.game, visit.first_game = before, before.id
