"""The editor: any lines, size, score and turn."""

from game.app import intents
from game.app.documents.document import Document
from game.app.documents.seats import Seat
from game.app.documents.spec import Spec
from game.app.intents import Intent
from game.app.outside.links import Place, view_of
from game.app.scenes.scene import PLAYING, Scene
from game.app.views.view import View
from game.app.visit import Visit
from game.rules.board import Board
from game.rules.position import Position
from game.rules.setup import MOST_SCORE, NOBODY, Setup
from game.text.analysis import EDITING, TITLE
from game.text.message import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class EditView(View):
    """The draft is a study from its first change. Clearing or resizing it begins another."""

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
            owners = enumerate(position.box_owners)
            given = tuple([(box, who) for box, who in owners if who is not None and who != NOBODY])
            setup = Setup(position.board, position.drawn_lines(), score, position.turn, given)
        super().__init__(visit, Document(visit.new_id(), Spec(setup, seats), is_study=True))
        self._apply = apply
        self._dot: tuple[int, int] | None = None
        self._earlier: list[Setup] = []
        self._is_drawing = True  # or rubbing out, in this drag

    def status(self) -> str:
        return PLAYING

    def handle(self, intent: Intent) -> View | None:
        setup = self.game.spec.setup
        if isinstance(intent, intents.TapDot):
            self._dot = None if intent.dot == self._dot else intent.dot
        elif isinstance(intent, intents.Draw):
            self._redraw(set(setup.drawn) ^ {intent.line}, dict(setup.given))
        elif isinstance(intent, intents.Stroke):
            self._stroke(intent)
        elif isinstance(intent, intents.Give):
            self._give(intent.box)
        elif isinstance(intent, intents.Arrange):
            self._arrange(intent)
        elif intent is intents.CLEAR:
            self._change(lambda: Setup(setup.board))
        elif intent is intents.UNDO and self._earlier:
            self._draft(self._earlier.pop())
        elif intent in (intents.APPLY, intents.ANALYSE):
            self._apply(self.game)
            self.visit.send(intents.LEAVE)
        return None

    def place(self) -> Place:
        return view_of(intents.ANALYSIS, self.game, self.game.position, True, self.visit.platform)

    def shared(self) -> Place:
        return view_of(intents.ANALYSIS, self.game, self.game.position, False, self.visit.platform)

    def scene(self) -> Scene:
        scene = super().scene()
        scene.headline, scene.toggles, scene.dot = EDITING(), True, self._dot
        scene.title = TITLE()
        scene.has_coordinates, scene.is_flipped = True, self.visit.is_flipped
        scene.actions = {intents.APPLY: True, intents.CLEAR: True, intents.LEAVE: True}
        scene.actions[intents.UNDO] = bool(self._earlier)
        return scene

    def _stroke(self, stroke: intents.Stroke) -> None:
        """One undo takes back the whole drag."""
        setup, count = self.game.spec.setup, len(self._earlier)
        if stroke.is_first:
            self._is_drawing = stroke.line not in setup.drawn
        drawn = set(setup.drawn) - {stroke.line}
        self._redraw(drawn | {stroke.line} if self._is_drawing else drawn, dict(setup.given))
        if not stroke.is_first:
            del self._earlier[count:]

    def _give(self, box: int) -> None:
        """It is closed for the first player. After the last, it loses the sides that it can."""
        setup = self.game.spec.setup
        board, given, drawn = setup.board, dict(setup.given), set(setup.drawn)
        given[box] = given.get(box, -1) + 1
        if given[box] < setup.players:
            self._redraw(drawn | set(board.lines_of[box]), given)
        else:
            del given[box]
            shared = {line for other in given for line in board.lines_of[other]}
            self._redraw(drawn - (set(board.lines_of[box]) - shared), given)

    def _redraw(self, drawn: set[int], given: dict[int, int]) -> None:
        """A box that is opened is no one's, and the score follows the boxes."""
        setup, board = self.game.spec.setup, self.game.spec.setup.board
        closed = [(box, who) for box, who in given.items() if drawn >= set(board.lines_of[box])]
        score = list(setup.score)
        for boxes, sign in ((closed, 1), (list(setup.given), -1)):
            for _, player in boxes:
                score[player] += sign
        boxes_of = tuple([max(0, each) for each in score])
        self._change(lambda: Setup(board, tuple(drawn), boxes_of, setup.turn, tuple(closed)))

    def _arrange(self, form: intents.Arrange) -> None:
        """The lines and boxes stay where they are, as far as they fit."""
        setup, board = self.game.spec.setup, Board(form.rows, form.cols)
        moved = [board.line_at(*setup.board.points[line]) for line in setup.drawn]
        drawn = tuple([line for line in moved if line is not None])
        given = [(board.box_at(*setup.board.box_point(box)), who) for box, who in setup.given]
        fitting = tuple([pair for pair in given if pair[0] >= 0])
        lost = [who for box, who in given if box < 0]
        score = tuple([max(0, boxes - lost.count(who)) for who, boxes in enumerate(form.score)])
        self._change(lambda: Setup(board, drawn, score, form.turn, fitting))

    def _change(self, make: "Callable[[], Setup]") -> None:
        self._dot = None
        self.visit.clear_alert()
        try:
            setup = make()
        except Refusal as refusal:
            self.visit.warn(*refusal.messages)
        else:
            self._earlier.append(self.game.spec.setup)
            self._draft(setup)

    def _draft(self, setup: Setup) -> None:
        last, seats = self.game, self.game.spec.seats
        self.document = self.game = Document(self.visit.new_id(), Spec(setup, seats), is_study=True)
        is_cleared = len(last.spec.setup.drawn) > 1 and not setup.drawn
        if setup.board.size() == last.spec.setup.board.size() and not is_cleared:
            # It takes the last one's place in the library.
            self.game.id, self.game.changed = last.id, last.changed
            self.game.saved = last.saved[0], ()
