"""The report on a game: each player's mistakes, the one to look at first, and the one on show."""

from game.app.analysis.review_words import summary, verdict_in_words
from game.app.coach.ideas import lesson_mistake
from game.app.coach.review import Review
from game.app.screens.scene import ANSWER, ONWARD, PLAYED, SUGGESTED, Scene
from game.rules.notation import line_name
from game.text import review as say
from game.text.coach import DASHED, GAVE_AWAY, YOU_GAVE_AWAY
from game.text.message import Message, listed


class PlayerReport:
    """`slips` are the player's mistakes and seeming mistakes, with any turning point first."""

    def __init__(self, review: Review, player: int) -> None:
        self.player = player
        turning_point = review.turning_point()
        own = [number for number in review.slips() if review.mover(number) == player]
        self.slips = sorted(own, key=lambda number: (number != turning_point, number))
        costs = [review.cost(number) for number in own if review.cost(number)]
        self.mistakes = len(costs)
        self.boxes_lost = sum(costs)

    def in_words(self) -> list[Message]:
        if not self.mistakes:
            return [say.NO_MISTAKES()]
        return [say.MISTAKES(count=self.mistakes), say.BOXES_LOST(count=self.boxes_lost)]


def player_reports(review: Review, you: int | None) -> list[PlayerReport]:
    """Yours comes first or, between friends, that of whoever turned the game."""
    turning_point = review.turning_point()
    first = you
    if first is None:
        first = review.mover(turning_point) if turning_point else 0
    return [PlayerReport(review, first), PlayerReport(review, 1 - first)]


def mistake_to_show(review: Review, you: int | None) -> int | None:
    """A beginner is shown their most basic mistake, and anyone else the one that mattered most.

    It is never the opponent's. Until no further proof is likely to change it, there is none.
    """
    number = review.key_mistake(you)
    if review.is_for_beginner and you is not None:
        return lesson_mistake(review, you, review.beaten) if review.has_all_proofs() else None
    is_settled = review.has_all_proofs() or (number and review.result_change(number))
    return number if is_settled else None


def describe_verdict(
    scene: Scene, review: Review, wants_summary: bool, shows_better: bool
) -> list[Message]:
    """Marks the review's line on show, and returns the words for it."""
    position = scene.position
    number = len(position.moves)
    cost = review.cost(number)
    if number == review.turning_point():
        text = [say.TURNING_POINT()] + verdict_in_words(review, number, scene.names)
    elif cost or not wants_summary:
        text = verdict_in_words(review, number, scene.names)
    else:
        text = summary(review, scene.names)
    if number:
        scene.marks.append((PLAYED, position.moves[-1]))
    gifts = [message for message in text if message.phrase is GAVE_AWAY]
    is_own_gift = gifts and scene.roles[review.mover(number)]
    is_asked_for = shows_better and has_better_line(review, number)
    if is_own_gift:
        text[text.index(gifts[0])] = YOU_GAVE_AWAY(**gifts[0].blanks)
    if is_own_gift or is_asked_for:
        scene.marks.append((SUGGESTED, review.better(number)))
    if is_asked_for:
        phrase = say.BETTER if cost else say.SEEMS_BETTER
        text.append(phrase(line=line_name(position.board, review.better(number))))
    if cost:
        _mark_answer(scene, review.answer(number))
    return text


def has_better_line(review: Review, number: int) -> bool:
    return number in review.verdicts and bool(review.cost(number) or review.fall(number))


def _mark_answer(scene: Scene, answer: list[int]) -> None:
    """Shows the answer to a mistake as dashes on the board, and by name to a screen reader."""
    position = scene.position
    erring = position.last_mover()
    for line in answer:
        scene.marks.append((ONWARD if position.turn == erring else ANSWER, line))
        position = position.play(line)
    if answer:
        names = listed([line_name(position.board, line) for line in answer])
        scene.recap = scene.recap + [DASHED(lines=names)]
