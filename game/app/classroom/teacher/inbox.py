"""Takes in pupils' summaries, from a link that is opened or from a pasted text."""

from game.app.classroom.links import name_in, summary_in, task_in
from game.app.routing.address import Address
from game.app.routing.route import CLASS, Route
from game.app.storage.summaries import Summaries
from game.app.storage.tasks import TEACHERS, Task, TaskStore
from game.paste.summaries import summaries_in
from game.text import classroom as say
from game.text.message import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform

MOST_KILOBYTES = 200  # That is about 300 summaries, with their words.


class Inbox:
    def __init__(self, tasks: TaskStore, summaries: Summaries, platform: "Platform") -> None:
        self._tasks = tasks
        self._summaries = summaries
        self._platform = platform

    def receive(self, route: Route) -> Task:
        """Stores the summary in a route, and returns its task. Raises Refusal."""
        task = task_in(route, self._platform)
        self._summaries.add(task.id, summary_in(route, task, self._platform))
        self._tasks.keep(task, TEACHERS)
        return task

    def receive_all(self, text: str) -> tuple[list[Task], list[str]]:
        """Stores each whole summary in a text. Raises Refusal if the text has none at all.

        Returns the task of each that is whole, and the name, if any, in each that is damaged.
        """
        if len(text) > 1000 * MOST_KILOBYTES:
            raise Refusal(say.TOO_MUCH(most=MOST_KILOBYTES))
        addresses = summaries_in(text)
        if not addresses:
            raise Refusal(say.NO_SUMMARY())
        tasks = []
        damaged = []
        for address in addresses:
            route = Route(CLASS, list(Address(address, self._platform).fields.items()))
            try:
                tasks.append(self.receive(route))
            except Refusal:
                damaged.append(name_in(route, self._platform))
        return tasks, damaged
