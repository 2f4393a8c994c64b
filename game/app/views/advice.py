"""After a loss: the lesson for the mistake that the review proves."""

from game.ai.solver.chains import LOOP_PRICE
from game.app.coaching.reasons import double_cross_price
from game.app.coaching.review import Review
from game.app.intents import LEARN, Study
from game.app.scenes.result import Step
from game.content.lessons import lesson_named
from game.text import coach
from game.text import result as say
from game.text.message import Message

_LESSONS = {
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


def advice(review: Review, loser: int, names: list[Message]) -> Step | None:
    """The line that lost the game or, failing that, the costliest. None while there may be one."""
    number = review.turning_point()
    if not number:
        if review.unjudged():
            return None
        slips = [
            (review.cost(each), each) for each in review.costly() if review.mover(each) == loser
        ]
        if not slips:
            return Step(say.LESSONS(), LEARN)
        number = max(slips)[1]
    price = double_cross_price(review.record.after(number - 1), review.better(number))
    lesson = lesson_named(
        "loops" if price == LOOP_PRICE else _LESSONS[review.fault(number, names).phrase]
    )
    return Step(say.LESSON(topic=lesson.topic), Study(lesson))
