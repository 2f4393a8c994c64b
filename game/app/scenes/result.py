"""What the card at the end of a game says, and the step that it suggests."""

from game.ai.levels import LEVELS
from game.app.documents.outcome import Outcome
from game.app.documents.seats import Seat
from game.app.documents.spec import Spec
from game.app.intents import DAILY, Choose, Intent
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
    """`lesson` is the step after a loss."""

    def __init__(self, spec: Spec, end: Outcome, names: list[Message], lesson: Step | None) -> None:
        you, level = spec.you, spec.opponent
        self.winner, self.mood = end.winner, mood_of(end, spec.seats)
        self.leaders = end.leaders
        self.suggests_review = end.resigned is not None
        faces = {WON: "glad", LOST: level if spec.is_duel else "level", DRAWN: "level"}
        self.face = faces[self.mood]
        self.step = lesson or Step(say.DAILY(), DAILY)
        score = score_of(end)
        if self.winner is None and len(names) > 2:
            leaders = listed([names[player] for player in end.leaders])
            self.title, self.text = say.SHARED(), [say.SHARED_BY(names=leaders)]
        elif self.winner is None:
            self.title, self.text = say.DRAW(), [say.LEVEL_AT(score=score)]
        elif not spec.is_duel:
            title = say.YOU_WIN if self.winner == you else say.WINS
            self.title, self.text = title(name=names[self.winner]), [say.SCORE(score=score)]
        else:
            name, opponent = names[self.winner], called.LEVELS[level]()
            title, text = (say.YOU_WIN, say.BEAT) if self.mood == WON else (say.LOSS, say.BEATEN)
            self.title = title(level=opponent)
            self.text = [text(name=name, level=opponent)]
            if self.mood == WON and level != LEVELS[-1]:
                harder = LEVELS[LEVELS.index(level) + 1]
                label = say.NEXT_LEVEL(level=called.LEVELS[harder]())
                self.step = Step(label, Choose("opponent", harder))
        if end.resigned is not None:
            score = "–".join([str(end.score[end.resigned ^ other]) for other in (0, 1)])
            self.text = [say.RESIGNED(name=names[end.resigned], score=score)]
