"""Puts the page together: panels send intents to the App, and are shown its scenes."""

import json

import js

from game.app.app import App
from game.app.events import Event, GameEnded, LanguageChanged, LineDrawn, UpdateRequested
from game.app.features import feature_modules
from game.app.intents import (
    HIDDEN,
    OUTDATED,
    Callback,
    Intent,
    Navigate,
    SetCondition,
    StorageChanged,
)
from game.app.loader import LATER, START
from game.app.screens.scene import Scene
from game.browser.board.cheer import Cheer
from game.browser.board.input import BoardInput
from game.browser.board.view import HALF, BoardView
from game.browser.dom import Panel, document, finish_drawing, focus, forget_panels, guards, later
from game.browser.double_tap import DoubleTapGuard
from game.browser.mounting import PageParts, mount
from game.browser.platform import Browser
from game.browser.screens.dialogs import Dialogs
from game.browser.screens.places import Places
from game.browser.screens.printout import Printout
from game.browser.screens.scores import Scores

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import DomEvent

STORAGE_MS = 30  # Another tab's writes come in bursts, and one look serves for each burst.


class Page:
    def __init__(self) -> None:
        self._platform = Browser(lambda action: self._app.send(Callback(action)))
        self._app = App(self._platform, self._show)
        self._frame: Panel | None = None
        self._fetched = [START]
        self._is_begun = False
        self._is_loading = False
        self._is_ready = False
        self._has_played = False
        self._is_storage_due = False
        self._make_panels()
        DoubleTapGuard()

    def open(self) -> None:
        """Starts the App. The address is read afresh after a wait, since it may have changed."""
        address = guards.address()
        bundle = self._app.bundle_needed(address)
        if bundle not in self._fetched:
            self._fetched.append(bundle)
            self._platform.load(bundle, self.open, lambda _: guards.giveUp())
            return
        if guards.isFramed:
            from game.browser.hosting.frame import Frame  # Only a frame loads its bundle.

            self._frame = Frame(self._app.session)
        self._app.begin(address)
        js.window.addEventListener("popstate", lambda _: self._app.send(Navigate(guards.address())))
        js.window.addEventListener("storage", self._note_storage)
        document.addEventListener("visibilitychange", self._note_visibility)
        if document.hidden:
            self._note_visibility(None)
        self._take_early_taps()
        self._is_begun = True
        self._say_ready()

    def _say_ready(self) -> None:
        """The page is ready once what its address names is on show."""
        if self._is_begun and not (self._is_ready or self._is_loading):
            self._is_ready = True
            guards.ready(lambda: self._app.send(SetCondition(OUTDATED, True)))

    def _take_early_taps(self) -> None:
        """They were made on an empty board, and mean nothing on another or in a host's game."""
        taps = json.loads(guards.handOver())
        session = self._app.session
        if session.limits.has_controls and not session.current.game.position.drawn_lines():
            for x, y, is_mouse, time in taps:
                self._parts.presses.tap((x / HALF, y / HALF), is_mouse, time)

    def _make_panels(self) -> None:
        board = BoardView()
        presses = BoardInput(board, self._app.send)
        self._parts = PageParts(self._press, board, presses)
        self._panels: list[Panel] = [board, presses, Cheer(board), Scores()]
        self._panels.append(Places(self._press))
        self._add_features(START)
        # A dialog opens after the controls are enabled, so that it can give one the focus back.
        self._panels += [Dialogs(self._press), Printout()]
        self._has_later_features = False

    def _add_features(self, bundle: str) -> None:
        for feature in feature_modules("browser", bundle):
            mount(feature.__file__)
            self._panels += feature.panels(self._parts)

    def _show(self, scene: Scene, events: list[Event]) -> None:
        if LanguageChanged() in events:
            forget_panels()
            self._make_panels()
        if LATER in scene.bundles and not self._has_later_features:
            self._has_later_features = True
            self._add_features(LATER)
        for panel in self._panels:
            panel.show(scene, events)
        if self._frame:
            self._frame.show(scene, events)
        finish_drawing()
        self._is_loading = scene.is_loading
        self._say_ready()
        for event in events:
            self._answer(event, scene)

    def _answer(self, event: Event, scene: Scene) -> None:
        if isinstance(event, UpdateRequested):
            guards.renew()
        elif isinstance(event, GameEnded):
            guards.checkRelease()
        elif isinstance(event, LanguageChanged):
            self._restore_focus(scene)
        elif isinstance(event, LineDrawn) and event.by_human and not self._has_played:
            self._has_played = True
            guards.holdTheRest()

    def _restore_focus(self, scene: Scene) -> None:
        """Whatever had the focus has gone with the old language's markup."""
        if document.hasFocus() and not scene.sheet:
            self._focus_screen()

    def _focus_screen(self) -> None:
        if heading := document.querySelector(".page:not([hidden]) h2"):
            focus(heading)
        else:
            self._parts.board.focus()

    def _press(self, intent: Intent) -> None:
        """Sends a control's intent. If the control vanishes, the screen takes the focus."""
        pressed = document.activeElement
        self._app.send(intent)
        focused = document.activeElement
        is_dropped = focused.tagName == "BODY" and pressed.tagName != "BODY"
        if is_dropped or not focused.getClientRects().length:
            self._focus_screen()

    def _note_visibility(self, _: "DomEvent") -> None:
        self._app.send(SetCondition(HIDDEN, document.hidden))

    def _note_storage(self, _: "DomEvent") -> None:
        if not self._is_storage_due:
            self._is_storage_due = True
            later(STORAGE_MS, self._follow_storage)

    def _follow_storage(self) -> None:
        self._is_storage_due = False
        self._app.send(StorageChanged())
