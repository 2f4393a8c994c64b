"""One lesson or puzzle on the board: each line is judged, and a wrong one is explained."""

from game.ai.protocol import DEFENCE, EVALUATE, JUDGE, Reply, Verdict
from game.app.coaching.chains import runs_of
from game.app.coaching.faults import fault
from game.app.documents.seats import COACH, Seat, seats_against
from game.app.intents import (
    ANALYSE,
    CLOSE,
    HINT,
    LEARN,
    LEAVE,
    NEXT,
    TRY_AGAIN,
    Arrival,
    Intent,
    Study,
)
from game.app.outside.address import PUZZLE
from game.app.outside.links import Place
from game.app.scenes.panels import DrillPanel
from game.app.scenes.scene import OVER, PAUSED, PLAYED, PLAYING, SUGGESTED, THINKING, Scene
from game.app.views.analysis import AnalysisView, study_of
from game.app.views.turns import Turns
from game.app.views.view import View, scratch
from game.app.visit import Visit
from game.content.exercise import LESSON, Exercise, Prompt
from game.content.lessons import LESSONS
from game.content.puzzles import PUZZLES
from game.rules.position import Position
from game.rules.record import read_record
from game.text import sheets as say
from game.text.coach import NO_COACH
from game.text.message import Message, Phrase, Refusal
from game.text.play import REVIEW_FOR_TWO

JUDGE_MS = 20_000
PROVE_MS = 15_000
SLOWER = 2  # than in a game, a wrong line is played out
ASKING, JUDGING, WRONG, SOLVED, BROKEN = "asking", "judging", "wrong", "solved", "broken"
PROVING, UNSURE = "proving", "unsure"
_WAITS = {BROKEN: NO_COACH, PROVING: say.PROVING, UNSURE: say.UNSURE}


def check_puzzle(position: Position) -> None:
    """Raises Refusal if it cannot be one, whoever is winning."""
    if position.setup.players > 2:
        raise Refusal(REVIEW_FOR_TWO())
    if position.is_over():
        raise Refusal(say.NO_PLAY())


class DrillView(Turns):
    """`origin` is its address, if it belongs to a review or a task."""

    def __init__(self, visit: Visit, exercise: Exercise, origin: Place | None = None) -> None:
        self._origin = origin
        self._decision = read_record(exercise.record)  # the last one that the player faced
        self._you = self._decision.turn
        super().__init__(visit, scratch(self._decision, seats_against(COACH, self._you)))
        self.name, self._seats = exercise.kind, self.game.spec.seats
        self._exercise = exercise
        course = LESSONS + PUZZLES  # the lessons lead into the puzzles
        following = (
            course[course.index(exercise) + 1] if exercise in course[:-1] else exercise.following
        )
        self._onward = Study(following) if following else LEAVE if exercise.is_own else LEARN
        self._state = ASKING if exercise.is_proven else PROVING
        self._steps = 0
        self._is_helped = False
        self._miss: tuple[int, Verdict] | None = None  # the wrong line, and the verdict on it
        self._shown: int | None = None

    def seats(self) -> tuple[Seat, ...]:
        """Even while the coach plays a wrong line out for both sides."""
        return self._seats

    def status(self) -> str:
        status = super().status()
        if self._state in (JUDGING, PROVING) and status != OVER:
            return THINKING
        return PAUSED if self._state in (SOLVED, BROKEN, UNSURE) and status != OVER else status

    def pace(self) -> int:
        return super().pace() * (SLOWER if self._miss else 1)

    def note(self, misses: int = 0, hints: int = 0, solved: int = 0) -> None:
        """Each, as it happens."""

    def describe(self, scene: Scene, panel: DrillPanel) -> None:
        """Whatever is particular to the kind of drill."""

    def wake(self) -> None:
        self._shown, position = None, self.game.position
        if self._state == JUDGING:
            self.visit.jobs.think(JUDGE, position, JUDGE_MS, self._hear_verdict, self._break)
            return
        if self._state == PROVING:
            jobs = self.visit.jobs
            jobs.think(
                EVALUATE, position, PROVE_MS, self._hear_proof, lambda: self._refuse(NO_COACH)
            )
            return
        super().wake()
        if self.status() == PLAYING:
            # Starts the worker while the player reads, so that the answer comes at once.
            self.visit.jobs.think(DEFENCE, position, JUDGE_MS)

    def handle(self, intent: Intent) -> View | None:
        if intent is TRY_AGAIN and self._state in (WRONG, BROKEN, UNSURE):
            self.game = scratch(self._decision, seats_against(COACH, self._you))
            self._state, self._miss = ASKING, None
            self.restart_jobs()
        elif intent is HINT and self.status() == PLAYING:
            self._decision = self.game.position
            if self._shown is None:
                self._note_help()
            self.visit.jobs.think(DEFENCE, self._decision, JUDGE_MS, self._show, self._break)
        elif intent is ANALYSE:
            self._note_help()
            return AnalysisView(self.visit, study_of(self.game, self.visit), None)
        return super().handle(intent)

    def place(self) -> Place:
        exercise = self._exercise
        if self._origin:
            return self._origin
        if exercise.kind == LESSON:
            return Place(["lesson=" + exercise.name])
        return Place(["view=" + PUZZLE], exercise.record, len(exercise.record))

    def drew(self, by_human: bool) -> None:
        position = self.game.position
        if by_human:
            self._decision, self._state = position.after(len(position.moves) - 1), JUDGING
        elif self._state == ASKING and position.is_over():
            self._solve()

    def computer_failed(self) -> None:
        # The player's last line was right, so trying again goes on from here.
        if self._state == ASKING:
            self._decision = self.game.position
        self._break()

    def scene(self) -> Scene:
        scene, state = super().scene(), self._state
        scene.title = self._exercise.title
        scene.drill = DrillPanel(self, scene.title, state, self._text(scene.names), self._onward)
        action = (
            NEXT if state == SOLVED else TRY_AGAIN if state in (WRONG, BROKEN, UNSURE) else HINT
        )
        scene.actions = {action: True, LEARN: True, LEAVE: True}
        if self._shown is not None:
            scene.marks.append((SUGGESTED, self._shown))
        if self._exercise.shows_chains:
            scene.runs = runs_of(scene.position)
        if state == ASKING and scene.status == PLAYING:
            scene.shaded = self._prompt().shaded(scene.position)
        if state == SOLVED and scene.status != OVER:
            scene.headline, scene.shaded = (
                say.WELL_DONE(),
                self._exercise.praise.shaded(scene.position),
            )
        if self._miss:
            scene.marks.append((PLAYED, self._miss[0]))
        if self._miss and scene.status == THINKING:
            scene.headline = say.WATCH_IT()
        self.describe(scene, scene.drill)
        return scene

    def _text(self, names: list[Message]) -> list[Message]:
        exercise, other = self._exercise, names[1 - self._you]
        if self._state in _WAITS:
            return [_WAITS[self._state]()]
        if self._miss:
            line, verdict = self._miss
            loss = (say.COSTS if self._exercise.wants_best else say.LOSES)(
                count=verdict.cost(), other=other
            )
            return [fault(self._decision, line, verdict, names), loss]
        if self._state == SOLVED:
            phrase = (
                say.SOLVED_WITH_HELP
                if self._is_helped and not self._exercise.wants_best
                else exercise.praise.phrase
            )
        elif self._steps and self._state == ASKING and self.status() == THINKING:
            phrase = say.WATCH
        else:
            phrase = self._prompt().phrase
        return [phrase(you=names[self._you], other=other)]

    def _prompt(self) -> Prompt:
        prompts = self._exercise.prompts
        return prompts[min(self._steps, len(prompts) - 1)]

    def _hear_verdict(self, reply: Reply) -> None:
        verdict, position = reply.verdict(), self.game.position
        wanted = verdict.best.low if self._exercise.wants_best else 1
        if verdict.played.high < wanted:
            self._state, self._miss = WRONG, (position.moves[-1], verdict)
            self.note(misses=1)
            self.game = scratch(position, (Seat(COACH), Seat(COACH)))  # it plays the rest out
        elif verdict.played.low < wanted:  # right means proven right
            self._state = UNSURE
        else:
            self._state, self._steps = ASKING, self._steps + 1
            is_last = self._steps == len(self._exercise.prompts) and not self._exercise.plays_out
            if is_last or position.is_over():
                self._solve()
        self.restart_jobs()

    def _hear_proof(self, reply: Reply) -> None:
        values = reply.evaluation().values.values()
        if any(value.low > 0 for value in values):
            self._state = ASKING
            self.restart_jobs()
        elif all(value.high <= 0 for value in values):
            self._refuse(say.NO_WIN)
        elif reply.is_last:
            self._refuse(say.NO_PROOF)

    def _refuse(self, cause: Phrase) -> None:
        name = self.visit.cast(self.game.spec.seats).names[self._you]
        self._break()
        self.visit.send(CLOSE)
        self.visit.send(LEAVE)
        self.visit.send(Arrival(lambda: self.visit.warn(cause(name=name))))

    def _solve(self) -> None:
        self._state = SOLVED
        if self._exercise.is_proven and not self._exercise.is_own:  # one of the game's puzzles
            self.visit.progress.mark_done(self._exercise.key)
        self.note(solved=1)

    def _note_help(self) -> None:
        self._is_helped = self._is_helped or self._state != SOLVED
        self.note(hints=1)

    def _show(self, reply: Reply) -> None:
        self._shown = reply.line()

    def _break(self) -> None:
        self._state = BROKEN
        self.visit.jobs.cancel()
