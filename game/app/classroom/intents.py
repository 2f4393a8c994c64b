"""What a pupil can do with tasks from the page Learn."""

from game.app.intents import Intent
from game.app.storage.tasks import Task


class EnterCode(Intent):
    """Open the task with this short code, or at this link."""

    def __init__(self, text: str) -> None:
        self.text = text


class ForgetTask(Intent):
    """Take a task off the list."""

    def __init__(self, task: Task) -> None:
        self.task = task
