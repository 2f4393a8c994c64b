"""Learn from your mistakes: the position before each of them, as a puzzle."""

from game.app.analysis.routes import (
    MISTAKES,
    document_to_analyse,
    mistakes_route,
    position_in,
    review_link,
    review_route,
)
from game.app.coach.exercise import ExerciseScreen
from game.app.coach.exercise_panel import ExercisePanel
from game.app.documents.fields import read_number
from game.app.intents import Replace
from game.app.routing.route import ANALYSIS, Route
from game.app.screens.scene import Scene
from game.app.screens.screen import Services
from game.app.storage.library import Library
from game.content.puzzles import own_mistake
from game.rules.notation import write_record
from game.text import problems
from game.text.message import Refusal


class MistakesScreen(ExerciseScreen):
    """Its route lists the mistakes, so it needs no review to be built again."""

    place = ANALYSIS
    keeps_colours = True

    def __init__(self, services: Services, library: Library, route: Route) -> None:
        self._library = library
        self._document = document_to_analyse(route, library)
        self._played = position_in(route, self._document)
        self._numbers = _numbers_in(route, len(self._played.moves))
        self._item = min(route.number("item") or 1, len(self._numbers))
        before = self._played.after(self._numbers[self._item - 1] - 1)
        exercise = own_mistake(write_record(before), self._item, len(self._numbers))
        super().__init__(services, exercise, route.state)

    def address(self) -> Route:
        return mistakes_route(self._document, self._played, self._numbers, self._item)

    def parent(self) -> Route:
        return review_route(self._document, self._played)

    def link(self) -> Route:
        return review_link(self._document, self._played)

    def follow(self) -> bool:
        return self._library.find(self._document.id) is not None

    def describe(self, scene: Scene, panel: ExercisePanel) -> None:
        if self._item < len(self._numbers):
            following = mistakes_route(self._document, self._played, self._numbers, self._item + 1)
            panel.onward = Replace(following)


def _numbers_in(route: Route, length: int) -> list[int]:
    """The numbers of the mistaken lines, from 1. Raises Refusal."""
    try:
        numbers = [read_number(text) for text in route.get(MISTAKES).split(".")]
    except ValueError:
        numbers = []
    if not numbers or min(numbers) < 1 or max(numbers) > length:
        raise Refusal(problems.BAD_LINK())
    return numbers
