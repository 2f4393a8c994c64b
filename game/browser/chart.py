"""The review's chart: solid bars where the result is proven, a dotted line where it is a guess."""

from game.app.review import Review
from game.browser.dom import append, by_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Event

HEIGHT = 10  # above and below the axis


def _height(margin: float) -> float:
    """Winning at all matters more than winning by much. Up is good for the first player."""
    return -0.9 * HEIGHT * margin / (abs(margin) + 2)


def plot(review: Review) -> None:
    """Line n is the stretch from n - 1 to n."""
    by_id("chart").setAttribute("viewBox", f"0 {-HEIGHT} {review.length} {2 * HEIGHT}")
    by_id("chart").setAttribute("aria-valuemax", review.length)
    routes = {"first": "", "second": "", "level": "", "estimated": ""}
    pen = "M"
    for count in range(1, review.length + 1):
        standing = review.standing(count)
        if standing and not standing[1]:
            routes["estimated"] += f"{pen}{count - 1} {_height(standing[0]):.1f}h1"
            pen = "L"
        elif standing and standing[0]:
            bar = f"M{count - 1} 0V{_height(standing[0]):.1f}h1V0Z"
            routes["first" if standing[0] > 0 else "second"] += bar
            pen = "M"
        elif standing:
            routes["level"] += f"M{count - 1} -0.6h1v1.2h-1Z"
            pen = "M"
    layer = by_id("chart-plot")
    layer.replaceChildren()
    append(layer, "path", class_="axis", d=f"M0 0H{review.length}")
    for kind, route in routes.items():
        append(layer, "path", class_=kind, d=route)
    slips = "".join([f"M{number - 0.5} 0h0" for number in review.costly()])
    append(layer, "path", class_="slip", d=slips)


def point_at(count: int) -> None:
    by_id("chart-cursor").setAttribute("d", f"M{max(0.1, count - 0.5)} {-HEIGHT}V{HEIGHT}")
    by_id("chart").setAttribute("aria-valuenow", count)
    by_id("chart").setAttribute("aria-valuetext", f"Line {count}")


def count_under(pointer: "Event", length: int) -> int:
    frame = by_id("chart").getBoundingClientRect()
    return int((pointer.clientX - frame.left) / frame.width * length) + 1
