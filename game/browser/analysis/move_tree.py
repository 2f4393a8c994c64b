"""A document's lines, with its variations indented and its notes in place. It is one tab stop.

A tree may have thousands of lines, so it is written afresh only when its shape changes.
"""

from game.app.analysis.intents import GoTo
from game.app.analysis.panel import WorkspacePanel
from game.app.documents.tree import NO_NOTE, Node
from game.app.documents.writing import OPENING, in_reading_order
from game.browser.dom import Slot, by_id, document, focus, once_drawn
from game.browser.forms import copy_of
from game.rules.notation import line_name, line_names, named_lines
from game.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import DomEvent, Element, Send

_ID = "move-"  # A button's id is this, and the names of all the lines that lead to it.
# The markup holds only numbers and the names of lines.
_MOVE = '<button id="move-{}" type="button" tabindex="-1" data-player="{}"{}>{}</button>'


class MoveTree:
    def __init__(self, send: "Send") -> None:
        self._send = send
        self._holder = by_id("moves")
        self._tree = Slot("move-tree")
        self._root: Node | None = None
        self._current: Element = None
        self._slips: list[Element] = []
        self._holder.addEventListener("click", self._pick)

    def show(self, panel: WorkspacePanel, initials: list[str]) -> None:
        root = panel.document.root
        had_focus = self._holder.matches(":focus-within")
        if self._tree.changes("initials", initials):
            for player, initial in enumerate(initials):
                self._tree.element.style.setProperty(f"--initial-{player}", _css_text(initial))
        changed = _renoted(self._root, root) if self._root else None
        if changed is None:
            changed = self._write(root)
            self._tree.changes("slips", None)
            self._tree.changes("moves", None)
        self._root = root
        for node in changed:
            _show_note(node)
        self._mark_slips(panel)
        if self._tree.changes("moves", panel.node.moves):
            self._mark_current(panel.node.position)
            if had_focus:
                once_drawn(self.focus)

    def focus(self) -> None:
        focus(self._current)

    def _write(self, root: Node) -> list[Node]:
        """Returns the nodes that have notes."""
        board = root.position.board
        names = [line_name(board, line) for line in range(board.line_count)]
        paths = [""] * (board.line_count + 1)  # The latest id of each length.
        outer = []  # Those outside each open bracket.
        noted = [root]
        markup = []
        begins_run = True
        for item in in_reading_order(root):
            if not isinstance(item, Node):
                if item == OPENING:
                    outer.append(paths[:])
                else:
                    paths = outer.pop()
                markup.append('<div class="variation">' if item == OPENING else "</div>")
                begins_run = True
                continue
            position = item.position
            number = len(position.moves)
            line = position.moves[-1]
            paths[number] = paths[number - 1] + names[line]
            mover = position.line_owners[line]
            if begins_run:
                text = f"<small>{number}.</small>{names[line]}"
                markup.append(_MOVE.format(paths[number], mover, ' class="run"', text))
            else:
                markup.append(_MOVE.format(paths[number], mover, "", names[line]))
            begins_run = position.turn != mover
            if item.note is not NO_NOTE:
                noted.append(item)
        self._tree.element.innerHTML = "".join(markup)
        self._tree.element.prepend(copy_of("move-start"))
        by_id(_ID).tabIndex = -1
        return noted

    def _mark_slips(self, panel: WorkspacePanel) -> None:
        """The engine's marks stand in only where the player has given none."""
        review = panel.review
        if not self._tree.changes("slips", review and (review, review.version)):
            return
        for button in self._slips:
            button.removeAttribute("data-slip")
        self._slips = []
        if not review:
            return
        for number in review.mistakes():
            button = _button_of(review.record.after(number))
            button.setAttribute("data-slip", "??" if review.result_change(number) else "?")
            self._slips.append(button)

    def _mark_current(self, position: Position) -> None:
        if self._current:
            self._current.removeAttribute("aria-current")
            self._current.tabIndex = -1
        button = self._current = _button_of(position)
        button.setAttribute("aria-current", "true")
        button.tabIndex = 0
        once_drawn(self._reveal_current)

    def _reveal_current(self) -> None:
        """`scrollIntoView` would move the board out of sight."""
        window = self._holder.getBoundingClientRect()
        place = self._current.getBoundingClientRect()
        if place.top < window.top or place.bottom > window.bottom:
            self._holder.scrollTop += place.top - window.top - window.height / 3

    def _pick(self, event: "DomEvent") -> None:
        button = event.target.closest("button")
        if button and self._root:
            self._send(GoTo(named_lines(self._root.position.board, button.id[len(_ID) :])))


def _button_of(position: Position) -> "Element":
    return by_id(_ID + line_names(position.board, position.moves))


def _renoted(old: Node, new: Node) -> list[Node] | None:
    """The nodes whose notes have changed, or None if anything else has."""
    if old.position.setup.key() != new.position.setup.key():
        return None
    changed = []
    pairs = [(old, new)]
    for one, other in pairs:  # The list grows as it is walked.
        if one.moves != other.moves or len(one.children) != len(other.children):
            return None
        if one.note is not other.note:
            changed.append(other)
        if one.children is not other.children:
            pairs += [pair for pair in zip(one.children, other.children) if pair[0] is not pair[1]]
    return changed


def _show_note(node: Node) -> None:
    button = _button_of(node.position)
    note = node.note
    for part in (button.querySelector("b"), by_id("note-" + button.id)):
        if part:
            part.remove()
    button.toggleAttribute("data-painted", bool(note.highlights))
    if note.mark:
        button.append(_element("b", note.mark))
    if note.comment:
        comment = _element("p", note.comment)
        comment.id = "note-" + button.id
        comment.dir = "auto"
        button.after(comment)


def _element(tag: str, text: str) -> "Element":
    element = document.createElement(tag)
    element.textContent = text
    return element


def _css_text(text: str) -> str:
    """A string for CSS, in which every character is escaped."""
    return '"' + "".join([f"\\{ord(char):x} " for char in text]) + '"'
