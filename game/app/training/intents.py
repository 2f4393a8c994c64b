"""The intents of the trainer, the calendar and tasks. They load with their views."""

from game.app.intents import Intent
from game.app.training.task import Task

NEXT_PUPIL, ADD_BOARD, PRINT = Intent(), Intent(), Intent()


class Train(Intent):
    """The next rated puzzle, of this theme if one is named."""

    def __init__(self, theme: str = "") -> None:
        self.theme = theme


class OpenDay(Intent):
    def __init__(self, day: int) -> None:
        self.day = day


class TurnMonth(Intent):
    def __init__(self, months: int) -> None:
        self.months = months


class OpenTask(Intent):
    """With the item of this number on the board, counting from 1."""

    def __init__(self, task: Task, number: int = 0) -> None:
        self.task = task
        self.number = number


class EditTask(Intent):
    """A copy of it is to be the one that is being set."""

    def __init__(self, task: Task) -> None:
        self.task = task


class ForgetTask(Intent):
    def __init__(self, task: Task) -> None:
        self.task = task


class TakeItem(Intent):
    """A pupil begins the item of this number, and a teacher takes it out."""

    def __init__(self, number: int) -> None:
        self.number = number


class AddItem(Intent):
    def __init__(self, code: str) -> None:
        self.code = code


class AddPasted(Intent):
    def __init__(self, text: str) -> None:
        self.text = text


class AddTheme(Intent):
    """A few of its puzzles, from its easiest third, 0, to its hardest, 2."""

    def __init__(self, theme: str, third: int) -> None:
        self.theme = theme
        self.third = third


class Label(Intent):
    """A teacher's title for the task, or a pupil's name."""

    def __init__(self, text: str) -> None:
        self.text = text


class SitDown(Intent):
    """The pupil of this id, or with none, someone new."""

    def __init__(self, identity: str) -> None:
        self.id = identity
