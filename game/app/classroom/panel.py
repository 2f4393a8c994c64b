"""What the teacher's screen and the pupil's share: a list of items, and no board."""

from game.app.classroom.items import Item
from game.app.documents.document import Document
from game.app.documents.seats import FRIEND, seats_against
from game.app.documents.spec import Spec
from game.app.routing.route import TASK
from game.app.screens.screen import Screen, Services
from game.rules.board import Board
from game.rules.setup import Setup
from game.text.message import Message


class ItemRow:
    """An item as it is listed."""

    def __init__(self, item: Item) -> None:
        self.title = item.title()
        self.exercise = item.exercise
        self.level = item.level
        self.state: Message | None = None  # How the pupil's work at it stands.
        self.is_done = False
        self.answer: list[int] = []  # The right lines, for the teacher.


class TaskPanel:
    def __init__(self, title: Message, items: list[Item]) -> None:
        self.title = title
        self.rows = [ItemRow(item) for item in items]
        self.label = ""  # The pupil's name or, while the task is being set, its title as typed.
        self.text: list[Message] = []
        self.is_being_set = False
        self.pupils: list[tuple[str, Message]] = []  # Each one's id, while it asks who is at work.


class ListScreen(Screen):
    mode = TASK
    has_board = False

    def __init__(self, services: Services) -> None:
        """The page hides the board, so any will do."""
        super().__init__(services, Document(Spec(Setup(Board(2, 2)), seats_against(FRIEND))))
