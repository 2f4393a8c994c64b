"""One lesson or puzzle on the board: each line is judged, and a wrong one is explained."""

from game.ai.protocol import DEFENCE, EVALUATE, JUDGE, TO_A_DECISION, TO_THE_END, Reply, Verdict
from game.app.coach.chains import chains_in
from game.app.coach.exercise_panel import (
    ASKING,
    BROKEN,
    GOING_ON,
    JUDGING,
    PROVING,
    SOLVED,
    UNSURE,
    WRONG,
    ExercisePanel,
)
from game.app.coach.faults import fault
from game.app.coach.solution import why_it_won
from game.app.documents.operations import DrawLines
from game.app.documents.seats import COACH, Seat, seats_against
from game.app.events import LineDrawn
from game.app.intents import Analyse, Hint, Intent, Leave, Push, TryAgain
from game.app.routing.route import LEARN, PUZZLE, Route, lesson_route
from game.app.routing.routes import new_study_route
from game.app.screens.scene import ONWARD, OVER, PAUSED, PLAYED, PLAYING, SUGGESTED, THINKING, Scene
from game.app.screens.screen import Services
from game.app.screens.turns import TurnsScreen, scratch_game
from game.app.storage.attempts import HINT, MISS, SOLVE
from game.content.exercise import LESSON, Exercise, Prompt
from game.rules.notation import line_names, named_lines
from game.rules.position import Position, play_from
from game.rules.record import read_record
from game.rules.setup import Setup
from game.text import exercises as say
from game.text.coach import GAVE_AWAY, NO_COACH
from game.text.message import Message, Phrase, Refusal
from game.text.play import REVIEW_FOR_TWO, YOUR_TURN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.intents import Handlers

JUDGE_MS = 20_000
PROVE_MS = 15_000
PRAISE_MS = 1200  # A lesson's right line stays on show so long, before the rest is played out.
SLOWER = 2  # A wrong line is played out so many times more slowly than a game.

_EXPLANATIONS = {BROKEN: NO_COACH, PROVING: say.PROVING, UNSURE: say.UNSURE}


def check_puzzle(position: Position) -> None:
    """Raises Refusal if the position cannot be a puzzle, whoever is winning."""
    if position.setup.players > 2:
        raise Refusal(REVIEW_FOR_TWO())
    if position.is_over():
        raise Refusal(say.NO_PLAY())


def exercise_route(exercise: Exercise) -> Route:
    """The route to a lesson or a puzzle by itself."""
    if exercise.kind == LESSON:
        return lesson_route(exercise.name)
    return Route(PUZZLE, record=exercise.record)


class NextPart(Intent):
    """Go on to the lesson's next position."""


class ExerciseScreen(TurnsScreen):
    """A subclass gives its address, stores its steps, and says what comes next.

    The route's `state` has the part and the lines that were right, from which it can go on.
    """

    place = LEARN
    keeps_colours = False  # Otherwise the player has the first colour, whoever is to move.

    def __init__(self, services: Services, exercise: Exercise, state: dict[str, str]) -> None:
        self.exercise = exercise
        self.mode = exercise.kind
        if state.get("exercise") != exercise.record:
            state = {}
        self._is_helped = bool(state.get("helped"))
        self._miss: tuple[int, Verdict] | None = None  # The wrong line, and the verdict on it.
        self._shown: int | None = None  # The line that Show me has marked.
        self._to_show: list[int] = []  # The coach is yet to draw these, for both sides.
        self._begin_part(int(state.get("part", "0")), state.get("lines", ""))
        super().__init__(services, self.game)

    def address(self) -> Route:
        """The route to the start of this exercise."""
        return exercise_route(self.exercise)

    def store_step(self, step: str) -> None:
        """Stores a miss, a hint or the solving, as it happens."""

    def describe(self, scene: Scene, panel: ExercisePanel) -> None:
        """Adds whatever is particular to this kind of exercise."""

    def route(self) -> Route:
        lines = line_names(self._start.board, self._reached.moves[len(self._start.moves) :])
        helped = "1" if self._is_helped else ""
        route = self.address().with_state(exercise=self.exercise.record, part=str(self._number))
        return route.with_state(lines=lines, helped=helped)

    def handlers(self) -> "Handlers":
        handlers = super().handlers()
        handlers[TryAgain] = self._try_again
        handlers[NextPart] = self._next_part
        handlers[Hint] = self._show_a_line
        handlers[Analyse] = self._analyse
        return handlers

    def seats(self) -> tuple[Seat, ...]:
        """The seats stay, even while the coach plays a wrong line out for both sides."""
        return self._seats

    def status(self) -> str:
        status = super().status()
        if status == OVER:
            return OVER
        if self._state in (JUDGING, PROVING, GOING_ON) or self._to_show:
            return THINKING
        return PAUSED if self._state in (SOLVED, BROKEN, UNSURE) else status

    def cost_of_help(self) -> Message | None:
        return None if self._state == SOLVED or self._is_helped else say.WOULD_BE_HELP()

    def pace(self) -> int:
        return super().pace() * SLOWER if self._miss else super().pace()

    def start(self) -> None:
        self._shown = None
        position = self.game.position
        if self._to_show:
            self.jobs.after(self.pace(), self._show_next_line)
        elif self._state == GOING_ON:
            self.jobs.think(TO_A_DECISION, position, JUDGE_MS, self._hear_way_on, self._break)
        elif self._state == SOLVED:
            if self.exercise.kind == LESSON and not position.is_over():
                self.jobs.after(PRAISE_MS, self._play_out)
        elif self._state == JUDGING:
            self.jobs.think(JUDGE, position, JUDGE_MS, self._hear_verdict, self._break)
        elif self._state == PROVING:
            self.jobs.think(
                EVALUATE, position, PROVE_MS, self._hear_proof, lambda: self._refuse(NO_COACH)
            )
        else:
            super().start()
            if self.status() == PLAYING:
                # This starts the worker while the player reads, so that its answer comes at once.
                self.jobs.think(DEFENCE, position, JUDGE_MS)

    def record(self, line: int) -> None:
        by_human = self.game.mover().is_human
        super().record(line)
        if by_human:
            self._state = JUDGING
        elif self._state == ASKING:
            self._reach(self.game.position)

    def line_without_computer(self) -> int | None:
        self._break()
        return None

    def scene(self) -> Scene:
        scene = super().scene()
        state = self._state
        panel = ExercisePanel(self.exercise.title, state, self._text(scene.names))
        if len(self.exercise.parts) > 1:
            panel.steps = self._number + int(state == SOLVED), len(self.exercise.parts)
        if state in (WRONG, BROKEN, UNSURE):
            scene.actions[TryAgain()] = True
        elif state != SOLVED:
            scene.actions[Hint()] = True
        elif not self._is_last_part():
            scene.actions[NextPart()] = True
        self._mark_board(scene)
        scene.headline = self._headline(scene)
        self.describe(scene, panel)
        panel.fill(scene, (self, self._number))
        scene.is_exercise_done = state == SOLVED and self._is_last_part()
        return scene

    def _begin_part(self, number: int, right_lines: str) -> None:
        self._number = min(number, len(self.exercise.parts) - 1)
        self._part = self.exercise.parts[self._number]
        start = read_record(self._part.record)
        self._start = start if self.keeps_colours else _for_first_player(start)
        self._you = self._start.turn
        self._seats = seats_against(COACH, self._you)
        lines = named_lines(start.board, right_lines)
        # This is the last position that the player came to by right lines.
        self._reached = play_from(self._start.setup, start.moves + lines)
        self.game = scratch_game(self._reached, self._seats)
        self._state = ASKING if self.exercise.is_proven or lines else PROVING
        if self._is_finished():
            self._state = SOLVED
        self._miss = None
        self._to_show = []

    def _mark_board(self, scene: Scene) -> None:
        position = scene.position
        if self._shown is not None:
            scene.marks.append((SUGGESTED, self._shown))
        if self._part.shows_chains:
            scene.chains = chains_in(position)
        if self._state == ASKING and scene.status == PLAYING:
            prompt = self._prompt()
            scene.shaded = prompt.shaded(position)
            scene.marks += [(ONWARD, line) for line in named_lines(position.board, prompt.lines)]
        elif self._state == SOLVED and position.moves == self._reached.moves:
            scene.shaded = self._part.praise.shaded(position)
        if self._miss:
            scene.marks.append((PLAYED, self._miss[0]))

    def _headline(self, scene: Scene) -> Message | None:
        if scene.status == OVER:
            return scene.headline
        if self._state == SOLVED:
            return say.WELL_DONE()
        if self._miss or self._to_show or self._state == GOING_ON:
            return say.WATCH_IT()
        # The lines before the start are not the player's, even if they took a box.
        is_at_start = scene.position.moves == self._start.moves
        return (
            YOUR_TURN()
            if is_at_start and scene.status == PLAYING and not scene.dot
            else scene.headline
        )

    def _text(self, names: list[Message]) -> list[Message]:
        exercise = self.exercise
        other = names[1 - self._you]
        if self._state in _EXPLANATIONS:
            return [_EXPLANATIONS[self._state]()]
        if self._miss:
            line, verdict = self._miss
            loss = say.COSTS if exercise.wants_best else say.LOSES
            why = fault(self._reached, line, verdict, names)
            if why.phrase is GAVE_AWAY and exercise.wants_best:  # A second count would confuse.
                return [why]
            return [why, loss(count=verdict.cost(), other=other)]
        if self._state == SOLVED and not exercise.wants_best:
            praise = say.SOLVED_WITH_HELP if self._is_helped else say.SOLVED
            return [praise(), why_it_won(self._start, self._reached, other)]
        if self._state == SOLVED:
            phrase = self._part.praise.phrase
        elif self._state == GOING_ON or self._to_show:
            phrase = say.PLAYING_ON
        elif self._state == ASKING and self.status() == THINKING:
            phrase = say.WATCH
        else:
            phrase = self._prompt().phrase
        return [phrase(you=names[self._you], other=other)]

    def _right_lines(self) -> int:
        """How many lines the player has drawn on the way to where they are."""
        lines = self._reached.moves[len(self._start.moves) :]
        return len([line for line in lines if self._reached.line_owners[line] == self._you])

    def _prompt(self) -> Prompt:
        prompts = self._part.prompts
        return prompts[min(self._right_lines(), len(prompts) - 1)]

    def _is_finished(self) -> bool:
        has_answered_all = self._right_lines() >= len(self._part.prompts)
        return self._reached.is_over() or (has_answered_all and self.exercise.wants_best)

    def _is_last_part(self) -> bool:
        return self._number == len(self.exercise.parts) - 1

    def _go_on(self) -> None:
        """Takes the position on the board as reached by right lines."""
        self._reach(self.game.position)
        if self._state == ASKING and not self.exercise.wants_best:
            self._state = GOING_ON

    def _reach(self, position: Position) -> None:
        self._reached = position
        self._state = SOLVED if self._is_finished() else ASKING
        if self._state == SOLVED and self._is_last_part():
            self.store_step(SOLVE)

    def _hear_way_on(self, reply: Reply) -> None:
        self._to_show = reply.lines()
        self._reach(play_from(self._reached.setup, self._reached.moves + tuple(self._to_show)))
        self.restart()

    def _play_out(self) -> None:
        def hear(reply: Reply) -> None:
            self._to_show = reply.lines()
            self.restart()

        self.jobs.think(TO_THE_END, self.game.position, JUDGE_MS, hear)

    def _show_next_line(self) -> None:
        self.change(DrawLines(self.game.position.moves, self._to_show.pop(0)))
        self.services.events.append(LineDrawn(self.game.position, by_human=False, is_game=False))
        self.restart()

    def _next_part(self, _: Intent) -> None:
        if self._state == SOLVED and not self._is_last_part():
            self._begin_part(self._number + 1, "")
            self.restart()

    def _try_again(self, _: Intent) -> None:
        if self._state in (WRONG, BROKEN, UNSURE):
            self.game = scratch_game(self._reached, self._seats)
            self._state = ASKING
            self._miss = None
            self.restart()

    def _show_a_line(self, _: Intent) -> None:
        if self.status() != PLAYING:
            return
        if self._shown is None:
            self._count_help()
        self.jobs.think(DEFENCE, self.game.position, JUDGE_MS, self._hear_line, self._break)

    def _analyse(self, _: Intent) -> Intent:
        self._count_help()
        return Push(new_study_route(self.game.position, []))

    def _count_help(self) -> None:
        if self._state != SOLVED:
            self._is_helped = True
            self.store_step(HINT)

    def _hear_line(self, reply: Reply) -> None:
        self._shown = reply.line()

    def _hear_verdict(self, reply: Reply) -> None:
        verdict = reply.verdict()
        position = self.game.position
        wanted = verdict.best.low if self.exercise.wants_best else 1
        if verdict.played.high < wanted:
            self._state = WRONG
            self._miss = position.moves[-1], verdict
            self.store_step(MISS)
            self.game = scratch_game(position, (Seat(COACH), Seat(COACH)))  # It plays the rest out.
        elif verdict.played.low < wanted:  # A line is right only if that is proven.
            self._state = UNSURE
        else:
            self._go_on()
        self.restart()

    def _hear_proof(self, reply: Reply) -> Intent | None:
        values = reply.evaluation().values.values()
        if any(value.low > 0 for value in values):
            self._state = ASKING
            self.restart()
            return None
        if all(value.high <= 0 for value in values):
            return self._refuse(say.NO_WIN)
        return self._refuse(say.NO_PROOF) if reply.is_last else None

    def _refuse(self, cause: Phrase) -> Intent:
        """Says why the position is no puzzle, and leaves it."""
        self._break()
        self.services.alert.show_only(cause(name=self.names()[self._you]))
        return Leave()

    def _break(self) -> None:
        self._state = BROKEN
        self.jobs.cancel()


def _for_first_player(position: Position) -> Position:
    """The same position, with the players' colours swapped if the second is to move."""
    if position.turn == 0:
        return position
    old = position.setup
    given = tuple([(box, 1 - player) for box, player in old.given])
    setup = Setup(old.board, old.drawn, (old.score[1], old.score[0]), 1 - old.turn, given)
    return play_from(setup, position.moves)
