"""The analysis board's panel, and the heading of a game that is played on from it."""

from game.app import intents
from game.app.facts import Fact
from game.app.scenes.panels import AnalysisPanel
from game.app.scenes.scene import Scene
from game.browser.board.view import BoardView
from game.browser.dom import Button, Panel, Slot, append, by_id, document, focus, listen, on_click
from game.browser.panels.coach.move_list import MoveList
from game.browser.panels.coach.verdicts import Verdicts
from game.browser.panels.mounting import mount
from game.text.message import sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Event, Send

_STEPS = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowDown": -1, "ArrowUp": 1, "Home": -999, "End": 999}
_VARIATIONS = {"ArrowUp": -1, "ArrowDown": 1}
_OFFERS = {
    "review-slip": intents.NEXT,
    "show-values": intents.ANALYSE,
    "show-verdicts": intents.REVIEW,
    "retry-line": intents.TRY_AGAIN,
    "show-better": intents.SHOW_BETTER,
    "think-stop": intents.STOP,
    "think-deeper": intents.DEEPER,
    "edit": intents.EDIT,
    "own-mistakes": intents.MISTAKES,
    "promote": intents.PROMOTE,
    "cut": intents.CUT,
    "note-undo": intents.UNDO,
}


class Analysis(Panel):
    def __init__(self, send: "Send", board: BoardView) -> None:
        mount(__file__)
        self._send = send
        self._board = board
        self._verdicts, self._moves = Verdicts(send), MoveList(send)
        self._panel, self._text = Slot("review-panel"), Slot("review-text")
        self._retry, self._retry_title = Slot("retry-panel"), Slot("retry-title")
        self._notes, self._comment = Slot("analysis-notes"), Slot("comment")
        self._fields = {name: Slot("note-" + name) for name in ("mark", "comment", "title")}
        self._all = Button("all-values", intents.ALL_VALUES, send)
        self._theory, self._play_on = Slot("theory"), Slot("play-on")
        self._back = Button("review-back", intents.Step(-1), send)
        self._on = Button("review-on", intents.Step(1), send)
        self._flip = Button("flip", intents.FLIP, send)
        self._chains = Button("analysis-chains", intents.CHAINS, send)
        self._offers = [Button(name, intent, send) for name, intent in _OFFERS.items()]
        self._mode: str | None = None  # while the panel is on show
        for name in ("review-close", "retry-back"):
            on_click(name, lambda: send(intents.LEAVE))
        on_click("play-on-begin", lambda: send(intents.PlayOn(by_id("play-on-level").value)))
        self._notes.element.addEventListener("input", self._noted)
        listen(document, "keydown", self._key, capture=True)
        board.svg.element.addEventListener("pointerup", self._pointed)

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        panel, earlier = scene.analysis, self._mode
        self._mode = scene.mode if panel else None
        self._panel.reveal(panel is not None)
        self._retry.reveal(scene.retry_title is not None)
        self._retry_title.text(scene.retry_title)
        if panel:
            focused = document.activeElement
            self._fill(panel, scene)
            if self._mode != earlier or not focused.getClientRects().length:
                (self._moves if self._mode == intents.ANALYSIS else self._verdicts).focus()
        elif earlier and scene.result:
            focus(by_id("review"))
        elif earlier and not scene.drill:
            self._board.focus()

    def _fill(self, panel: AnalysisPanel, scene: Scene) -> None:
        self._text.text(sentences(panel.text))
        self._back.aria("disabled", not panel.node.parent)
        self._on.aria("disabled", not panel.can_step_on)
        self._flip.aria("pressed", scene.is_flipped)
        self._chains.aria("pressed", panel.shows_chains)
        for button in self._offers + [self._all, self._chains]:
            button.offer(scene)
        self._all.aria("pressed", scene.shows_all_values)
        self._notes.reveal(scene.mode == intents.ANALYSIS)
        self._show_notes(panel)
        self._verdicts.show(None if scene.mode == intents.ANALYSIS else panel, scene.names)
        self._moves.show(panel)
        self._play_on.reveal(not scene.position.is_over())
        rows = [str(row) for row in panel.theory]
        if self._theory.changes("rows", rows):
            self._theory.element.replaceChildren()
            for row in rows:
                append(self._theory.element, "li", row)

    def _show_notes(self, panel: AnalysisPanel) -> None:
        """What is being typed is left as it is, spaces and all."""
        node, is_elsewhere = panel.node, self._notes.changes("node", panel.node)
        for name, text in (("mark", node.mark), ("comment", node.comment), ("title", panel.title)):
            field = self._fields[name]
            is_new = field.changes("text", text)
            if is_elsewhere or (is_new and not field.element.matches(":focus")):
                field.element.value = text
        self._fields["mark"].flag("disabled", not node.parent)
        self._comment.text(node.comment)
        self._comment.reveal(bool(node.comment))

    def _noted(self, event: "Event") -> None:
        kind, _, name = event.target.id.partition("-")
        if kind == "note":
            self._send(intents.Note(name, event.target.value))

    def _pointed(self, _: "Event") -> None:
        """Whoever draws with a mouse wants the arrow keys for stepping, not for aiming."""
        if self._mode == intents.ANALYSIS:
            self._moves.focus()

    def _key(self, event: "Event") -> None:
        key, target = event.key, event.target
        if not self._mode or key not in _STEPS or event.altKey or event.metaKey:
            return
        if target.closest("dialog, select, textarea, input") or (
            self._mode == intents.ANALYSIS and target.closest("#board")
        ):
            return
        # Left and right step from anywhere; the other keys are needed for scrolling.
        if key in _VARIATIONS and target.closest("#moves"):
            event.preventDefault()
            self._send(intents.Vary(_VARIATIONS[key]))
        elif key in ("ArrowLeft", "ArrowRight") or target.closest("#chart, #moves"):
            event.preventDefault()
            self._send(intents.Step(_STEPS[key]))
