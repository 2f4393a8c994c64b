"""A chain counts up as it is taken, and the players' faces answer it."""

from game.app.facts import Drew, Fact
from game.app.scenes.commentary import GLAD, LONG_HAUL, SAD
from game.app.scenes.scene import OVER, Scene
from game.browser.board.view import HALF, BoardView
from game.browser.dom import Panel, Slot, later
from game.rules.position import Position

REACTION_MS = 1800


class Cheer(Panel):
    """A face takes its mood from `data-glad` and `data-sad`, which list players."""

    def __init__(self, board: BoardView) -> None:
        self._board = board
        self._haul, self._table = Slot("haul"), Slot("app")
        self._ticks = 0

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        position = scene.position
        if not self._haul.changes("moment", (position, scene.status == OVER)):
            return
        self._ticks += 1
        boxes = _hauled(position) if position.claimed() else []
        self._count(position, boxes)
        is_new, tick = any(isinstance(fact, Drew) for fact in facts), self._ticks
        for box in boxes if is_new and len(boxes) >= LONG_HAUL else ():
            self._board.box(box).set("data-cheer", tick % 2)
        if scene.status == OVER:
            self._react(scene.moods)
        elif is_new and any(scene.moods):
            self._react(scene.moods)
            later(REACTION_MS, lambda: self._react([]) if tick == self._ticks else None)
        else:
            self._react([])

    def _count(self, position: Position, boxes: list[int]) -> None:
        place = None
        if len(boxes) > 1 and not position.is_over():
            x, y = position.board.box_point(boxes[0])
            size = min(1.5, 0.9 + len(boxes) / 16)
            place = f"translate({HALF * x} {HALF * y}) scale({size})"
            self._haul.element.lastChild.textContent = str(len(boxes))
            self._haul.set("data-tick", self._ticks % 2)
        self._haul.set("transform", place)

    def _react(self, moods: list[str]) -> None:
        for mood in (GLAD, SAD):
            players = [str(player) for player, each in enumerate(moods) if each == mood]
            self._table.set("data-" + mood, "".join(players) or None)


def _hauled(position: Position) -> list[int]:
    """The boxes of this turn, the latest first."""
    before = position.after(len(position.moves) - len(position.last_turn()))
    boxes: list[int] = []
    for line in position.last_turn():
        for box in position.board.boxes_of[line]:
            if position.sides[box] == 4 and before.sides[box] < 4 and box not in boxes:
                boxes.insert(0, box)
    return boxes
