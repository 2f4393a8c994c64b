"""An item of a task on the board. It is always the work of the pupil who is seated now.

The route's `state` says whose lines it holds, so that no pupil goes on from another's.
"""

from game.app.classroom.items import Item
from game.app.classroom.links import item_route, task_route
from game.app.classroom.match import MatchScreen
from game.app.classroom.pupil.roster import Roster
from game.app.coach.exercise import ExerciseScreen
from game.app.coach.exercise_panel import SOLVED, ExercisePanel
from game.app.documents.document import Document
from game.app.documents.names import MOST_IN_NAME
from game.app.documents.operations import Operation
from game.app.documents.seats import HUMAN, Seat
from game.app.intents import Leave, Replace
from game.app.routing.route import LEARN, Route
from game.app.screens.scene import Scene
from game.app.screens.screen import Screen, Services
from game.app.storage.attempts import SOLVE
from game.app.storage.library import Library
from game.app.storage.progress import Progress
from game.content.exercise import Exercise
from game.text import classroom as say


class Work:
    """One pupil at one item."""

    def __init__(self, roster: Roster, items: list[Item], item: Item, route: Route) -> None:
        self.roster = roster
        self._later_items = items[items.index(item) + 1 :]
        self.item = item
        self.pupil = roster.at_work()
        self.state = route.state if route.state.get("pupil") == self.pupil else {}
        self._note = say.WORKING(name=roster.called(self.pupil))
        self.seat_name = _seat_name(roster.name_of(self.pupil))

    def route(self) -> Route:
        return self._route_to(self.item)

    def describe(self, panel: ExercisePanel) -> None:
        """Next leads to the next item that is still to do, or else back to the list."""
        panel.notes = [self._note]
        if panel.state == SOLVED:
            attempt = self.roster.attempt
            to_do = [each for each in self._later_items if not attempt(self.pupil, each).is_solved]
            panel.onward = Replace(self._route_to(to_do[0])) if to_do else Leave()

    def _route_to(self, item: Item) -> Route:
        task = self.roster.task
        return item_route(task, task.codes.index(item.code) + 1).with_state(pupil=self.pupil)


def work_screen(services: Services, work: Work, library: Library, progress: Progress) -> Screen:
    if work.item.exercise:
        return _Exercise(services, work, work.item.exercise, progress)
    return _Match(services, work, library, progress)


def _seat_name(name: str) -> str:
    """A seat's name is short and has no comma, so it may be only the first word of a pupil's.

    >>> _seat_name("Ann Li"), _seat_name("Alexandra Johnson-Lee"), _seat_name("Li, Ann")
    ('Ann Li', 'Alexandra', 'Li')
    """
    if len(name) <= MOST_IN_NAME and "," not in name:
        return name
    return name.replace(",", " ").strip().partition(" ")[0][:MOST_IN_NAME]


class _Exercise(ExerciseScreen):
    def __init__(
        self, services: Services, work: Work, exercise: Exercise, progress: Progress
    ) -> None:
        super().__init__(services, exercise, work.state)
        self._work = work
        self._progress = progress

    def address(self) -> Route:
        return self._work.route()

    def parent(self) -> Route:
        return task_route(self._work.roster.task)

    def seats(self) -> tuple[Seat, ...]:
        own = Seat(HUMAN, self._work.seat_name)
        return tuple([own if seat.is_human else seat for seat in super().seats()])

    def store_step(self, step: str) -> None:
        work = self._work
        work.roster.enrol()
        work.roster.record(work.pupil, work.item, step)
        if step == SOLVE and self.exercise.is_proven:
            self._progress.mark_done(self.exercise.key)

    def describe(self, scene: Scene, panel: ExercisePanel) -> None:
        self._work.describe(panel)


class _Match(MatchScreen):
    """It is a game like any other in My games, so it can go on another day."""

    place = LEARN

    def __init__(
        self, services: Services, work: Work, library: Library, progress: Progress
    ) -> None:
        self._work = work
        self._library = library
        self._progress = progress
        roster = work.roster
        self._number = int(work.state.get("game", "-1"))
        if not library.find(roster.game_id(work.pupil, work.item, self._number)):
            self._number = roster.next_game(work.pupil, work.item)
        identity = roster.game_id(work.pupil, work.item, self._number)
        game = library.find(identity) or library.add(self._new_game(identity))
        super().__init__(services, work.item, game)

    def address(self) -> Route:
        return self._work.route()

    def route(self) -> Route:
        return self.address().with_state(game=str(self._number))

    def parent(self) -> Route:
        return task_route(self._work.roster.task)

    def follow(self) -> bool:
        game = self._library.find(self.game.id)
        if game:
            self.catch_up(game, by_other_tab=True)
        return game is not None

    def change(self, operation: Operation) -> None:
        work = self._work
        self.game = self._library.change(self.game.id, operation) or self.game
        work.roster.enrol()
        work.roster.record_games(work.pupil, work.item)
        outcome = self.game.outcome()
        if outcome and self.game.is_rated():
            self._progress.add_result(self.game, outcome)

    def describe(self, scene: Scene, panel: ExercisePanel) -> None:
        self._work.describe(panel)

    def _new_game(self, identity: str) -> Document:
        spec = self._work.item.spec()
        return Document(spec.with_person(spec.you or 0, self._work.seat_name), id=identity)
