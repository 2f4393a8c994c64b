"""The editor: any lines, size, score and turn."""

from game.app import intents
from game.app.documents.seats import Seat
from game.app.intents import Intent
from game.app.outside.links import Place, view_of
from game.app.scenes.scene import PLAYING, Scene
from game.app.views.view import View, scratch
from game.app.visit import Visit
from game.rules.board import Board
from game.rules.position import Position, play_from
from game.rules.setup import MOST_SCORE, Setup
from game.text.analysis import EDITING, TITLE
from game.text.message import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app.documents.document import Document


class EditView(View):
    name = "edit"

    def __init__(
        self,
        visit: Visit,
        position: Position,
        seats: tuple[Seat, ...],
        apply: "Callable[[Document], None]",
    ) -> None:
        score = tuple([min(boxes, MOST_SCORE) for boxes in position.score])
        setup = Setup(position.board)  # a full board leaves nothing to begin from
        if not position.is_over():
            setup = Setup(position.board, position.drawn_lines(), score, position.turn)
        super().__init__(visit, scratch(play_from(setup), seats))
        self._apply = apply
        self._dot: tuple[int, int] | None = None

    def status(self) -> str:
        return PLAYING

    def handle(self, intent: Intent) -> View | None:
        setup = self.game.spec.setup
        if isinstance(intent, intents.TapDot):
            self._dot = None if intent.dot == self._dot else intent.dot
        elif isinstance(intent, intents.Draw):
            drawn = tuple(set(setup.drawn) ^ {intent.line})
            self._change(setup.board, drawn, setup.score, setup.turn)
        elif isinstance(intent, intents.Arrange):
            # The lines stay where they are, as far as they fit.
            board = Board(intent.rows, intent.cols)
            moved = [board.line_at(*setup.board.points[line]) for line in setup.drawn]
            drawn = tuple([line for line in moved if line is not None])
            self._change(board, drawn, intent.score, intent.turn)
        elif intent is intents.CLEAR:
            self._change(setup.board, (), (0, 0), 0)
        elif intent in (intents.APPLY, intents.ANALYSE):
            self._apply(self.game)
            self.visit.send(intents.LEAVE)
        return None

    def place(self) -> Place:
        return view_of(intents.ANALYSIS, self.game, self.game.position, False, self.visit.platform)

    def scene(self) -> Scene:
        scene = super().scene()
        scene.headline, scene.toggles, scene.dot = EDITING(), True, self._dot
        scene.title = TITLE()
        scene.has_coordinates, scene.is_flipped = True, self.visit.is_flipped
        scene.actions = {intents.APPLY: True, intents.CLEAR: True, intents.LEAVE: True}
        return scene

    def _change(
        self, board: Board, drawn: tuple[int, ...], score: tuple[int, ...], turn: int
    ) -> None:
        self._dot = None
        self.visit.clear_alert()
        try:
            self.game = scratch(play_from(Setup(board, drawn, score, turn)), self.game.spec.seats)
        except Refusal as refusal:
            self.visit.warn(*refusal.messages)
