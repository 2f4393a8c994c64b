"""What the coach draws over the board: chains, shaded boxes, and marks on lines."""

from game.app.events import Event
from game.app.screens.scene import ANSWER, GIVING, ONWARD, PLAYED, SUGGESTED, Scene
from game.browser.board.view import HALF, BoardView
from game.browser.dom import Panel, Slot, append
from game.rules.board import Board

_SHAPES = {
    GIVING: "M-7 -7L7 7M7 -7L-7 7",
    SUGGESTED: "M-34 0H34",
    ONWARD: "M-34 0H34",
    ANSWER: "M-34 0H34",
    PLAYED: "M-24 -18H24a18 18 0 0 1 0 36H-24a18 18 0 0 1 0 -36",
}


def _onto(board: Board, line: int) -> str:
    """The transform that puts a drawing which runs across the origin onto a line."""
    x, y = board.points[line]
    return f"translate({HALF * x} {HALF * y}) rotate({0 if x % 2 else 90})"


class Marks(Panel):
    def __init__(self, view: BoardView) -> None:
        self._view = view
        self._chains = Slot("chains")
        self._marks = Slot("marks")

    def show(self, scene: Scene, events: list[Event]) -> None:
        board = scene.position.board
        chains = [(chain.boxes, chain.is_loop) for chain in scene.chains]
        if self._chains.changes("boxes", (board, chains, scene.shaded)):
            self._chains.element.replaceChildren()
            self._shade(scene)
            self._draw_chains(scene)
        if self._marks.changes("marks", (board, scene.marks)):
            layer = self._marks.element
            layer.replaceChildren()
            for kind, line in scene.marks:
                place = _onto(board, line)
                append(layer, "path", class_=kind, transform=place, d=_SHAPES[kind], data_mark=line)
        suggested = scene.suggested()
        if self._marks.changes("suggested", suggested) and suggested is not None:
            self._view.move_cursor(suggested)  # Enter then draws it.
            if scene.exercise:
                self._view.focus()

    def _shade(self, scene: Scene) -> None:
        layer = self._chains.element
        for box, label in scene.shaded:
            x, y = [HALF * step for step in scene.position.board.box_point(box)]
            append(layer, "rect", x=x - 40, y=y - 40, width=80, height=80, rx=11)
            append(layer, "text", label, class_="length", x=x, y=y, dy=".35em")

    def _draw_chains(self, scene: Scene) -> None:
        layer = self._chains.element
        for chain in scene.chains:
            points = [scene.position.board.box_point(box) for box in chain.boxes]
            outline = "M" + "L".join([f"{HALF * x} {HALF * y}" for x, y in points])
            kind = "run loop" if chain.is_loop else "run"
            append(layer, "path", class_=kind, d=outline + ("Z" if chain.is_loop else "h0"))
            x, y = points[len(points) // 2]
            append(layer, "text", len(points), class_="length", x=HALF * x, y=HALF * y, dy=".35em")
