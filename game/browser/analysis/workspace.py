"""The workspace's panel, and the heading of a game that is played on from it."""

from game.app.analysis import intents as does
from game.app.analysis.panel import NOTES, REPORT, THEORY, RetryPanel, WorkspacePanel
from game.app.events import Event
from game.app.intents import Leave, Share, ToggleChains, TryAgain, Undo
from game.app.screens.scene import Scene
from game.browser.analysis.best_lines import BestLines
from game.browser.analysis.chart import Chart
from game.browser.analysis.keys import WHOLE_GAME, Keys
from game.browser.analysis.move_tree import MoveTree
from game.browser.analysis.notes import Notes
from game.browser.analysis.report import Report
from game.browser.board.view import BoardView
from game.browser.dom import (
    Button,
    Panel,
    Slot,
    append,
    by_id,
    document,
    focus,
    on_click,
    once_drawn,
)
from game.browser.forms import Tabs
from game.text.message import sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import DomEvent, Send

_OFFERS = {
    "review-slip": does.NextMistake(),
    "retry-line": TryAgain(),
    "show-better": does.ShowBetter(),
    "think-stop": does.StopThinking(),
    "think-deeper": does.ThinkDeeper(),
    "own-mistakes": does.PractiseMistakes(),
    "promote": does.MakeMainLine(),
    "cut": does.DeleteFromHere(),
    "note-undo": Undo(),
    "copy-study": does.CopyAsStudy(),
}


class WorkspaceCard(Panel):
    def __init__(self, send: "Send", board: BoardView) -> None:
        self._board = board
        self._card = Slot("workspace")
        self._title = Slot("workspace-title")
        self._verdict = Slot("verdict")
        self._theory = Slot("theory")
        self._play_on = Slot("play-on")
        self._engine = by_id("engine")
        self._tabs = Tabs("tabs", (REPORT, NOTES, THEORY), lambda tab: send(does.ShowTab(tab)))
        self._moves = MoveTree(send)
        self._best_lines = BestLines(send)
        self._chart = Chart(send)
        self._report = Report(send)
        self._notes = Notes(send)
        self._keys = Keys(send)
        self._backward = [
            Button("step-first", does.Step(-WHOLE_GAME), send),
            Button("step-back", does.Step(-1), send),
        ]
        self._on = Button("step-on", does.Step(1), send)
        self._last = Button("step-last", does.Step(WHOLE_GAME), send)
        self._flip = Button("flip", does.Flip(), send)
        self._all_values = Button("all-values", does.ToggleAllValues(), send)
        self._chains = Button("analysis-chains", ToggleChains(), send)
        self._offers = [Button(name, intent, send) for name, intent in _OFFERS.items()]
        self._is_open = False
        on_click("engine", lambda: send(does.ToggleEngine()))
        on_click("edit", lambda: send(does.Edit()))
        on_click("workspace-share", lambda: send(Share()))
        on_click("workspace-close", lambda: send(Leave()))
        on_click("play-on-begin", lambda: send(does.PlayOn(by_id("play-on-level").value)))
        board.svg.element.addEventListener("pointerup", self._pointed)

    def show(self, scene: Scene, events: list[Event]) -> None:
        panel = scene.panel
        was_open = self._is_open
        self._is_open = isinstance(panel, WorkspacePanel)
        self._keys.is_on = self._is_open and not scene.sheet
        self._card.reveal(self._is_open)
        if isinstance(panel, WorkspacePanel):
            self._fill(panel, scene)
            if not was_open or document.activeElement.matches("[hidden], [hidden] *"):
                once_drawn(self._moves.focus)
        elif was_open and scene.result:
            once_drawn(lambda: focus(by_id("review")))
        elif was_open and not (scene.exercise or scene.page):
            once_drawn(self._board.focus)

    def _fill(self, panel: WorkspacePanel, scene: Scene) -> None:
        self._title.text(scene.title)
        self._verdict.text(sentences(panel.text))
        self._engine.checked = panel.review is not None
        self._tabs.show(panel.tab)
        for button in self._offers:
            button.offer(scene)
        for button in self._backward:
            button.aria("disabled", not panel.node.moves)
        self._on.aria("disabled", not panel.can_step_on)
        self._last.aria("disabled", not panel.node.children)
        self._flip.aria("pressed", scene.is_flipped)
        self._chains.aria("pressed", panel.shows_chains)
        self._all_values.aria("pressed", scene.shows_all_values)
        self._all_values.aria("disabled", does.ToggleAllValues() not in scene.actions)
        self._play_on.reveal(not scene.position.is_over())
        rows = [str(row) for row in panel.theory]
        if self._theory.changes("rows", rows):
            self._theory.element.replaceChildren()
            for row in rows:
                append(self._theory.element, "li", row)
        self._best_lines.show(panel, scene.names)
        self._chart.show(panel)
        self._report.show(panel, scene.names)
        self._notes.show(panel)
        self._moves.show(panel, scene.cast.initials)

    def _pointed(self, _: "DomEvent") -> None:
        """Whoever draws with a mouse wants the arrow keys for stepping, not for aiming."""
        if self._is_open:
            self._moves.focus()


class RetryCard(Panel):
    def __init__(self, send: "Send") -> None:
        self._card = Slot("retry-panel")
        self._title = Slot("retry-title")
        on_click("retry-back", lambda: send(Leave()))
        on_click("swap-sides", lambda: send(does.SwapSides()))

    def show(self, scene: Scene, events: list[Event]) -> None:
        self._card.reveal(isinstance(scene.panel, RetryPanel))
        if isinstance(scene.panel, RetryPanel):
            self._title.text(scene.panel.title)
