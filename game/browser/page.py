"""Puts the page together: panels send intents to the App, and are shown its scenes."""

import json

import js

from game.app.app import App, part_needed
from game.app.facts import RENEW, TRANSLATED, Drew, Ended, Fact
from game.app.intents import Condition, Draw, Intent, Navigate
from game.app.scenes.scene import Scene
from game.browser.board.cheer import Cheer
from game.browser.board.input import BoardInput
from game.browser.board.view import BoardView
from game.browser.dom import Panel, by_id, document, focus, forget_panels, guards
from game.browser.echoes import Echoes
from game.browser.panels.controls import Controls
from game.browser.panels.dialogs import Dialogs
from game.browser.panels.printout import Printout
from game.browser.panels.result import ResultCard
from game.browser.panels.scores import Scores
from game.browser.platform.browser import Browser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Event


class Page:
    def __init__(self) -> None:
        self._platform = Browser()
        self._app = App(self._platform, self._show, self._draw)
        self._host: list[Panel] = []
        self._loaded = [""]  # the parts
        self._has_played = self._is_begun = self._is_ready = self._is_loading = False
        self._make_panels()
        Echoes()

    def open(self) -> None:
        """The address is read afresh after a wait, since it may have changed meanwhile."""
        address, send = guards.address(), self._app.send
        part = part_needed(self._platform, address)
        if part not in self._loaded:
            self._loaded.append(part)
            self._platform.load(part, self.open, lambda _: guards.giveUp())
            return
        if guards.isFramed:
            from game.browser.platform.host import Frame  # only a frame has one

            self._host.append(Frame(self._app.commands))
        self._app.begin(address, part)
        js.window.addEventListener("popstate", lambda _: send(Navigate(guards.address())))
        document.addEventListener("visibilitychange", self._note_visibility)
        if document.hidden:
            self._note_visibility(None)
        self._draw_early_lines()
        self._is_begun = True
        self._say_ready()

    def _say_ready(self) -> None:
        """Once what the address names is on show."""
        if self._is_begun and not (self._is_ready or self._is_loading):
            self._is_ready = True
            guards.ready(lambda: self._app.send(Condition(Condition.OUTDATED, True)))

    def _draw_early_lines(self) -> None:
        """Those that were tapped while Python was starting: see static/scripts/early.js."""
        points, position = json.loads(guards.handOver()), self._app.desk.game.position
        for x, y in () if position.drawn_lines() else points:
            if (line := position.board.line_at(x, y)) is not None:
                self._app.send(Draw(line))

    def _make_panels(self) -> None:
        self._board = BoardView()
        self._input = BoardInput(self._board, self._app.send)
        self._panels: list[Panel] = [
            self._board,
            self._input,
            Cheer(self._board),
            Scores(),
            ResultCard(self._press),
            Controls(self._press),
            Dialogs(self._press),
            Printout(self._press),
        ]
        self._has_later_panels = False

    def _draw(self, scene: Scene) -> None:
        self._board.show(scene, [])
        self._input.show(scene, [])

    def _show(self, scene: Scene, facts: list[Fact]) -> None:
        if TRANSLATED in facts:
            forget_panels()
            self._make_panels()
        if scene.has_later_part and not self._has_later_panels:
            from game.browser.panels.later import later_panels

            self._panels += later_panels(self._press, self._board, self._input)
            self._has_later_panels = True
        for panel in self._panels + self._host:
            panel.show(scene, facts)
        self._is_loading = scene.is_loading
        self._say_ready()
        for fact in facts:
            if fact is RENEW:
                guards.renew()
            elif isinstance(fact, Ended):
                guards.checkRelease()
            elif fact is TRANSLATED and by_id("menu").open:
                focus(by_id("language"))
            elif fact is TRANSLATED and document.hasFocus() and not scene.sheet:
                self._board.focus()  # it came late, and what had the focus is gone
            elif isinstance(fact, Drew) and fact.by_human and not self._has_played:
                self._has_played = True
                guards.holdTheRest()

    def _press(self, intent: Intent) -> None:
        """A control that vanishes would take the keyboard's focus with it."""
        pressed = document.activeElement
        self._app.send(intent)
        focused = document.activeElement
        is_dropped = focused.tagName == "BODY" and pressed.tagName != "BODY"
        if is_dropped or not focused.getClientRects().length:
            self._board.focus()

    def _note_visibility(self, _: "Event") -> None:
        self._app.send(Condition(Condition.HIDDEN, document.hidden))
