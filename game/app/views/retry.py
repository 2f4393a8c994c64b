"""Playing on from the analysis board, against a level and with the practice tools."""

from game.app.documents.document import Document
from game.app.documents.seats import seats_against
from game.app.documents.tree import Node
from game.app.intents import ANALYSE, ANALYSIS, LEAVE, REVIEWING, Go, Intent
from game.app.outside.links import Place, view_of
from game.app.scenes.scene import Scene
from game.app.views.practice import Practice
from game.app.views.turns import Turns
from game.app.views.view import View, scratch
from game.app.visit import Visit
from game.text.message import Message


class RetryView(Turns):
    """Its lines become a variation of the document."""

    name = REVIEWING

    def __init__(
        self, visit: Visit, document: Document, node: Node, level: str, title: Message
    ) -> None:
        position = node.position
        super().__init__(visit, scratch(position, seats_against(level, position.turn)))
        self.document = self._varied = document
        self._title = title
        self._practice = Practice(self, len(position.moves))

    def wake(self) -> None:
        super().wake()
        self._practice.wake()

    def handle(self, intent: Intent) -> View | None:
        if intent is ANALYSE:
            for step in (LEAVE, Go(self._node().number), ANALYSE):
                self.visit.send(step)
        self._practice.handle(intent)
        return super().handle(intent)

    def drew(self, by_human: bool) -> None:
        self._node()

    def place(self) -> Place:
        return view_of(ANALYSIS, self._varied, self.game.position, True, self.visit.platform)

    def shared(self) -> Place:
        return view_of(ANALYSIS, self._varied, self.game.position, False, self.visit.platform)

    def scene(self) -> Scene:
        scene = super().scene()
        scene.title = scene.retry_title = self._title
        scene.is_flipped = self.visit.is_flipped
        scene.actions[LEAVE] = True
        self._practice.describe(scene)
        return scene

    def _node(self) -> Node:
        return self._varied.vary(self._varied.tree.root, *self.game.position.moves)
