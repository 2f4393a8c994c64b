"""Writing a study: marks, comments and a title, and promoting or deleting a variation."""

from game.app.documents.codec import MOST_IN_COMMENT, MOST_IN_TITLE
from game.app.documents.document import Document
from game.app.documents.names import read_words
from game.app.documents.tree import MARKS, Node
from game.app.intents import CUT, PROMOTE, UNDO, Intent, Note
from game.app.scenes.scene import Scene
from game.app.visit import Visit
from game.text.analysis import LONG_COMMENT
from game.text.message import Refusal


class Notes:
    """The lines of a game itself stay as they were played."""

    def __init__(self, visit: Visit, document: Document) -> None:
        self._visit = visit
        self._document = document
        # For each change: the node that was on show, and every node's children before it.
        self._undos: list[tuple[Node, list[tuple[Node, list[Node]]]]] = []

    def handle(self, intent: Intent, node: Node) -> Node | None:
        """Returns the node to show, if the tree has changed."""
        if isinstance(intent, Note):
            self._write(intent, node)
        elif intent is PROMOTE and self._can_promote(node):
            self._remember(node)
            node.promote()
            return self._changed(node)
        elif intent is CUT and node.parent and self._can_cut(node):
            self._remember(node)
            node.parent.children.remove(node)
            return self._changed(node.parent)
        elif intent is UNDO and self._undos:
            return self._undo()
        return None

    def describe(self, scene: Scene, node: Node) -> None:
        scene.actions[PROMOTE], scene.actions[CUT] = self._can_promote(node), self._can_cut(node)
        scene.actions[UNDO] = bool(self._undos)

    def _write(self, note: Note, node: Node) -> None:
        visit, document = self._visit, self._document
        visit.clear_alert()
        if note.name == "mark" and note.text in MARKS and node.parent:
            node.mark, node.noted = note.text, visit.platform.now()
        elif note.name == "comment" and len(note.text) > MOST_IN_COMMENT:
            visit.warn(LONG_COMMENT(most=MOST_IN_COMMENT))
        elif note.name == "comment":
            node.comment, node.noted = " ".join(note.text.split()), visit.platform.now()
        elif note.name == "title":
            try:
                document.title = read_words(note.text, visit.platform, MOST_IN_TITLE)
                document.titled = visit.platform.now()
            except Refusal as refusal:
                visit.warn(*refusal.messages)
        document.edits += 1

    def _can_promote(self, node: Node) -> bool:
        return self._document.is_study and not self._is_main(node)

    def _can_cut(self, node: Node) -> bool:
        return bool(node.parent) and (self._document.is_study or not self._is_main(node))

    def _is_main(self, node: Node) -> bool:
        moves = node.position.moves
        return self._document.record.moves[: len(moves)] == moves

    def _remember(self, shown: Node) -> None:
        self._undos.append(
            (shown, [(each, each.children[:]) for each in self._document.tree.nodes])
        )

    def _undo(self) -> Node:
        """Lines that were tried since are kept, with any that were tried again."""
        (shown, before), tree = self._undos.pop(), self._document.tree
        since = tree.nodes
        for node, children in before:
            node.children = children
        tree.recount()
        for each in since:
            node = tree.grow(tree.root, each.position.moves)
            if each.noted > node.noted:
                node.mark, node.comment, node.noted = each.mark, each.comment, each.noted
        return self._changed(shown)

    def _changed(self, shown: Node) -> Node:
        document = self._document
        document.tree.recount()
        document.vary(shown)  # which finds a study's main line again
        document.edits += 1
        return shown
