"""The parts of a scene that stand beside the board in a drill and on the analysis board."""

from game.app.coaching.review import Review
from game.app.documents.tree import Node, Tree
from game.app.intents import LEARN, LEAVE, Study
from game.content.exercise import Exercise
from game.text.message import Message


class DrillPanel:
    def __init__(
        self, exercise: Exercise, state: str, text: list[Message], following: Exercise | None
    ) -> None:
        self.exercise = exercise
        self.state = state
        self.text = text
        self.onward = (
            Study(following) if following else LEAVE if exercise.is_own else LEARN
        )  # what Next does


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
