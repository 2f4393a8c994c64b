"""A chain counts up as it is taken, and the players' faces answer it."""

from game.app.events import Event, LineDrawn
from game.app.screens.commentary import GLAD, LONG_HAUL, SAD
from game.app.screens.scene import OVER, Scene
from game.browser.board.view import HALF, BoardView
from game.browser.dom import Panel, Slot, later
from game.rules.position import Position

REACTION_MS = 1800


class Cheer(Panel):
    """A face takes its mood from `data-glad` and `data-sad`, which list players."""

    def __init__(self, board: BoardView) -> None:
        self._board = board
        self._counter = Slot("haul")
        self._table = Slot("app")
        self._ticks = 0  # An attribute that alternates with this restarts an animation.

    def show(self, scene: Scene, events: list[Event]) -> None:
        position = scene.position
        if not self._counter.changes("moment", (position, scene.status == OVER)):
            return
        self._ticks += 1
        boxes = _boxes_of_turn(position) if position.claimed() else []
        self._count(position, boxes)
        is_new = any(isinstance(event, LineDrawn) for event in events)
        tick = self._ticks
        if is_new and len(boxes) >= LONG_HAUL:
            for box in boxes:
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
            self._counter.element.lastChild.textContent = str(len(boxes))
            self._counter.set("data-tick", self._ticks % 2)
        self._counter.set("transform", place)

    def _react(self, moods: list[str]) -> None:
        for mood in (GLAD, SAD):
            players = [str(player) for player, each in enumerate(moods) if each == mood]
            self._table.set("data-" + mood, "".join(players) or None)


def _boxes_of_turn(position: Position) -> list[int]:
    """The boxes that the last turn has claimed, the latest first."""
    before = position.after(len(position.moves) - len(position.last_turn()))
    boxes: list[int] = []
    for line in position.last_turn():
        for box in position.board.boxes_of[line]:
            if position.sides[box] == 4 and before.sides[box] < 4 and box not in boxes:
                boxes.insert(0, box)
    return boxes
