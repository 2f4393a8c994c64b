"""The lines of a game, with its variations in brackets. It is one tab stop."""

from game.app.documents.tree import Node
from game.app.intents import Go
from game.app.scenes.panels import AnalysisPanel
from game.browser.dom import Slot, by_id, focus
from game.rules.notation import line_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Event, Send

_BRACKETS = {True: "(", False: ")"}
_MOVE = '<button type="button" tabindex="-1" value="{}" data-player="{}" class="{}">{}.{}</button>'


class MoveList:
    def __init__(self, send: "Send") -> None:
        self._send = send
        self._holder, self._list = by_id("moves"), Slot("move-list")
        self._current = by_id("move-start")
        self._holder.addEventListener("click", self._pick)

    def show(self, panel: AnalysisPanel) -> None:
        tree, costly = panel.tree, panel.review.costly() if panel.review else []
        content = tree, len(tree.nodes), panel.played, costly, panel.edits
        if not self._list.changes("place", (content, panel.node)):
            return
        had_focus = self._holder.matches(":focus-within")
        if self._list.changes("content", content):
            # The markup holds only numbers, brackets, marks and the names of lines.
            self._list.element.innerHTML = "".join(
                [
                    _move(item, panel.played.position.moves, costly)
                    if isinstance(item, Node)
                    else _BRACKETS[item]
                    for item in tree.in_reading_order()
                ]
            )
        self._current.removeAttribute("aria-current")
        self._current.tabIndex = -1
        self._current = self._holder.querySelector(f'[value="{panel.node.number}"]')
        self._current.setAttribute("aria-current", "true")
        self._current.tabIndex = 0
        # Not `scrollIntoView`, which would move the board out of sight.
        self._holder.scrollTop = self._current.offsetTop - self._current.offsetHeight
        if had_focus:
            self.focus()

    def focus(self) -> None:
        focus(self._current)

    def _pick(self, event: "Event") -> None:
        if button := event.target.closest("button"):
            self._send(Go(int(button.value)))


def _move(node: Node, played: tuple[int, ...], costly: list[int]) -> str:
    position = node.position
    was_played = position.moves == played[: len(position.moves)]
    is_costly = was_played and len(position.moves) in costly
    name = line_name(position.board, position.moves[-1]) + (node.mark or "?" * is_costly)
    kind = ("" if was_played else "tried") + " noted" * bool(node.comment)
    return _MOVE.format(node.number, position.last_mover(), kind, len(position.moves), name)
