"""The analysis board's panel, and the heading of a game that is played on from it."""

from game.app.analysis import intents as does
from game.app.analysis.panel import AnalysisPanel, RetryPanel
from game.app.events import Event
from game.app.intents import Analyse, Leave, ReviewGame, ToggleChains, TryAgain, Undo
from game.app.routing.route import ANALYSIS
from game.app.screens.scene import Scene
from game.browser.analysis.move_list import MoveList
from game.browser.analysis.verdicts import Verdicts
from game.browser.board.view import BoardView
from game.browser.dom import Button, Panel, Slot, append, by_id, document, focus, listen, on_click
from game.text.message import sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import DomEvent, Send

_STEPS = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowDown": -1, "ArrowUp": 1, "Home": -999, "End": 999}
_VARIATIONS = {"ArrowUp": -1, "ArrowDown": 1}
_OFFERS = {
    "review-slip": does.NextMistake(),
    "show-values": Analyse(),
    "show-verdicts": ReviewGame(),
    "retry-line": TryAgain(),
    "show-better": does.ShowBetter(),
    "think-stop": does.StopThinking(),
    "think-deeper": does.ThinkDeeper(),
    "edit": does.Edit(),
    "own-mistakes": does.PractiseMistakes(),
    "promote": does.MakeMainLine(),
    "cut": does.DeleteFromHere(),
    "note-undo": Undo(),
}


class AnalysisCard(Panel):
    def __init__(self, send: "Send", board: BoardView) -> None:
        self._send = send
        self._board = board
        self._card = Slot("review-panel")
        self._text = Slot("review-text")
        self._theory = Slot("theory")
        self._play_on = Slot("play-on")
        self._retry = Slot("retry-panel")
        self._retry_title = Slot("retry-title")
        self._verdicts = Verdicts(send)
        self._moves = MoveList(send)
        self._notes = _Notes(send)
        self._back = Button("review-back", does.Step(-1), send)
        self._on = Button("review-on", does.Step(1), send)
        self._flip = Button("flip", does.Flip(), send)
        self._all_values = Button("all-values", does.ToggleAllValues(), send)
        self._chains = Button("analysis-chains", ToggleChains(), send)
        self._offers = [Button(name, intent, send) for name, intent in _OFFERS.items()]
        self._offers += [self._all_values, self._chains]
        self._mode = ""  # It is empty unless the panel is on show.
        on_click("review-close", lambda: send(Leave()))
        on_click("retry-back", lambda: send(Leave()))
        on_click("play-on-begin", lambda: send(does.PlayOn(by_id("play-on-level").value)))
        listen(document, "keydown", self._key, capture=True)
        board.svg.element.addEventListener("pointerup", self._pointed)

    def show(self, scene: Scene, events: list[Event]) -> None:
        panel = scene.panel
        earlier_mode = self._mode
        self._mode = scene.mode if isinstance(panel, AnalysisPanel) else ""
        self._card.reveal(bool(self._mode))
        self._retry.reveal(isinstance(panel, RetryPanel))
        if isinstance(panel, RetryPanel):
            self._retry_title.text(panel.title)
        if isinstance(panel, AnalysisPanel):
            focused = document.activeElement
            self._fill(panel, scene)
            if self._mode != earlier_mode or not focused.getClientRects().length:
                self._focus()
        elif earlier_mode and scene.result:
            focus(by_id("review"))
        elif earlier_mode and not scene.exercise:
            self._board.focus()

    def _focus(self) -> None:
        if self._mode == ANALYSIS:
            self._moves.focus()
        else:
            self._verdicts.focus()

    def _fill(self, panel: AnalysisPanel, scene: Scene) -> None:
        shows_values = scene.mode == ANALYSIS
        self._text.text(sentences(panel.text))
        for button in self._offers:
            button.offer(scene)
        self._back.aria("disabled", not panel.node.moves)
        self._on.aria("disabled", not panel.can_step_on)
        self._flip.aria("pressed", scene.is_flipped)
        self._chains.aria("pressed", panel.shows_chains)
        self._all_values.aria("pressed", scene.shows_all_values)
        self._notes.show(panel, can_write=shows_values)
        self._verdicts.show(None if shows_values else panel, scene.names)
        self._moves.show(panel)
        self._play_on.reveal(not scene.position.is_over())
        rows = [str(row) for row in panel.theory]
        if self._theory.changes("rows", rows):
            self._theory.element.replaceChildren()
            for row in rows:
                append(self._theory.element, "li", row)

    def _pointed(self, _: "DomEvent") -> None:
        """Whoever draws with a mouse wants the arrow keys for stepping, not for aiming."""
        if self._mode == ANALYSIS:
            self._moves.focus()

    def _key(self, event: "DomEvent") -> None:
        key = event.key
        target = event.target
        if not self._mode or key not in _STEPS or event.altKey or event.metaKey:
            return
        is_aiming = self._mode == ANALYSIS and target.closest("#board")
        if is_aiming or target.closest("dialog, select, textarea, input"):
            return
        # Left and right step from anywhere. Elsewhere the other keys are needed for scrolling.
        if key in _VARIATIONS and target.closest("#moves"):
            event.preventDefault()
            self._send(does.SwitchVariation(_VARIATIONS[key]))
        elif key in ("ArrowLeft", "ArrowRight") or target.closest("#chart, #moves"):
            event.preventDefault()
            self._send(does.Step(_STEPS[key]))


class _Notes:
    """The fields for the mark, the comment and the title, and the comment as it is read."""

    def __init__(self, send: "Send") -> None:
        self._form = Slot("analysis-notes")
        self._reading = Slot("comment")
        self._mark = Slot("note-mark")
        self._comment = Slot("note-comment")
        self._title = Slot("note-title")
        self._mark.on_input(lambda text: send(does.WriteMark(text)))
        self._comment.on_input(lambda text: send(does.WriteComment(text)))
        self._title.on_input(lambda text: send(does.WriteTitle(text)))

    def show(self, panel: AnalysisPanel, can_write: bool) -> None:
        """What is being typed is left as it is, spaces and all, until another line is on show."""
        note = panel.node.note
        has_moved = self._form.changes("position", panel.node.position)
        fields = (self._mark, note.mark), (self._comment, note.comment), (self._title, panel.title)
        for field, text in fields:
            is_new = field.changes("text", text)
            if has_moved or (is_new and not field.element.matches(":focus")):
                field.element.value = text
        self._form.reveal(can_write)
        self._mark.flag("disabled", not panel.node.moves)
        self._reading.text(note.comment)
        self._reading.reveal(bool(note.comment))
