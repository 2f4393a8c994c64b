"""The review's chart: solid bars where the result is proven, a dotted line for the chances."""

from game.app.analysis.intents import Seek
from game.app.coach.review import Review
from game.browser.dom import Slot, append, by_id, focus
from game.text import review as say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import DomEvent, Send

HEIGHT = 10  # It reaches so far above the axis, and below.


def _height(margin: float) -> float:
    """A bar's height, upwards for the first player. Winning matters more than the margin."""
    return -0.9 * HEIGHT * margin / (abs(margin) + 2)


class Chart:
    """Line n is the stretch from n - 1 to n."""

    def __init__(self, send: "Send") -> None:
        self._send = send
        self._svg = Slot("chart")
        self._cursor = Slot("chart-cursor")
        self._length = 0
        for name in ("pointerdown", "pointermove"):
            self._svg.element.addEventListener(name, self._scrub)

    def show(self, review: Review, count: int) -> None:
        self._length = review.length
        self._svg.set("viewBox", f"0 {-HEIGHT} {review.length} {2 * HEIGHT}")
        self._svg.set("aria-valuemax", review.length)
        self._svg.set("aria-valuenow", count)
        self._svg.set("aria-valuetext", str(say.AT_LINE(number=count)))
        self._cursor.set("d", f"M{max(0.1, count - 0.5)} {-HEIGHT}V{HEIGHT}")
        if self._svg.changes("verdicts", (review, review.unjudged())):
            _plot(review)

    def focus(self) -> None:
        focus(self._svg.element)

    def _scrub(self, event: "DomEvent") -> None:
        if event.buttons == 1:
            frame = self._svg.element.getBoundingClientRect()
            self._send(Seek(int((event.clientX - frame.left) / frame.width * self._length) + 1))


def _plot(review: Review) -> None:
    paths = {"first": "", "second": "", "level": "", "estimated": ""}
    pen = "M"  # The line of the chances moves to its next point, or with L draws on to it.
    for count in range(1, review.length + 1):
        standing = review.standing(count)
        if not standing or not (standing.is_proven or standing.chance is not None):
            pen = "M"
            continue
        height = f"{_height(standing.margin):.1f}"
        if standing.chance is not None:
            paths["estimated"] += f"{pen}{count - 1} {(50 - standing.chance) * HEIGHT / 60:.1f}h1"
        elif standing.margin:
            paths["first" if standing.margin > 0 else "second"] += f"M{count - 1} 0V{height}h1V0Z"
        else:
            paths["level"] += f"M{count - 1} -0.6h1v1.2h-1Z"
        pen = "M" if standing.is_proven else "L"
    layer = by_id("chart-plot")
    layer.replaceChildren()
    append(layer, "path", class_="axis", d=f"M0 0H{review.length}")
    for kind, path in paths.items():
        append(layer, "path", class_=kind, d=path)
    slips = "".join([f"M{number - 0.5} 0h0" for number in review.slips()])
    append(layer, "path", class_="slip", d=slips)
