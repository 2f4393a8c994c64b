"""The parts of a scene that stand beside the board in a drill, a task and the analysis board."""

from game.app.coaching.review import Review
from game.app.documents.tree import Node, Tree
from game.app.intents import Intent
from game.content.exercise import Exercise
from game.text.message import Message


class DrillPanel:
    """`subject` changes with what is being done. `onward` is what Next does."""

    def __init__(
        self, subject: object, title: Message, state: str, text: list[Message], onward: Intent
    ) -> None:
        self.subject = subject
        self.title = title
        self.state = state
        self.text = text
        self.onward = onward
        self.can_skip = False  # to there, with the puzzle unsolved
        self.notes: list[Message] = []


class Entry:
    """An item of a task: an exercise, or else a level to beat."""

    def __init__(self, title: Message, exercise: Exercise | None, level: str) -> None:
        self.title = title
        self.exercise = exercise
        self.level = level
        self.state: Message | None = None  # of the pupil's work
        self.is_done = False
        self.answer: list[int] = []  # the right lines, for the teacher


class TaskPanel:
    def __init__(self, title: Message, entries: list[Entry]) -> None:
        self.title = title
        self.entries = entries
        self.label = ""  # the pupil's name or, while it is being set, the title as typed
        self.text: list[Message] = []
        self.is_being_set = False
        self.pupils: list[tuple[str, Message]] = []  # by id, while it asks who is at work


class AnalysisPanel:
    """`review` is there once the game's verdicts have been asked for."""

    def __init__(self, tree: Tree, node: Node, played: Node, review: Review | None) -> None:
        self.tree = tree
        self.node = node  # on show
        self.played = played  # the last of the game itself
        self.review = review
        self.title = ""
        self.edits = 0  # which changes with any note or the order of variations
        self.is_reviewing = self.can_step_on = False
        self.shows_chains = False
        self.text: list[Message] = []
        self.theory: list[Message] = []
