"""The review: step through a game, see what each line cost, and try again from a mistake."""

from game.app.controller import Seating
from game.app.review import REVIEW_MS, Review
from game.browser.chart import count_under, plot, point_at
from game.browser.coach import enable, mark_line, mount
from game.browser.dom import append, by_id, document, each, focus, on_click, set_flag, set_text
from game.browser.notices import warn_not_loaded
from game.rules.notation import line_name
from game.words import boxes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game.browser.dom import Event
    from game.browser.page import Page

_KEYS = {"ArrowLeft": -1, "ArrowDown": -1, "ArrowRight": 1, "ArrowUp": 1, "Home": -999, "End": 999}


class ReviewPanel:
    def __init__(self, page: "Page") -> None:
        mount(__file__)
        self._page = page
        self._game = game = page.table.game
        self._review = Review(game.position)
        self._seats = game.seating  # of the game under review
        self._looking: Seating | None = None  # the controller's seating while each is on show
        self._retrying: Seating | None = None
        self._count = 0
        self._steered = False  # whether the player has moved the cursor themselves
        self._revealed = False  # whether they have asked for the better line
        on_click("review-back", lambda: self._steer(self._count - 1))
        on_click("review-on", lambda: self._steer(self._count + 1))
        on_click("review-slip", self._next_slip)
        on_click("review-close", self._close)
        on_click("retry-line", self._retry)
        on_click("retry-back", self._look)
        on_click("show-better", self._show_better)
        by_id("slips").addEventListener("click", self._pick_slip)
        for name in ("pointerdown", "pointermove"):
            by_id("chart").addEventListener(name, self._scrub)
        document.addEventListener("keydown", self._key, True)
        game.listeners.append(lambda _: self._show())

    def open(self) -> None:
        position = self._game.position
        if not position.is_over():
            return
        if position is not self._review.record:
            self._review = Review(position)
        self._seats, self._count, self._steered = self._game.seating, len(position.moves), False
        self._revealed = False
        by_id("slips").replaceChildren()
        self._look()

    def _look(self) -> None:
        review = self._review
        self._looking = Seating(self._seats.opponent, self._seats.computer)
        self._game.study(review.record.after(self._count), self._looking, "paused")
        self._take_stock()
        focus(by_id("chart"))
        if review.unjudged():
            rest = review.record.after(review.unjudged())
            think = self._page.table.computer.think
            think("review", rest, REVIEW_MS, lambda _: None, warn_not_loaded, self._hear)

    def _hear(self, verdict: "dict[str, Any]") -> None:
        self._review.add(verdict)
        self._take_stock()

    def _take_stock(self) -> None:
        review, names = self._review, self._page.table.settings.player_names()
        plot(review)
        progress = by_id("review-progress")
        progress.max, progress.value = review.length, review.length - review.unjudged()
        progress.hidden = not review.unjudged()
        by_id("review-summary").textContent = review.summary(names)
        key = f"Up: {names[0]} ahead. Down: {names[1]}. Solid is proven, dotted is an estimate."
        by_id("chart-key").textContent = key
        slips, costly = by_id("slips"), review.costly()
        # Verdicts come in from the end, so new ones go in front and none that has focus is lost.
        for number in reversed(costly[: len(costly) - slips.childElementCount]):
            label = f"{number}. {names[review.mover(number)]} −{boxes(review.cost(number))}"
            slips.prepend(append(slips, "button", label, type="button", value=number))
        turning = review.turning_point()
        if not self._steered and turning and turning != self._count:
            self._go(turning)
        self._show()

    def _go(self, count: int) -> None:
        self._count = max(0, min(self._review.length, count))
        self._revealed = False
        if self._looking:
            self._game.study(self._review.record.after(self._count), self._looking, "paused")

    def _steer(self, count: int) -> None:
        self._steered = True
        self._go(count)

    def _show(self) -> None:
        game, review, count = self._game, self._review, self._count
        looking, panel = game.seating is self._looking, by_id("review-panel")
        if not panel.hidden:
            by_id("marks").replaceChildren()
        panel.hidden = not looking
        by_id("retry-panel").hidden = game.seating is not self._retrying
        if self._retrying and game.seating is not self._retrying:
            self._retrying = None
            self._page.part("practice", lambda practice: practice.lend(False))
        if not looking:
            return
        names = self._page.table.settings.player_names()
        text = review.describe(count, names)
        if count == review.turning_point():
            text = "Turning point. " + text
        elif count == review.length and not self._steered:
            text = review.summary(names) or "Checking the game, from the last line back…"
        board = review.record.board
        if count:
            mark_line(by_id("marks"), board, review.record.moves[count - 1], "played")
        if self._revealed and review.cost(count):
            mark_line(by_id("marks"), board, review.better(count), "suggested")
            text += f" Better was {line_name(board, review.better(count))}, dotted."
        set_text(by_id("review-text"), text)
        point_at(count)
        enable(by_id("retry-line"), count > 0)
        enable(by_id("show-better"), review.cost(count) > 0)
        enable(by_id("review-back"), count > 0)
        enable(by_id("review-on"), count < review.length)
        enable(by_id("review-slip"), bool(review.costly()))
        for button in each(by_id("slips"), "button"):
            set_flag(button, "aria-current", button.value == str(count))

    def _next_slip(self) -> None:
        costly = self._review.costly()
        if costly:
            self._steer(next((number for number in costly if number > self._count), costly[0]))

    def _pick_slip(self, event: "Event") -> None:
        if event.target.tagName == "BUTTON":
            self._steer(int(event.target.value))

    def _scrub(self, event: "Event") -> None:
        if event.buttons == 1:
            self._steer(count_under(event, self._review.length))

    def _key(self, event: "Event") -> None:
        if self._game.seating is not self._looking or self._game.paused or event.key not in _KEYS:
            return
        # Left and right step from anywhere; the other keys are needed for scrolling.
        ours = event.key in ("ArrowLeft", "ArrowRight") or event.target.closest("#chart")
        if ours and not (event.altKey or event.metaKey or event.target.closest("dialog")):
            event.preventDefault()
            self._steer(self._count + _KEYS[event.key])

    def _show_better(self) -> None:
        self._steered = self._revealed = True
        self._show()

    def _retry(self) -> None:
        """From just before the line on show, as the player who drew it."""
        if not self._count:
            return
        position, self._steered = self._review.record.after(self._count - 1), True
        self._retrying = Seating("master", (1 - position.turn,))
        by_id("retry-title").textContent = f"Line {self._count} again"
        self._game.study(position, self._retrying)
        self._page.part("practice", lambda practice: practice.lend(True))
        self._page.view.focus()

    def _close(self) -> None:
        self._game.end_study()
        focus(by_id("review"))


def create(page: "Page") -> ReviewPanel:
    return ReviewPanel(page)
