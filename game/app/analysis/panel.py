"""What stands beside the workspace's board."""

from game.ai.protocol import PositionValues
from game.app.coach.review import Review, Standing
from game.app.documents.document import Document
from game.app.documents.tree import Node
from game.text.message import Message

REPORT, NOTES, THEORY = "report", "notes", "theory"


class WorkspacePanel:
    """`node` is on show. While the engine is off, there is no `review` and no `standing`."""

    def __init__(self, document: Document, node: Node, tab: str) -> None:
        self.document = document
        self.node = node
        self.tab = tab
        self.comment = ""
        self.colour = ""  # Presses on the board highlight in it, if there is one.
        self.can_step_on = False
        self.shows_chains = False
        self.text: list[Message] = []
        self.theory: list[Message] = []
        self.review: Review | None = None
        self.is_reviewing = False
        self.standing: Standing | None = None
        self.evaluation: PositionValues | None = None  # Its best variations are listed.


class RetryPanel:
    """The heading of a game that is played on from the workspace."""

    def __init__(self, title: Message) -> None:
        self.title = title
