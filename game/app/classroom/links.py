"""The links that hold a whole task, and those that hold a pupil's summary of one.

    ?view=task&chapter=4
    ?view=task&named=4869&items=loops.p17.r1234.beat-classic-4&check=0a1b2c
    ?view=class&chapter=4#pupil=000f6cedc281&name=416e6e&work=0d0.2n1&time=1790000000000&sum=3d4e5f

Titles and names are in hexadecimal, which no mail program takes for anything else. A check comes
last, and so tells a link that is cut short.
"""

from binascii import hexlify, unhexlify

from game.app.classroom.ready import READY_TASKS, chapter_behind
from game.app.documents.ids import id_from, read_id
from game.app.documents.names import read_title
from game.app.routing.address import one_of
from game.app.routing.route import CLASS, TASK, Route
from game.app.storage.summaries import Summary, read_summary
from game.app.storage.tasks import Task
from game.paste.summaries import CHECK_LENGTH
from game.text import classroom as say
from game.text.message import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform

# With TASK and CLASS, these are the views that show a task.
PREVIEW = "preview"
WHITEBOARD = "whiteboard"
_CHAPTERS = tuple([str(number + 1) for number in range(len(READY_TASKS))])


def task_route(task: Task, view: str = TASK) -> Route:
    if chapter := chapter_behind(task):
        return Route(view, [("chapter", str(chapter.number))])
    check = task.id[:CHECK_LENGTH]
    query = [("named", _in_hex(task.title)), ("items", ".".join(task.codes)), ("check", check)]
    return Route(view, query)


def item_route(task: Task, number: int, view: str = TASK) -> Route:
    """The route to the item of this number, from 1."""
    return task_route(task, view).with_query(("item", str(number)))


def has_task(route: Route) -> bool:
    return any(name in ("chapter", "named", "items") for name, _ in route.query)


def task_in(route: Route, platform: "Platform") -> Task:
    """Raises Refusal."""
    if "chapter" in dict(route.query):
        number = one_of(_CHAPTERS, "chapter", route.get("chapter").rstrip(".,;:!?)"))
        return READY_TASKS[int(number) - 1]
    try:
        task = Task(_from_hex(route.get("named"), platform), route.get("items").lower().split("."))
    except ValueError:
        raise Refusal(say.DAMAGED()) from None
    if route.get("check").lower()[:CHECK_LENGTH] != task.id[:CHECK_LENGTH]:
        raise Refusal(say.DAMAGED())
    return task


def summary_route(task: Task, summary: Summary) -> Route:
    """All that is about the pupil follows the #, where no server sees it."""
    fields = [
        ("pupil", summary.pupil),
        ("name", _in_hex(summary.name)),
        ("work", summary.written_work()),
        ("time", str(summary.time)),
        ("sum", _checksum(task, summary)),
    ]
    return Route(CLASS, task_route(task).query, fragment=fields)


def has_summary(route: Route) -> bool:
    return "pupil" in dict(route.query)


def name_in(route: Route, platform: "Platform") -> str:
    """The name in a summary, if that much of it can be read."""
    try:
        return _from_hex(route.get("name"), platform)
    except ValueError:
        return ""


def summary_in(route: Route, task: Task, platform: "Platform") -> Summary:
    """Raises Refusal."""
    try:
        pupil = read_id(route.get("pupil"))
        name = _from_hex(route.get("name"), platform)
        summary = read_summary(pupil, name, route.get("work"), route.get("time"))
    except ValueError:
        raise Refusal(say.DAMAGED_SUMMARY()) from None
    is_checked = route.get("sum")[:CHECK_LENGTH] == _checksum(task, summary)
    if not is_checked or len(summary.attempts) != len(task.codes):
        raise Refusal(say.DAMAGED_SUMMARY())
    return summary


def _checksum(task: Task, summary: Summary) -> str:
    facts = task.id, summary.pupil, summary.name, summary.written_work(), summary.time
    return id_from(*facts)[:CHECK_LENGTH]


def _in_hex(text: str) -> str:
    return hexlify(text.encode()).decode()


def _from_hex(digits: str, platform: "Platform") -> str:
    """Raises ValueError."""
    return read_title(unhexlify(digits).decode(), platform)
