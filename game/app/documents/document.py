"""A game or a study, with an identity. Views, links, saving, results and hosts all read this."""

from binascii import hexlify
from hashlib import sha256

from game.app.documents.outcome import Outcome
from game.app.documents.seats import Seat
from game.app.documents.series import Series
from game.app.documents.spec import Spec
from game.app.documents.tree import Node, Tree
from game.rules.notation import write_setup
from game.rules.position import Position, play_from

ID_LENGTH = 10
# Why a game does not count in the results, beside its setup and any help.
LINKED, STAND_IN, TWICE, UNKNOWN = "link", "stand-in", "twice", "unknown"


def id_from(*facts: object) -> str:
    """The same on every device that knows these facts."""
    text = " ".join([str(fact) for fact in facts])
    return hexlify(sha256(text.encode()).digest()).decode()[:ID_LENGTH]


def id_of_table(spec: Spec) -> str:
    """For a game by link that began with no id. Each of its players comes to the same."""
    return id_from(write_setup(spec.setup), *(spec.levels + spec.names))


class Document:
    """The main line of its tree is the game as far as `end`, and analysis from there on.

    `node` is where play stands, short of `end` after an undo. In a study it is the node on show.
    Copies that have parted are one `family`, and their ids differ after a dash.
    """

    def __init__(self, identity: str, spec: Spec, is_study: bool = False) -> None:
        self.id = identity
        self.spec = spec
        self.is_study = is_study
        self.tree = Tree(play_from(spec.setup))
        self.node = self.end = self.tree.root
        self.resigned: int | None = None
        self.is_assisted = False  # by an undo, a hint, the chains or analysis
        self.excuse = ""
        self.series = Series((0,) * len(spec.seats))
        self.sent = 0  # how many `steps` came in a link, or have been sent
        self.title = ""
        self.edits = 0  # of its notes and its variations' order, since it was read
        self.changed = self.titled = 0  # in milliseconds since 1970
        self.saved: tuple[str, tuple[object, ...]] = "", ()  # the library's: its entry and `state`

    @property
    def family(self) -> str:
        return self.id.partition("-")[0]

    @property
    def position(self) -> Position:
        return self.node.position

    @property
    def record(self) -> Position:
        """After all that was played, undone or not."""
        return self.end.position

    def outcome(self) -> Outcome | None:
        position = self.node.position
        if self.resigned is not None or position.is_over():
            return Outcome(position.score, self.resigned)
        return None

    def mover(self) -> Seat:
        return self.spec.seats[self.node.position.turn]

    def play(self, *lines: int) -> None:
        """Any that were undone stay, as a variation."""
        self.node = self.end = self.tree.grow(self.node, lines)
        self.end.promote()

    def vary(self, node: Node, *lines: int) -> Node:
        """Lines that are tried, and not played."""
        tried = self.tree.grow(node, lines)
        if self.is_study:
            self.end = self.tree.root.last()
        return tried

    def seek(self, count: int) -> None:
        self.node = self.end.step(min(0, count - len(self.record.moves)))

    def take_back(self) -> None:
        self.node = self.end = self.node.step(-1)

    def resign(self, player: int) -> None:
        self.resigned, self.end = player, self.node

    def discount(self, excuse: str) -> None:
        self.excuse = self.excuse or excuse

    def counts(self) -> bool:
        """In the results."""
        is_fair = not (self.is_assisted or self.excuse or self.is_study)
        return is_fair and self.spec.is_duel and self.spec.setup.is_plain()

    def is_foreign(self) -> bool:
        """Whether it is someone else's, and was only passed on."""
        return self.excuse == LINKED and not self.spec.is_by_link

    def rematch_id(self) -> str:
        """Both friends come to the same, and only from this very ending."""
        return id_from(self.family, self.resigned, *self.position.moves)

    def steps(self) -> int:
        """Its lines, and any resignation."""
        return len(self.position.moves) + (self.resigned is not None)

    def is_level_with(self, other: "Document") -> bool:
        return (self.position.moves, self.resigned) == (other.position.moves, other.resigned)

    def has_unsent(self) -> bool:
        return self.spec.is_by_link and self.steps() > self.sent

    def is_worth_keeping(self) -> bool:
        """Once stored, always. An empty board, or the computer's opening line, is nothing yet."""
        spec, nodes = self.spec, self.tree.nodes
        if self.changed or self.resigned is not None:
            return True
        if self.is_study:
            return len(nodes) > 1 or bool(spec.setup.drawn or self.edits) or any(spec.setup.score)
        drawers = (spec.seats[node.position.last_mover() or 0] for node in nodes[1:])
        return self.is_assisted or any(not seat.is_computer for seat in drawers)

    def state(self) -> tuple[object, ...]:
        """It differs after any change that is worth saving."""
        lines = self.node, self.end, len(self.tree.nodes), self.sent, self.resigned
        return lines + (self.spec, self.is_assisted, self.excuse, self.title, self.edits)
