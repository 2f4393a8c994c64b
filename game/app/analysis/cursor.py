"""A place in a document's tree, and the writing of notes and variations there."""

from game.app.documents.annotating import (
    AddVariation,
    Annotate,
    DeleteVariation,
    Reorder,
    RestoreVariation,
    can_delete,
    can_promote,
)
from game.app.documents.document import Document
from game.app.documents.names import read_title
from game.app.documents.operations import Operation, Retitle
from game.app.documents.tree import MARKS, MOST_IN_COMMENT, nearest, ranks_of
from game.app.storage.library import Library
from game.text.analysis import LONG_COMMENT
from game.text.message import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform

    # Each is the operation that undoes an edit, and the moves that were on show before it.
    Undos = list[tuple[Operation, tuple[int, ...]]]


class TreeCursor:
    """Moving it writes nothing. Each edit is an operation on the document as it is stored now."""

    def __init__(
        self,
        library: Library,
        platform: "Platform",
        document: Document,
        moves: tuple[int, ...],
        undos: "Undos",
    ) -> None:
        self._library = library
        self._platform = platform
        self.document = document
        self.node = nearest(document.root, moves)
        self._undos = undos

    def follow(self) -> bool:
        """Catches up with the library. Returns False if the document is gone."""
        document = self._library.find(self.document.id)
        if document and document is not self.document:
            self.document = document
            self.go_to(self.node.moves)
        return document is not None

    def go_to(self, moves: tuple[int, ...]) -> None:
        """Moves as far along these as the tree goes."""
        self.node = nearest(self.document.root, moves)

    def step(self, lines: int) -> None:
        """Moves on along its own line of play, or back, as far as that goes."""
        count = max(0, len(self.node.moves) + lines)
        self.go_to(self.node.last().moves[:count])

    def switch_variation(self, offset: int) -> None:
        moves = self.node.moves
        if moves:
            others = nearest(self.document.root, moves[:-1]).children
            self.node = others[(others.index(self.node) + offset) % len(others)]

    def try_line(self, line: int) -> None:
        moves = self.node.moves + (line,)
        self._change(AddVariation(moves), moves)

    def write_mark(self, mark: str) -> None:
        if mark in MARKS and self.node.moves:
            self._change(Annotate(self.node.moves, mark=mark), self.node.moves)

    def write_comment(self, text: str) -> None:
        """Raises Refusal."""
        if len(text) > MOST_IN_COMMENT:
            raise Refusal(LONG_COMMENT(most=MOST_IN_COMMENT))
        self._change(Annotate(self.node.moves, comment=" ".join(text.split())), self.node.moves)

    def write_title(self, text: str) -> None:
        """Raises Refusal."""
        self._change(Retitle(read_title(text, self._platform)), self.node.moves)

    def can_promote(self) -> bool:
        return can_promote(self.document, self.node.moves)

    def can_delete(self) -> bool:
        return can_delete(self.document, self.node.moves)

    def can_undo(self) -> bool:
        return bool(self._undos)

    def promote(self) -> None:
        self.follow()
        moves = self.node.moves
        if self.can_promote():
            self._undos.append((Reorder(moves, ranks_of(self.document.root, moves)), moves))
            self._change(Reorder(moves, [0] * len(moves)), moves)

    def delete(self) -> None:
        moves = self.node.moves
        self.follow()  # So that Undo also brings back what another tab has just added there.
        if self.node.moves == moves and self.can_delete():
            ranks = ranks_of(self.document.root, moves)
            self._undos.append((RestoreVariation(self.node, ranks), moves))
            self._change(DeleteVariation(moves), moves[:-1])

    def undo(self) -> None:
        if self._undos:
            self._change(*self._undos.pop())

    def _change(self, operation: Operation, moves: tuple[int, ...]) -> None:
        self.document = self._library.change(self.document.id, operation) or self.document
        self.go_to(moves)
