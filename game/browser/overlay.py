"""Chains and loops, drawn over the board with their lengths."""

from game.app.practice import runs_of
from game.browser.board_view import HALF
from game.browser.dom import append
from game.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Element


def draw_runs(layer: "Element", position: Position) -> None:
    for run, is_loop in runs_of(position):
        points = [position.board.box_point(box) for box in run]
        route = "M" + "L".join([f"{HALF * x} {HALF * y}" for x, y in points])
        kind = "run loop" if is_loop else "run"
        append(layer, "path", class_=kind, d=route + ("Z" if is_loop else "h0"))
        x, y = points[len(run) // 2]
        append(layer, "text", str(len(run)), class_="length", x=HALF * x, y=HALF * y, dy=".35em")
