"""The analysis board: a game with its variations, the value of every line, and its review."""

from game.ai.protocol import EVALUATE, Evaluation, Reply
from game.app import intents
from game.app.coaching.chains import runs_of
from game.app.coaching.review import Review
from game.app.coaching.theory import expected, outlook, theory, unknown
from game.app.documents.document import Document
from game.app.documents.tree import Node
from game.app.intents import ANALYSIS, REVIEWING, Intent
from game.app.outside.links import Place, view_of
from game.app.scenes.panels import AnalysisPanel
from game.app.scenes.scene import ANSWER, ONWARD, OVER, PAUSED, PLAYED, PLAYING, SUGGESTED, Scene
from game.app.views.edit import EditView
from game.app.views.notes import Notes
from game.app.views.retry import RetryView
from game.app.views.view import View
from game.app.visit import Visit
from game.rules.notation import line_name
from game.rules.position import Position
from game.text import review as say
from game.text.analysis import PLAYING_ON, REVIEW_TITLE, TITLE, TRIED
from game.text.coach import DASHED, NO_COACH
from game.text.message import listed
from game.text.names import LEVELS
from game.text.play import PICK_NEXT_DOT, TO_MOVE

FIRST_LOOK_MS = 30_000
DEEPER_MS = 600_000
MOST_BOXES_FOR_ALL = 36  # on a larger board, a value on every line could not be read


def study_of(game: Document, visit: Visit) -> Document:
    """A new one, as far as the game has got."""
    study = Document(visit.new_id(), game.spec.among_friends(), is_study=True)
    study.play(*game.position.moves)
    return study


class AnalysisView(View):
    """A review is this board with the verdicts, and with the values put away.

    `game` holds only the position on show. The lines are the document's.
    """

    def __init__(
        self,
        visit: Visit,
        document: Document,
        review: Review | None,
        moves: tuple[int, ...] | None = None,
    ) -> None:
        super().__init__(visit, document)
        self.name = REVIEWING if review else ANALYSIS
        self._shows_chains = False
        self._shows_all = document.spec.setup.board.box_count <= MOST_BOXES_FOR_ALL
        self._dot: tuple[int, int] | None = None
        self._load(document, review, moves)

    def _load(
        self, document: Document, review: Review | None, moves: tuple[int, ...] | None
    ) -> None:
        self.document = self._document = document
        self._tree, self._review = document.tree, review
        self.game, self._notes = Document("", document.spec), Notes(self.visit, document)
        if not (document.is_study or document.outcome()):
            document.is_assisted = True
        self._played = (
            document.vary(self._tree.root, *review.record.moves) if review else document.end
        )
        self._is_steered = moves is not None  # until then a review follows the turning point
        self._has_failed = False
        start = self._played if review else document.node
        self._show(start if moves is None else document.vary(self._tree.root, *moves))
        self._follow()

    def status(self) -> str:
        if self._node.position.is_over():
            return OVER
        return PLAYING if self.name == ANALYSIS else PAUSED

    def wake(self) -> None:
        self._has_failed, jobs = False, self.visit.jobs
        if self._is_reviewing() and self._review:
            self._review.go_on(jobs, self._follow, self._fail)
        elif self._is_thinking():
            jobs.think(EVALUATE, self._node.position, self._ms, self._hear_values, self._fail)

    def handle(self, intent: Intent) -> View | None:
        position = self._node.position
        if self.name == ANALYSIS and (changed := self._notes.handle(intent, self._node)):
            self._played, self._review = self._document.end, None
            self._show(changed)
            self.restart_jobs()
        elif node := self._destination(intent):
            self._is_steered = True
            if node is not self._node:
                lines = self._found.expected
                is_expected = node.parent is self._node and node.position.moves[-1] in lines[:1]
                self._show(node, lines[1:] if is_expected else None)
                if self.name == ANALYSIS:
                    self.restart_jobs()
        elif intent is intents.TRY_AGAIN and self._can_retry():
            self._is_steered, count = True, len(position.moves)
            title = say.AGAIN(number=count)
            return RetryView(self.visit, self._document, self._node.step(-1), "master", title)
        elif isinstance(intent, intents.PlayOn) and not position.is_over():
            title = PLAYING_ON(level=LEVELS[intent.level]())
            return RetryView(self.visit, self._document, self._node, intent.level, title)
        elif intent is intents.EDIT:
            return EditView(
                self.visit, position, self.game.spec.among_friends().seats, self._begin_from
            )
        else:
            self._adjust(intent)
        return None

    def _destination(self, intent: Intent) -> Node | None:
        tree, node = self._tree, self._node
        if isinstance(intent, intents.Seek):
            return self._after(intent.count)
        if isinstance(intent, intents.Step) and intent.lines == 1 and not node.children:
            line = self._expected_line()
            return node if line is None else self._try(line)
        if isinstance(intent, intents.Step):
            return node.step(intent.lines)
        if isinstance(intent, intents.Vary):
            others = node.parent.children if node.parent else [node]
            return others[(others.index(node) + intent.offset) % len(others)]
        if isinstance(intent, intents.Go) and intent.number < len(tree.nodes):
            return tree.nodes[intent.number]
        if isinstance(intent, intents.Draw) and self.status() == PLAYING:
            is_open = node.position.is_open(intent.line)
            return self._try(intent.line) if is_open else None
        if intent is intents.NEXT and self._review and (costly := self._review.slips()):
            count = len(node.position.moves)
            return self._after(([number for number in costly if number > count] or costly)[0])
        return None

    def _expected_line(self) -> int | None:
        lines = self._found.expected + self._found.favourites() if self.name == ANALYSIS else []
        return lines[0] if lines else None

    def mistakes(self) -> list[Position]:
        """Before each of the player's own that is proven. Between friends, either's."""
        review, you = self._review, self._document.spec.you
        numbers = [n for n in review.costly() if you in (None, review.mover(n))] if review else []
        return [self._after(number - 1).position for number in numbers]

    def _try(self, line: int) -> Node:
        node = self._document.vary(self._node, line)
        if not self._review:  # a study's main line grows
            self._played = self._document.end
        return node

    def _adjust(self, intent: Intent) -> None:
        if isinstance(intent, intents.TapDot) and self.status() == PLAYING:
            self._dot = None if intent.dot == self._dot else intent.dot
        elif intent is intents.SHOW_BETTER:
            self._is_steered = self._shows_better = True
        elif intent is intents.FLIP:
            self.visit.is_flipped = not self.visit.is_flipped
        elif intent is intents.ALL_VALUES:
            self._shows_all = not self._shows_all
        elif intent is intents.CHAINS:
            self._shows_chains = not self._shows_chains
        elif intent in (intents.STOP, intents.DEEPER):
            self._ms = 0 if intent is intents.STOP else DEEPER_MS
            self.restart_jobs()
        elif intent is intents.ANALYSE:
            self.name = ANALYSIS
            self.restart_jobs()
        elif intent is intents.REVIEW and len(self._tree.nodes) > 1:
            self._review_main_line()

    def _review_main_line(self) -> None:
        """Of a finished game, or else as far as the first lines that were tried after it go."""
        document = self._document
        is_settled = not document.is_study and document.outcome()
        played = document.end if is_settled else self._tree.root.last()
        if not self._review or played is not self._played:
            self._played, self._review = played, Review(played.position)
        self.name = REVIEWING
        self.restart_jobs()

    def _after(self, count: int) -> Node:
        """So many lines of the game itself."""
        return self._played.step(min(0, count - len(self._played.position.moves)))

    def _was_played(self) -> bool:
        return self._after(len(self._node.position.moves)) is self._node

    def place(self) -> Place:
        place = self._place(True)
        if self.name == REVIEWING and self._is_steered and self._was_played():
            place.parts.append(f"at={len(self._node.position.moves)}")
        return place

    def shared(self) -> Place:
        """A study's link is to the study, whichever way it is being looked at."""
        if not self._document.is_study:
            return self._place(False)
        return view_of(ANALYSIS, self._document, self._node.position, False, self.visit.platform)

    def _place(self, is_own: bool) -> Place:
        node = self._played if self.name == REVIEWING else self._node
        return view_of(self.name, self._document, node.position, is_own, self.visit.platform)

    def scene(self) -> Scene:
        scene, review = super().scene(), self._review
        panel = scene.analysis = AnalysisPanel(self._tree, self._node, self._played, review)
        scene.title = (REVIEW_TITLE if self.name == REVIEWING else TITLE)()
        panel.is_reviewing, scene.is_flipped = self._is_reviewing(), self.visit.is_flipped
        panel.title, panel.edits = self._document.title, self._document.edits
        panel.can_step_on = bool(self._node.children) or self._expected_line() is not None
        scene.has_coordinates = scene.actions[intents.LEAVE] = scene.actions[intents.FLIP] = True
        if review and self.name == REVIEWING:
            self._describe_review(scene, panel, review)
        else:
            self._describe_values(scene, panel)
        return scene

    def _describe_review(self, scene: Scene, panel: AnalysisPanel, review: Review) -> None:
        position, names = scene.position, scene.names
        count = len(position.moves) if self._was_played() else None
        cost = review.cost(count) if count else 0
        if count is None:
            line = line_name(position.board, position.moves[-1])
            panel.text = [TRIED(line=line, name=names[position.last_mover() or 0])]
        elif count == review.turning_point():
            panel.text = [say.TURNING_POINT()] + review.describe(count, names)
        elif self._is_steered or cost:
            panel.text = review.describe(count, names)
        else:
            panel.text = review.summary(names) or [
                NO_COACH() if self._has_failed else say.CHECKING()
            ]
        if count:
            scene.marks.append((PLAYED, position.moves[-1]))
        is_slip = bool(count and (cost or review.fall(count)))
        if count and is_slip and self._shows_better:
            better, phrase = review.better(count), say.BETTER if cost else say.SEEMS_BETTER
            scene.marks.append((SUGGESTED, better))
            panel.text.append(phrase(line=line_name(position.board, better)))
        if count and cost:
            _show_answer(scene, review.answer(count))
        scene.actions[intents.ANALYSE] = True
        scene.actions[intents.NEXT] = bool(review.slips())
        scene.actions[intents.TRY_AGAIN] = self._can_retry()
        scene.actions[intents.SHOW_BETTER] = is_slip
        if self.mistakes():
            scene.actions[intents.MISTAKES] = True

    def _describe_values(self, scene: Scene, panel: AnalysisPanel) -> None:
        position, found, actions = scene.position, self._found, scene.actions
        scene.evaluation, scene.dot = found, self._dot
        panel.text = outlook(position, found, scene.names) + expected(position, found)
        scene.shows_all_values = self._shows_all
        self._notes.describe(scene, self._node)
        panel.theory = theory(position, found, scene.names)
        if scene.status == PLAYING:
            scene.headline = (
                PICK_NEXT_DOT() if self._dot else TO_MOVE(name=scene.names[position.turn])
            )
        panel.shows_chains = self._shows_chains
        if self._shows_chains:
            scene.runs = runs_of(position)
        else:
            scene.shaded = [(box, f"∗{heap}") for box, heap in found.regions]
        actions[intents.EDIT] = actions[intents.CHAINS] = actions[intents.ALL_VALUES] = True
        if len(self._tree.nodes) > 1:
            actions[intents.REVIEW] = True
        if self._is_thinking() and not self._has_failed:
            actions[intents.STOP] = True
        else:
            actions[intents.DEEPER] = not found.is_exact()

    def _can_retry(self) -> bool:
        """The game's last line had no choice in it."""
        return bool(self._node.parent) and not self._node.position.is_over()

    def _is_reviewing(self) -> bool:
        is_unfinished = bool(self._review and self._review.unjudged())
        return self.name == REVIEWING and is_unfinished and not self._has_failed

    def _is_thinking(self) -> bool:
        return self.name == ANALYSIS and self._ms > 0 and not self._found.is_exact()

    def _show(self, node: Node, rest: "list[int] | None" = None) -> None:
        """`rest` is what is left of the lines that were expected, while they are followed."""
        self._node = self.game.node = node
        if self._document.is_study:
            self._document.node = node
        self._found: Evaluation = unknown(node.position)
        self._found.expected, self._is_following = rest or [], bool(rest)
        self._ms = FIRST_LOOK_MS  # left for thinking, or 0
        self._dot = None
        self._shows_better = False

    def _begin_from(self, edited: Document) -> None:
        self.name = ANALYSIS
        self._load(edited, None, None)

    def _follow(self) -> None:
        review = self._review
        if review and not self._is_steered:
            is_settled = review.turning_point() or not review.unjudged()
            if is_settled and (mistakes := review.key_mistakes()):
                self._show(self._after(mistakes[-1]))

    def _hear_values(self, reply: Reply) -> None:
        """A deeper look begins again from its tables, and must not take back what is on show."""
        found = reply.evaluation()
        for line, old in self._found.values.items():
            new = found.values.setdefault(line, old)
            new.low, new.high = max(new.low, old.low), min(new.high, old.high)
            is_decided = new.low > 0 or new.high < 0 or new.low == new.high
            new.chance = None if is_decided else new.chance or old.chance
        found.expected = self._found.expected if self._is_following else found.expected
        self._found = found
        if reply.is_last:
            self._ms = 0

    def _fail(self) -> None:
        self._has_failed = True
        self.visit.clear_alert()
        self.visit.warn(NO_COACH(), remedy=self.restart_jobs)


def _show_answer(scene: Scene, answer: list[int]) -> None:
    """As dashes on the board, and by name to a screen reader."""
    position = scene.position
    for line in answer:
        scene.marks.append(
            (ONWARD if position.turn == scene.position.last_mover() else ANSWER, line)
        )
        position = position.play(line)
    if answer:
        names = listed([line_name(position.board, line) for line in answer])
        scene.recap = scene.recap + [DASHED(lines=names)]
