"""The lines of a game, with its variations in brackets. It is one tab stop."""

from game.app.analysis.intents import GoTo
from game.app.analysis.panel import AnalysisPanel, in_reading_order
from game.app.documents.tree import Node, begins_with
from game.browser.dom import Slot, by_id, focus
from game.rules.notation import line_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import DomEvent, Send

# The markup holds only numbers, brackets, marks and the names of lines.
_MOVE = '<button type="button" tabindex="-1" value="{}" data-player="{}" class="{}">{}.{}</button>'


class MoveList:
    def __init__(self, send: "Send") -> None:
        self._send = send
        self._holder = by_id("moves")
        self._list = Slot("move-list")
        self._current = by_id("move-start")
        self._nodes: list[Node] = []  # A button's value is its node's place here.
        self._holder.addEventListener("click", self._pick)

    def show(self, panel: AnalysisPanel) -> None:
        mistakes = panel.review.mistakes() if panel.review else []
        content = panel.root, panel.played, mistakes
        if not self._list.changes("place", (content, panel.node)):
            return
        had_focus = self._holder.matches(":focus-within")
        if self._list.changes("content", content):
            self._write(panel, mistakes)
        self._mark_current(self._nodes.index(panel.node))
        if had_focus:
            self.focus()

    def focus(self) -> None:
        focus(self._current)

    def _write(self, panel: AnalysisPanel, mistakes: list[int]) -> None:
        self._nodes = [panel.root]
        markup = []
        for item in in_reading_order(panel.root):
            if isinstance(item, Node):
                markup.append(_button(item, len(self._nodes), panel.played, mistakes))
                self._nodes.append(item)
            else:
                markup.append(item)
        self._list.element.innerHTML = "".join(markup)

    def _mark_current(self, value: int) -> None:
        self._current.removeAttribute("aria-current")
        self._current.tabIndex = -1
        self._current = self._holder.querySelector(f'[value="{value}"]')
        self._current.setAttribute("aria-current", "true")
        self._current.tabIndex = 0
        # `scrollIntoView` would move the board out of sight.
        self._holder.scrollTop = self._current.offsetTop - self._current.offsetHeight

    def _pick(self, event: "DomEvent") -> None:
        if button := event.target.closest("button"):
            self._send(GoTo(self._nodes[int(button.value)].moves))


def _button(node: Node, value: int, played: tuple[int, ...], mistakes: list[int]) -> str:
    position = node.position
    number = len(node.moves)
    was_played = begins_with(played, node.moves)
    mark = node.note.mark
    if not mark and was_played and number in mistakes:
        mark = "?"
    classes = [] if was_played else ["tried"]
    if node.note.comment:
        classes.append("noted")
    name = line_name(position.board, node.moves[-1]) + mark
    return _MOVE.format(value, position.last_mover(), " ".join(classes), number, name)
