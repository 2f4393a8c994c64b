"""The small sheets of a game between people."""

from game.app.documents.spec import Spec
from game.app.intents import NAME_YOURSELF, PLAY_A_FRIEND, RESIGN
from game.app.saving.preferences import USUAL_SIZES
from game.app.scenes.scene import Sheet
from game.app.views.play import PlayView
from game.app.visit import Visit
from game.text import sheets as say


class FriendSheet(Sheet):
    def __init__(self, visit: Visit, spec: Spec) -> None:
        super().__init__(PLAY_A_FRIEND)
        size = spec.setup.board.size()
        self.is_only_here = "links" in visit.platform.lacks
        self.name = visit.preferences["name"]
        self.size = size if size in USUAL_SIZES else USUAL_SIZES[1]


class NameSheet(Sheet):
    def __init__(self, visit: Visit) -> None:
        super().__init__(NAME_YOURSELF)
        self.name = visit.preferences["name"]


class ResignSheet(Sheet):
    def __init__(self, play: PlayView) -> None:
        super().__init__(RESIGN)
        spec, loser = play.game.spec, play.resigner()
        names = play.visit.cast(spec.seats).names
        phrase = say.WOULD_RESIGN if spec.you is None else say.YOU_WOULD_RESIGN
        self.question = phrase(name=names[loser], other=names[1 - loser])
