"""Which game is on the board, what happens in it, and which game is on offer in its place."""

from game.app.current.limits import HostLimits
from game.app.current.new_game import GameMaker
from game.app.current.options import GameOptions, UsualOptions
from game.app.documents.document import TWICE, Document
from game.app.documents.operations import DrawLines, MarkUnrated, Operation, RecordResignation
from game.app.documents.seats import HUMAN
from game.app.events import Event, GameEnded, GameStarted, LineDrawn, UpdateRequested
from game.app.storage.library import Library
from game.app.storage.preferences import Preferences
from game.app.storage.progress import Progress
from game.app.storage.series import series_score
from game.app.storage.store import Store
from game.app.storage.tab_memory import TabMemory, recall

SERIES_MS = 7 * 86_400_000  # A new visit goes on with a series that has rested no longer than this.


class CurrentGame:
    """The tab's own game. It goes on, and is reported, whichever screen is on show."""

    def __init__(
        self,
        library: Library,
        preferences: Preferences,
        progress: Progress,
        tab_store: Store,
        usual: UsualOptions,
        maker: GameMaker,
        limits: HostLimits,
        events: list[Event],
    ) -> None:
        self._library = library
        self._preferences = preferences
        self._progress = progress
        self._tab_store = tab_store
        self._usual = usual
        self._maker = maker
        self.limits = limits
        self._events = events
        self.game: Document  # As this tab last saw it.
        self.seed = 0  # It fixes the computer's random choices, and is new at each start.
        self.starts = 0  # How often a game has come on the board.
        self.was_moved_elsewhere = False  # Whether its last line was drawn in another tab.
        self.first_game = ""  # The id of the empty board that the visit began with, if it did.
        self.is_newcomer = False  # They have played nothing here, and have asked for no opponent.
        self.is_returning = False  # They have played or solved something here before.
        self.has_drawn = False  # Whether a human has drawn on any board, and so knows how.
        self.is_offer_from_earlier = False  # If so, it is the game last played in any tab.
        self._offered = ""  # The id of the game that was replaced.
        self._earlier_settings: dict[str, str] = {}  # As they were before it was replaced.
        self._has_ended = False
        self._last_stored = ""  # The id of the tab's last game that was stored.
        self._memory: TabMemory | None = None

    def begin(self, address: str, asked: dict[str, str], linked_id: str) -> None:
        """Starts the visit with the game of that id, a kept one, or else an empty board."""
        self.start(self.opening_game(address, asked, linked_id))

    def opening_game(self, address: str, asked: dict[str, str], linked_id: str) -> Document:
        """Chooses the game that a visit begins with, and the one that is on offer beside it."""
        memory = recall(self._tab_store)
        is_reload = memory.address == address
        linked = self._library.find(linked_id)
        if linked and linked.is_study:
            linked = None
        previous = self._library.find(memory.game) if is_reload else None
        keeps = self._preferences.is_on("keep") or (is_reload and memory.is_renewed)
        keeps = keeps and self.limits.has_controls
        own = self._resumable(memory.game)
        replaced = self._resumable(memory.replaced_game)
        last = None
        if self._preferences.is_on("keep") or not linked:
            last = self._resumable(self._library.last_id())

        kept = None
        if keeps and (previous or (replaced and is_reload)):
            # The tab's own game comes before any other tab's.
            kept = own if memory.game != memory.replaced_game else None
        elif keeps and last and self._usual.has_settings(last, asked):
            kept = last
        game = linked or kept
        if not game:
            before = previous or self._library.last_game(within_ms=SERIES_MS)
            game = self._maker.new_game(self._usual.options(), before)
            self.first_game = game.id
            self.is_returning = bool(self._library.last_id() or self._progress.has_practised())
            self.is_newcomer = not (self._library.last_id() or "opponent" in asked)
        self._last_stored = previous.id if previous else ""

        others = [other for other in (own, replaced, last) if other and other.id != game.id]
        if others:
            self._offered = others[0].id
            self.is_offer_from_earlier = not (keeps or others[0] in (own, replaced))
            is_replaced = self._offered == memory.replaced_game
            self._earlier_settings = memory.earlier_settings if is_replaced else {}
        return game

    def start(self, game: Document) -> None:
        """Puts a game on the board, and offers nothing new in its place."""
        self.game = self._library.find(game.id) or self._library.add(game)
        self.seed = self._maker.randomness.new_seed()
        self.starts += 1
        self.was_moved_elsewhere = False
        self._has_ended = False
        if self._offered == game.id:
            self._offered = ""
        self._events.append(GameStarted(self.game))

    def replace(self, game: Document) -> None:
        """Puts a game on the board, and offers to bring back an unfinished one that was there."""
        if game.id != self.game.id and self._resumable(self.game.id):
            self._offered = self.game.id
            self.is_offer_from_earlier = False
            self._earlier_settings = {}
        self.start(game)

    def open(self, identity: str, is_to_play: bool) -> None:
        """Puts a stored game on the board. A study leaves the game there alone."""
        game = self._library.find(identity)
        if game and not game.is_study and (is_to_play or identity != self.game.id):
            self.replace(game)

    def start_new(self, options: GameOptions) -> None:
        self.replace(self._maker.new_game(options, self.game))

    def clear(self) -> None:
        """Puts an empty board there, with the usual options and no series."""
        self.replace(self._maker.new_game(self._usual.options()))

    def start_chosen(
        self,
        options: GameOptions,
        settings: dict[str, str] | None = None,
        previous: Document | None = None,
    ) -> None:
        """Starts a game after the `previous` one, and saves these settings or else all its options.

        Bringing back the old game takes them back too.
        """
        settings = settings or options.as_settings()
        before = self._preferences.saved()
        self._preferences.choose(settings)
        self.replace(self._maker.new_game(options, previous or self.game))
        for name in list(settings) + ["level"]:
            self._earlier_settings.setdefault(name, before[name])

    def series_score(self) -> tuple[int, ...]:
        return series_score(self.game, self._library)

    def offered_game(self) -> Document | None:
        """The game that can be brought back or continued, as it is stored now."""
        return self._resumable(self._offered)

    def bring_back(self) -> None:
        game = self.offered_game()
        if not game:
            return
        if self._earlier_settings and not self.is_offer_from_earlier:
            self._preferences.choose(self._earlier_settings)
        self._withdraw_offer()
        self.replace(game)
        self._library.make_last(game)

    def change(self, operation: Operation) -> None:
        self.follow()
        self.game = self._library.change(self.game.id, operation) or self.game

    def draw(self, line: int) -> None:
        """Plays a line for whoever is to move, unless another tab has got there first."""
        if self.follow():
            return
        by_human = self.game.mover().is_human
        self.change(DrawLines(self.game.position.moves, line))
        self.was_moved_elsewhere = False
        self._events.append(LineDrawn(self.game.position, by_human, is_game=True))
        if by_human:
            self._withdraw_offer()
            self._library.make_last(self.game)
        self._note_ending()

    def resigner(self) -> int | None:
        """Who may resign now, if anyone: the one human here or, between friends, the mover.

        Only one of two can, since with more the others would have no game to go on with.
        """
        game = self.game
        spec = game.spec
        has_begun = bool(game.position.moves or game.is_stored()) or spec.is_remote
        is_on = self.limits.can_go_on(game) and not game.outcome()
        if not (has_begun and is_on and len(spec.seats) == 2 and HUMAN in spec.kinds):
            return None
        return game.position.turn if spec.you is None else spec.you

    def resign(self, player: int) -> None:
        if not self.follow():
            self.change(RecordResignation(player))
            self._note_ending()

    def follow(self) -> bool:
        """Catches up with the library. Returns whether play has moved, or the game is deleted."""
        seen = self.game
        stored = self._library.find(seen.id)
        if stored:
            self.game = stored
        elif self._library.is_deleted(seen.id):
            self.clear()
        else:  # It has moved to another id, or storage was cleared. The next line stores it again.
            self._library.add_draft(seen)
        if self.game.id != seen.id:
            return True
        has_moved = not self.game.is_level_with(seen)
        self.was_moved_elsewhere = self.was_moved_elsewhere or has_moved
        return has_moved

    def remember(self, address: str) -> None:
        """Notes, for a reload, the tab's game and the one that it has replaced."""
        if any(isinstance(event, LineDrawn) and event.by_human for event in self._events):
            self.has_drawn = True
        # A game that is not stored yet leaves the one before it, whose series it goes on with.
        if self.game.is_stored():
            self._last_stored = self.game.id
        memory = TabMemory(
            address,
            self._last_stored,
            "" if self.is_offer_from_earlier else self._offered,
            dict(self._earlier_settings),
            is_renewed=UpdateRequested() in self._events,
        )
        if memory != self._memory:
            self._memory = memory
            memory.save(self._tab_store)

    def announce_ending(self) -> None:
        """Tells of the game's end, if it is over."""
        if outcome := self.game.outcome():
            self._has_ended = True
            self._events.append(GameEnded(self.game, outcome))

    def _note_ending(self) -> None:
        outcome = self.game.outcome()
        if not outcome or self._has_ended:
            return
        if self.game.is_rated():
            if self._progress.has_result(self.game):
                self.change(MarkUnrated(TWICE))
            else:
                self._progress.add_result(self.game, outcome)
        self.announce_ending()

    def _withdraw_offer(self) -> None:
        self._offered = ""
        self._earlier_settings = {}

    def _resumable(self, identity: str) -> Document | None:
        """The stored game of that id, if it can be played on here."""
        game = self._library.find(identity)
        if not game or game.is_study or not game.is_stored():
            return None
        if not (self.limits.allows(game.spec) and self.limits.can_go_on(game)):
            return None
        return game if game.has_unsent() or not game.outcome() else None
