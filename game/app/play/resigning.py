"""Who may resign, and the sheet that asks whether they mean it."""

from game.app.current.game import CurrentGame
from game.app.documents.document import Document
from game.app.documents.seats import HUMAN
from game.app.screens.cast import Casting
from game.app.screens.sheet import Sheet
from game.text import play as say
from game.text.message import Message

RESIGN = "resign"


def can_resign(current: CurrentGame) -> bool:
    """Only one of two can: with more, the others would have no game to go on with."""
    game = current.game
    spec = game.spec
    has_begun = bool(game.position.moves or game.is_stored()) or spec.is_remote
    is_on = current.limits.can_go_on(game) and not game.outcome()
    return has_begun and is_on and len(spec.seats) == 2 and HUMAN in spec.kinds


def resigner(game: Document) -> int:
    """The one human here or, between friends, whoever is to move."""
    return game.position.turn if game.spec.you is None else game.spec.you


class ResignSheet(Sheet):
    def __init__(self, current: CurrentGame, casting: Casting) -> None:
        super().__init__(RESIGN)
        self._current = current
        self._casting = casting

    def texts(self) -> dict[str, Message | str]:
        game = self._current.game
        names = self._casting.cast(game.spec.seats).names
        loser = resigner(game)
        phrase = say.WOULD_RESIGN if game.spec.you is None else say.YOU_WOULD_RESIGN
        return {"resign-question": phrase(name=names[loser], other=names[1 - loser])}

    def still_applies(self) -> bool:
        return can_resign(self._current)
