"""A position as a small still picture."""

from game.browser.board.view import HALF, MARGIN
from game.browser.dom import append
from game.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Element


def picture(position: Position) -> str:
    """The position as SVG markup, which holds only numbers."""
    board = position.board
    boxes = []
    lines = []
    for box, owner in enumerate(position.box_owners):
        if owner is not None:
            x, y = board.box_point(box)
            square = f"M{HALF * (x - 1)} {HALF * (y - 1)}h100v100h-100"
            boxes.append(_BOX.format(owner, square))
    for line, owner in enumerate(position.line_owners):
        if owner is not None:
            lines.append(_stroke(*board.points[line]))
    width = 2 * HALF * board.cols
    height = 2 * HALF * board.rows
    dots = "".join([f"M0 {y}H{width + 1}" for y in range(0, height + 1, 2 * HALF)])
    frame = f"{-2 * MARGIN} {-2 * MARGIN} {width + 4 * MARGIN} {height + 4 * MARGIN}"
    return _PICTURE.format(frame, "".join(boxes), "".join(lines), dots)


def diagram(
    parent: "Element",
    position: Position,
    initials: list[str],
    shaded: list[tuple[int, str]],
    dashed: list[int],
) -> None:
    """Adds the position as a diagram for paper, which needs no colour."""
    parent.insertAdjacentHTML("beforeend", picture(position))
    svg = parent.lastElementChild
    board = position.board
    owned = [(box, owner) for box, owner in enumerate(position.box_owners) if owner is not None]
    for box, label in shaded + [(box, initials[owner]) for box, owner in owned if owner >= 0]:
        x, y = [HALF * along for along in board.box_point(box)]
        if position.box_owners[box] is None:
            append(svg, "rect", x=x - 36, y=y - 36, width=72, height=72, fill="#ccc")
        append(svg, "text", label, x=x, y=y, dy=".35em")
    route = "".join([_stroke(*board.points[line]) for line in dashed])
    append(svg, "path", d=route, stroke="black", stroke_width=18, stroke_dasharray="7 11.6")


def _stroke(x: int, y: int) -> str:
    """The path of the line on this point of the lattice."""
    if x % 2:
        return f"M{HALF * (x - 1)} {HALF * y}h100"
    return f"M{HALF * x} {HALF * (y - 1)}v100"


_BOX = '<path data-player="{}" fill="var(--own-fill, var(--well))" d="{}"/>'
_PICTURE = (
    '<svg class="picture" aria-hidden="true" viewBox="{}">{}'
    '<path fill="none" stroke="var(--old-ink)" stroke-width="12" d="{}"/>'
    '<path class="dots" d="{}"/></svg>'
)
