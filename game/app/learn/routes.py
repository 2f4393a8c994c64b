"""The routes between the trainer, the daily puzzle and their sheets."""

from game.app.routing.route import DAILY, Route
from game.content.days import written_day

TRAIN = "train"
TRAINING = "training"
CALENDAR = "calendar"


def train_route(theme: str = "") -> Route:
    """The route to the next rated puzzle, of this theme if one is named."""
    return Route(TRAIN, [("topic", theme)] if theme else [])


def day_route(day: int) -> Route:
    return Route(DAILY, [("day", written_day(day))])


def calendar_route(day: int) -> Route:
    """The route to the month that a day is in."""
    return Route(CALENDAR, [("month", written_day(day).rpartition("-")[0])])
