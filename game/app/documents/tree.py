"""A document's lines, with those tried beside them."""

from game.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

MARKS = ("", "!", "?", "!!", "??", "!?", "?!")


class Node:
    """A position. Its first child goes on with the same line of play, and the rest vary it."""

    def __init__(self, position: Position, parent: "Node | None", number: int) -> None:
        self.position = position
        self.parent = parent
        self.number = number  # in the tree
        self.children: list[Node] = []
        self.mark = self.comment = ""  # on its last line
        self.noted = 0  # when either was last written here, in milliseconds since 1970

    def child(self, line: int) -> "Node | None":
        for child in self.children:
            if child.position.moves[-1] == line:
                return child
        return None

    def step(self, lines: int) -> "Node":
        """On along its own line of play, or back, as far as that goes."""
        node = self
        for _ in range(abs(lines)):
            if not (node.children if lines > 0 else node.parent):
                break
            node = node.children[0] if lines > 0 else node.parent or node
        return node

    def last(self) -> "Node":
        return self.step(self.position.board.line_count)

    def promote(self) -> None:
        """The lines that lead to it become the main line."""
        node = self
        while parent := node.parent:
            if parent.children[0] is not node:
                parent.children.remove(node)
                parent.children.insert(0, node)
            node = parent


class Tree:
    def __init__(self, start: Position) -> None:
        self.root = Node(start, None, 0)
        self.nodes = [self.root]

    def grow(self, node: Node, lines: "Iterable[int]") -> Node:
        """Where these lines lead from a node. Those that are new are added."""
        for line in lines:
            child = node.child(line)
            if not child:
                child = Node(node.position.play(line), node, len(self.nodes))
                node.children.append(child)
                self.nodes.append(child)
            node = child
        return node

    def recount(self) -> None:
        """After a branch has been cut off, or put back."""
        self.nodes = [self.root]
        for number, node in enumerate(self.nodes):  # the list grows meanwhile
            node.number = number
            self.nodes += node.children

    def find(self, moves: "Iterable[int]") -> Node | None:
        node: Node | None = self.root
        for line in moves:
            node = node.child(line) if node else None
        return node

    def in_reading_order(self) -> list[Node | bool]:
        """Each variation follows the line that it replaces, between True and False as brackets."""
        listing: list[Node | bool] = []
        todo: list[Node | bool | tuple[Node]] = [(self.root,)]  # in a tuple: what comes after it
        while todo:
            item = todo.pop()
            if not isinstance(item, tuple):
                listing.append(item)
            elif children := item[0].children:
                todo.append((children[0],))
                for other in reversed(children[1:]):
                    todo += [False, (other,), other, True]
                todo.append(children[0])
        return listing
