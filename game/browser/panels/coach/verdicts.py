"""A review's part of the analysis board: the chart, the summary and the mistakes."""

from game.app.coaching.review import Review
from game.app.intents import Seek
from game.app.scenes.panels import AnalysisPanel
from game.browser.dom import Slot, append, by_id
from game.browser.panels.coach.chart import Chart
from game.text import review as say
from game.text.message import Message, sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Event, Send


class _Slips:
    """A button for each of some costly lines."""

    def __init__(self, name: str, send: "Send") -> None:
        self._send = send
        self._holder = by_id(name)
        self._buttons: dict[int, Slot] = {}  # by the line's number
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
            name, cost = names[review.mover(number)], review.cost(number)
            phrase = say.MISTAKE if cost else say.DOUBT
            label = phrase(number=number, name=name, count=cost, points=review.fall(number))
            self._buttons[number].text(label)
            self._buttons[number].aria("current", number == count)

    def _pick(self, event: "Event") -> None:
        if event.target.tagName == "BUTTON":
            self._send(Seek(int(event.target.value)))


class Verdicts:
    def __init__(self, send: "Send") -> None:
        self._part, self._chart = Slot("verdicts"), Chart(send)
        self._progress, self._summary = Slot("review-progress"), Slot("review-summary")
        self._key_text, self._more = Slot("chart-key"), Slot("more-slips")
        self._key_slips, self._other_slips = _Slips("key-slips", send), _Slips("other-slips", send)

    def show(self, panel: AnalysisPanel | None, names: list[Message]) -> None:
        self._part.reveal(panel is not None)
        if not panel or not panel.review:
            return
        review, count = panel.review, min(panel.review.length, len(panel.node.position.moves))
        self._summary.text(sentences(review.summary(names)))
        self._key_text.text(say.CHART_KEY(first=names[0], second=names[1]))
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
