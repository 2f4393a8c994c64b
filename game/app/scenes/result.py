"""What the card at the end of a game says, and the step that it suggests."""

from game.ai.levels import LEVELS
from game.app.documents.outcome import Outcome
from game.app.documents.seats import Seat
from game.app.documents.spec import Spec
from game.app.intents import DAILY, PLAY_AGAIN, REVIEW, Choose, Intent
from game.text import names as called
from game.text import result as say
from game.text.message import Message, listed

WON, LOST, DRAWN = "won", "lost", "drawn"


def mood_of(end: Outcome, seats: tuple[Seat, ...]) -> str:
    """For the humans at this page. Any one's win is a win."""
    leaders = end.leaders
    if not any(seats[player].is_human for player in leaders):
        return LOST
    return WON if len(leaders) == 1 else DRAWN


def score_of(end: Outcome) -> str:
    return "–".join([str(score) for score in sorted(end.score, reverse=True)])


class Step:
    """With no intent, it is still being worked out."""

    def __init__(self, label: Message, intent: Intent | None) -> None:
        self.label = label
        self.intent = intent


class Result:
    """`lesson` is the step after a loss, and `beaten` the levels that are."""

    def __init__(
        self, spec: Spec, end: Outcome, names: list[Message], lesson: Step | None, beaten: set[str]
    ) -> None:
        self.winner, self.leaders, self.mood = end.winner, end.leaders, mood_of(end, spec.seats)
        self.step = lesson or Step(say.DAILY(), DAILY)
        self.easier: Step | None = None
        self.loud = PLAY_AGAIN if end.resigned is None else REVIEW  # the intent to suggest
        self.can_play_again = not spec.is_remote  # that is for the host to offer
        self.beaten = beaten
        self.level = spec.opponent if spec.is_duel else ""
        # Whose face is on the card.
        self.player = 1 - (spec.you or 0) if spec.is_duel else end.leaders[0]
        score, winner = score_of(end), names[end.leaders[0]]
        self.text = [say.SCORE(score=score)]
        if self.winner is None and len(names) > 2:
            leaders = listed([names[player] for player in end.leaders])
            self.title, self.text = say.SHARED(), [say.SHARED_BY(names=leaders)]
        elif self.winner is None:
            self.title, self.text = say.DRAW(), [say.LEVEL_AT(score=score)]
        elif self.winner == spec.you:
            self.title = say.YOU_WIN()
        else:
            self.title = say.LOSS(level=winner) if self.level else say.WINS(name=winner)
        if self.level and self.winner is not None:
            self._climb(score)
        if end.resigned is not None:
            score = "–".join([str(end.score[end.resigned ^ other]) for other in (0, 1)])
            self.text = [say.RESIGNED(name=names[end.resigned], score=score)]

    def _climb(self, score: str) -> None:
        at = LEVELS.index(self.level) + (1 if self.mood == WON else -1)
        if self.mood == WON:
            self.text = [say.BEAT(level=called.LEVELS[self.level](), score=score)]
        if not 0 <= at < len(LEVELS):
            return
        name, choice = called.LEVELS[LEVELS[at]](), Choose("opponent", LEVELS[at])
        if self.mood == WON:
            self.step, self.loud = Step(say.NEXT_LEVEL(level=name), choice), choice
        else:
            self.easier = Step(say.EASIER(level=name), choice)
