"""A review's part of the analysis board: the chart, the summary and the mistakes."""

from game.app.analysis.intents import Seek
from game.app.analysis.panel import AnalysisPanel
from game.app.analysis.review_words import summary
from game.app.coach.review import Review
from game.browser.analysis.chart import Chart
from game.browser.dom import Slot, append, by_id
from game.text import review as say
from game.text.message import Message, sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import DomEvent, Send


class _Slips:
    """A button for each of some costly lines."""

    def __init__(self, name: str, send: "Send") -> None:
        self._send = send
        self._holder = by_id(name)
        self._buttons: dict[int, Slot] = {}  # They go by their lines' numbers.
        self._holder.addEventListener("click", self._pick)

    def show(self, numbers: list[int], review: Review, count: int, names: list[Message]) -> None:
        for number in [number for number in self._buttons if number not in numbers]:
            self._buttons.pop(number).element.remove()
        # Those that stay are left alone, so that none loses the focus.
        for at, number in enumerate(numbers):
            if number not in self._buttons:
                button = append(self._holder, "button", type="button", value=number)
                if len(self._buttons) > at:
                    self._holder.children.item(at).before(button)
                self._buttons[number] = Slot(button)
            name = names[review.mover(number)]
            cost = review.cost(number)
            phrase = say.MISTAKE if cost else say.DOUBT
            label = phrase(number=number, name=name, count=cost, points=review.fall(number))
            self._buttons[number].text(label)
            self._buttons[number].aria("current", number == count)

    def _pick(self, event: "DomEvent") -> None:
        if event.target.tagName == "BUTTON":
            self._send(Seek(int(event.target.value)))


class Verdicts:
    def __init__(self, send: "Send") -> None:
        self._part = Slot("verdicts")
        self._chart = Chart(send)
        self._legend = Slot("chart-key")
        self._progress = Slot("review-progress")
        self._summary = Slot("review-summary")
        self._key_slips = _Slips("key-slips", send)
        self._more = Slot("more-slips")
        self._other_slips = _Slips("other-slips", send)

    def show(self, panel: AnalysisPanel | None, names: list[Message]) -> None:
        self._part.reveal(panel is not None)
        if not panel or not panel.review:
            return
        review = panel.review
        count = min(review.length, len(panel.node.moves))
        self._summary.text(sentences(summary(review, names)))
        self._legend.text(say.CHART_KEY(first=names[0], second=names[1]))
        self._progress.reveal(panel.is_reviewing)
        self._progress.set("max", review.length)
        self._progress.set("value", review.length - review.unjudged())
        self._chart.show(review, count)
        key = review.key_mistakes()
        others = [number for number in review.slips() if number not in key]
        self._key_slips.show(key, review, count, names)
        self._other_slips.show(others, review, count, names)
        self._more.reveal(bool(others))

    def focus(self) -> None:
        self._chart.focus()
