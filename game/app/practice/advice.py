"""After a loss: the lesson for the mistake that the review proves."""

from game.ai.solver.chains import LOOP_PRICE
from game.app.coach.reasons import double_cross_price
from game.app.coach.review import Review, Reviews
from game.app.intents import Open
from game.app.routing.route import lesson_route
from game.app.screens.result import Suggestion, any_lesson
from game.app.screens.scene import Scene
from game.app.screens.turns import Assistant, TurnsScreen
from game.content.lessons import lesson_named
from game.text import coach
from game.text import result as say
from game.text.message import Message

_LESSON_FOR = {
    coach.MISSED_CROSS: "double-cross",
    coach.SPOILED_CROSS: "double-cross",
    coach.NEEDLESS_CROSS: "double-cross",
    coach.LEFT_BOX: "claim",
    coach.OPENED_AT_END: "two-chain",
    coach.BAD_CROSS: "double-cross",
    coach.GAVE_AWAY: "safe-lines",
    coach.WRONG_CHAIN: "shortest-chain",
    coach.MISSED_SACRIFICE: "sacrifice",
    coach.WRONG_SACRIFICE: "sacrifice",
    coach.WRONG_COUNT: "control",
    coach.LOST_CONTROL: "control",
    coach.LEADS_TO: "control",
    coach.OTHER_SAFE_LINE: "control",
}


class Adviser(Assistant):
    """Reviews a lost game unseen, only as far back as it must to suggest a lesson."""

    def __init__(self, screen: TurnsScreen, reviews: Reviews) -> None:
        self._screen = screen
        self._reviews = reviews
        self._lesson: Suggestion | None = None

    def start(self) -> None:
        game = self._screen.game
        self._lesson = None
        if not game.is_lost_duel() or game.resigned is not None:
            return
        self._advise()
        if not self._lesson:
            self._lesson = Suggestion(say.FINDING_LESSON(), None)
            review = self._reviews.of(game.record)
            review.judge_the_rest(self._screen.jobs, self._advise, self._give_up)

    def describe(self, scene: Scene) -> None:
        if scene.result and self._lesson:
            scene.result.next_step = self._lesson

    def _advise(self) -> None:
        screen = self._screen
        review = self._reviews.of(screen.game.record)
        if lesson := _lesson_after(review, screen.game.spec.you or 0, screen.names()):
            self._lesson = lesson
            screen.jobs.cancel()

    def _give_up(self) -> None:
        self._lesson = any_lesson()


def _lesson_after(review: Review, loser: int, names: list[Message]) -> Suggestion | None:
    """The lesson for the line that lost the game, or else the costliest. None until it is known."""
    number = review.turning_point()
    if not number:
        if review.unjudged():
            return None
        own = [each for each in review.mistakes() if review.mover(each) == loser]
        if not own:
            return any_lesson()
        number = review.costliest(own)
    price = double_cross_price(review.record.after(number - 1), review.better(number))
    name = "loops" if price == LOOP_PRICE else _LESSON_FOR[review.fault(number, names).phrase]
    return Suggestion(say.LESSON(topic=lesson_named(name).topic), Open(lesson_route(name)))
