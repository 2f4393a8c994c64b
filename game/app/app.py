"""The queue: every intent comes in here, in turn, and then a scene goes out."""

from game.app import intents
from game.app.events import Event, LineDrawn, UpdateRequested
from game.app.intents import HIDDEN, MUTED, OUTDATED, PAUSED, Intent
from game.app.loader import LATER, LINKS, START, NotLoadedError
from game.app.routing.address import Address, may_have_record
from game.app.routing.arrivals import Arrive, Restore
from game.app.routing.route import PLAY
from game.app.screens import scene as status
from game.app.screens.scene import Scene
from game.app.session import Session
from game.app.storage.preferences import SETTINGS
from game.app.storage.tab_memory import has_first_format
from game.text import play, problems
from game.text.message import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app.intents import Handler
    from game.app.platform import Platform

TYPING_PAUSE_MS = 700
PAINT_MS = 50


class App:
    def __init__(self, platform: "Platform", show: "Callable[[Scene, list[Event]], None]") -> None:
        self.session = Session(platform, self.send)
        self._show = show
        self._queue: list[Intent] = []
        self._typed: Intent | None = None  # It waits for the typing to pause.
        self._is_busy = False
        self._prefetched_for: object = None
        self._add_commands()

    def bundle_needed(self, address: str) -> str:
        """The bundle that must be loaded before the App can begin at this address."""
        session = self.session
        if Address(address, session.platform).view != PLAY:
            return LATER
        if may_have_record(address) or has_first_format(session.store, session.tab_store):
            return LINKS
        return START

    def begin(self, address: str) -> None:
        """Shows the first scene. The `bundle_needed` must have been loaded."""
        self.send(intents.Callback(lambda: self._begin(address)))

    def send(self, intent: Intent) -> None:
        """Takes an intent. One that is sent while another is being handled waits its turn."""
        if isinstance(intent, intents.Typed):
            self._hold(intent.intent)
            return
        if self._typed and not isinstance(intent, intents.Callback):
            self._release(self._typed)
        self._queue.append(intent)
        if self._is_busy:
            return
        self._is_busy = True
        try:
            while self._queue:
                self._take(self._queue.pop(0))
                if not self._queue:  # A burst, such as a worker's replies, is shown only once.
                    self._finish()
        finally:
            self._is_busy = False

    def scene(self) -> Scene:
        """The screen's own scene, with what belongs to the whole page."""
        session = self.session
        screen = session.router.screen
        scene = screen.scene()
        scene.key = session.router.screen_key()
        scene.sheet = session.router.sheet
        scene.alert = session.alert.messages
        if session.alert.remedy:
            scene.actions[intents.Retry()] = True
        if session.alert.offers_file:
            scene.actions[intents.SaveFile()] = True
        is_between_games = scene.result or not session.current.game.is_stored()
        if OUTDATED in session.conditions and session.router.is_on_board() and is_between_games:
            scene.actions[intents.Update()] = True
        if session.loader.waiting:
            scene.headline = play.LOADING()
            scene.is_loading = True
        if PAUSED in session.conditions:
            scene.headline = play.PAUSED()
            scene.status = status.PAUSED
            scene.is_locked = True
        is_silenced = PAUSED in session.conditions or MUTED in session.conditions
        scene.is_audible = session.preferences.is_on("sound") and not is_silenced
        scene.is_flipped = screen.can_flip and session.preferences.is_on("flip")
        scene.settings = session.usual.settings_on_show(session.current.game.spec)
        scene.streak = session.streak.length(session.platform.today())
        scene.bundles = session.loader.loaded
        return scene

    def _hold(self, intent: Intent) -> None:
        """Storing a large study at every key would make typing slow."""
        if self._typed and type(self._typed) is not type(intent):
            self._release(self._typed)
        self._typed = intent
        self.session.platform.later(TYPING_PAUSE_MS, lambda: self._release(intent))

    def _release(self, intent: Intent) -> None:
        if intent is self._typed:
            self._typed = None
            self.send(intent)

    def _begin(self, address: str) -> Intent | None:
        session = self.session
        needed = self.bundle_needed(address)
        session.loader.add(START)
        if needed != START:
            session.loader.add(needed)
        if has_first_format(session.store, session.tab_store):
            from game.app.storage.migration import migrate

            if not migrate(session.store, session.tab_store, session.library, session.platform):
                session.alert.show(problems.KEPT_IS_DAMAGED())
        # A host that gives its frame no storage has chosen so.
        if session.platform.is_framed and session.platform.storage.is_blocked:
            session.alert.has_told_of_storage = True
        return session.arrivals.begin(address)

    def _take(self, intent: Intent) -> None:
        session = self.session
        if intent.by_player:
            if PAUSED in session.conditions:
                return
            if not intent.keeps_alert:
                session.alert.clear()
            session.loader.waiting = None
        self._save_unsaved()  # Another tab may have overtaken what storage refused here.
        following: Intent | None = intent
        while following:
            following = self._handle(following)
        self._save_unsaved()  # The intent may have made room.
        self._handle(intents.Callback(self._follow_storage))

    def _handle(self, intent: Intent) -> Intent | None:
        """Runs an intent. Returns the one that follows from it, if any."""
        session = self.session
        try:
            handler = self._handler_for(intent)
            if handler:
                return handler(intent)
            session.loader.require(LATER)  # A feature that is yet to load may have a use for it.
        except NotLoadedError as error:
            session.loader.wait(error.bundles, intent)
        except Refusal as refusal:
            session.alert.show(*refusal.messages)
        return None

    def _handler_for(self, intent: Intent) -> "Handler | None":
        """The sheet is asked first, and then the screen, for which the sheet makes way."""
        router = self.session.router
        kind = type(intent)
        if router.sheet and (handler := router.sheet.handlers().get(kind)):
            return handler
        if intent.by_player and (handler := router.screen.handlers().get(kind)):
            router.sheet = None
            return handler
        return self.session.commands.handler_for(intent)

    def _save_unsaved(self) -> None:
        session = self.session
        if session.library.save_unsaved():
            session.alert.show(problems.PARTED())

    def _follow_storage(self) -> None:
        self.session.current.follow()
        self.session.router.follow()

    def _finish(self) -> None:
        """All is stored before the page is shown it, so no fault of the page can lose a line."""
        session = self.session
        has_lost_work = bool(session.store.refused_kinds - {SETTINGS})
        if has_lost_work and not session.alert.has_told_of_storage:
            session.alert.show_not_saved(session.platform.storage.is_blocked)
        if not session.alert.messages:
            session.history.release()
        if not session.loader.waiting:
            session.history.show(session.router.entry(), session.router.addressed_route())
        if HIDDEN in session.conditions:
            session.history.flush()
        session.current.remember(session.history.address)
        self._prefetch()
        events = list(session.events)
        session.events.clear()
        self._show(self.scene(), events)

    def _prefetch(self) -> None:
        """Fetches the later features as soon as the game on the board has a use for one.

        A browser shares and copies only during a press, so Send cannot wait for its bundle.
        """
        session = self.session
        game = session.current.game
        is_on = session.preferences.is_on
        is_needed = is_on("sound") or is_on("practice") or game.spec.is_by_link
        occasion = game.id, is_needed  # After a failure, it is not tried again at every line.
        is_useful = game.outcome() or (game.spec.is_duel and game.is_stored())
        current = session.current
        has_card = current.is_returning or (session.platform.is_installed and current.is_newcomer)
        if (is_needed or is_useful or has_card) and occasion != self._prefetched_for:
            self._prefetched_for = occasion
            # Setting them up takes a while, so a line that has just been drawn is painted first.
            has_line = any(isinstance(event, LineDrawn) for event in session.events)
            delay = PAINT_MS if has_line else 0
            session.platform.later(delay, lambda: session.loader.fetch(LATER, is_needed))

    def _add_commands(self) -> None:
        """Those that belong to no feature."""
        session = self.session
        router = session.router
        arrivals = session.arrivals
        handlers: dict[type[Intent], Handler] = {
            intents.Callback: lambda intent: intent.action(),
            intents.Open: self._open,
            intents.CloseSheet: self._close_sheet,
            intents.Navigate: arrivals.navigate,
            intents.OpenAddress: arrivals.open_address,
            Arrive: arrivals.arrive,
            Restore: arrivals.restore,
            intents.DismissAlert: lambda _: session.alert.clear(),
            intents.Retry: self._retry,
            intents.Update: lambda _: session.events.append(UpdateRequested()),
            intents.SetCondition: self._set_condition,
            intents.StorageChanged: self._storage_changed,
        }
        for kind, handler in handlers.items():
            session.commands.add(kind, handler, needs_controls=False)
        session.commands.add(intents.Push, lambda intent: router.push(intent.route))
        session.commands.add(intents.Replace, lambda each: router.replace(each.route, each.count))
        session.commands.add(intents.Leave, lambda _: router.leave())

    def _open(self, intent: intents.Open) -> None:
        session = self.session
        row = session.routes.row(intent.route.view)
        if row and (session.limits.has_controls or not row.needs_controls):
            session.router.open(intent.route)

    def _close_sheet(self, _: Intent) -> None:
        self.session.router.sheet = None

    def _retry(self, _: Intent) -> Intent | None:
        alert = self.session.alert
        remedy = alert.remedy
        if not remedy or PAUSED in self.session.conditions:
            return None
        alert.clear()
        return remedy

    def _set_condition(self, intent: intents.SetCondition) -> Intent | None:
        session = self.session
        if intent.holds == (intent.name in session.conditions):
            return None
        if intent.holds:
            session.conditions.add(intent.name)
        else:
            session.conditions.remove(intent.name)
        if intent.name == PAUSED:
            session.router.sheet = None
            session.loader.forget_press()
            session.router.screen.restart()
        elif intent.name == HIDDEN and intent.holds:
            session.jobs.stop_pondering()
        elif intent.name == HIDDEN:  # A page that the browser has frozen hears no other tab.
            return intents.StorageChanged()
        return None

    def _storage_changed(self, _: Intent) -> None:
        self.session.store.forget_derived()
        self.session.router.refresh()
