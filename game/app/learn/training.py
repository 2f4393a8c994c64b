"""The sheet with the player's rating over time, and their themes."""

from game.app.intents import Intent, Open
from game.app.learn.routes import TRAINING, train_route
from game.app.learn.trainer import NEWCOMER, Trainer
from game.app.routing.route import lesson_route
from game.app.screens.sheet import Sheet
from game.content.themes import THEME_NAMED
from game.text import learn as say
from game.text.message import Message, sentences

MOST_POINTS = 200  # The chart has no room for more.


class TrainingSheet(Sheet):
    """`points` are the rating as it went, and `times` those of the first and the last try."""

    def __init__(self, trainer: Trainer, today: int) -> None:
        super().__init__(TRAINING)
        self._trainer = trainer
        self._today = today
        history = trainer.history()
        ratings = [NEWCOMER] + [rating for _, rating in history]
        steps = min(MOST_POINTS, len(history))
        samples = [step * len(history) // max(1, steps) for step in range(steps + 1)]
        self.points = [round(ratings[sample].points) for sample in samples]
        self.times = [tried.time for tried, _ in history[:1] + history[-1:]]
        self.scores = trainer.scores()
        self.weakest = THEME_NAMED.get(trainer.weakest())
        self._due = len([tried for tried, _ in history if tried.is_due(today)])

    def texts(self) -> dict[str, Message | str]:
        text = [say.DUE(number=self._due)] if self._due else []
        text.append(say.WEAKEST(theme=self.weakest.title()) if self.weakest else say.NO_WEAKEST())
        return {"weakest": sentences(text)}

    def buttons(self) -> dict[str, Intent]:
        routes = {"train-on": train_route()}
        if self.weakest:
            routes["weakest-lesson"] = lesson_route(self.weakest.lesson.name)
            routes["weakest-train"] = train_route(self.weakest.name)
        return {button: Open(route) for button, route in routes.items()}

    def refreshed(self) -> Sheet:
        return TrainingSheet(self._trainer, self._today)
