"""What a game has once the coach has loaded: practice, analysis, and a lesson after a loss."""

from game.app.coaching.review import Review
from game.app.intents import ANALYSE, LEARN, REVIEW, Intent
from game.app.scenes.result import Step
from game.app.scenes.scene import Scene
from game.app.views.advice import advice
from game.app.views.analysis import AnalysisView, study_of
from game.app.views.play import PlayView
from game.app.views.practice import Practice
from game.app.views.view import Helper, View
from game.text import play as say
from game.text import result


class Coach(Helper):
    def __init__(self, view: PlayView) -> None:
        self._view = view
        self._practice = Practice(view)
        self._review: Review | None = None  # so that its verdicts are there when it is reopened
        self._lesson: Step | None = None  # for a loss

    def wake(self) -> None:
        self._practice.wake()
        self._lesson = None
        if self._view.is_lost() and self._view.game.resigned is None:
            self._lesson = Step(result.FINDING_LESSON(), None)
            if not self._advise():
                self._reviewed().go_on(self._view.visit.jobs, self._advise, self._give_up)

    def handle(self, intent: Intent) -> View | None:
        visit, game = self._view.visit, self._view.game
        if intent in (REVIEW, ANALYSE) and len(game.spec.seats) > 2:
            visit.clear_alert()
            visit.warn(say.REVIEW_FOR_TWO())
        elif intent is REVIEW and game.outcome():
            return AnalysisView(visit, game, self._reviewed())
        elif intent is ANALYSE:
            has_begun = game.record.moves
            return AnalysisView(visit, game if has_begun else study_of(game, visit), None)
        elif self._is_practising():
            self._practice.handle(intent)
        return None

    def describe(self, scene: Scene) -> None:
        if self._is_practising():
            self._practice.describe(scene)
        if scene.result and self._lesson:
            scene.result.step = self._lesson

    def _is_practising(self) -> bool:
        game = self._view.game
        is_allowed = not (game.spec.is_by_link or game.spec.is_remote) and game.resigned is None
        is_allowed = is_allowed and "controls" not in self._view.visit.platform.lacks
        return is_allowed and self._view.visit.preferences.is_on("practice")

    def _reviewed(self) -> Review:
        record = self._view.game.record
        if not self._review or self._review.record is not record:
            self._review = Review(record)
        return self._review

    def _advise(self) -> bool:
        """The review begins unseen, and goes only as far back as it must."""
        visit, spec = self._view.visit, self._view.game.spec
        lesson = advice(self._reviewed(), spec.you or 0, visit.cast(spec.seats).names)
        if lesson:
            self._lesson = lesson
            visit.jobs.cancel()
        return lesson is not None

    def _give_up(self) -> None:
        self._lesson = Step(result.LESSONS(), LEARN)
