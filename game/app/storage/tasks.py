"""The tasks that were opened or set on this device, and the draft of the one being set."""

from game.app.documents.ids import id_from
from game.app.storage.store import Store, name_in, rows_in, texts_in
from game.app.value import Value
from game.text import classroom as say
from game.text.message import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform

TASK = "task:"
PUPIL = "pupil:"
_DRAFT = "draft"
# A stored task is `for` one of these. One that does not say is listed for both.
TEACHERS, PUPILS = "teacher", "pupil"
MOST_ITEMS = 24
MOST_IN_CODES = 1000  # With no more characters, a class can scan the link from across the room.


class Task(Value):
    """A title and a code for each item: see game.app.classroom.items."""

    def __init__(self, title: str, codes: list[str]) -> None:
        """Raises Refusal if the items would not fit in a link."""
        if len(codes) > MOST_ITEMS or len(".".join(codes)) > MOST_IN_CODES:
            raise Refusal(say.FULL(most=MOST_ITEMS))
        self.title = title
        self.codes = codes
        self.id = id_from(title, *codes)


class TaskStore:
    """Each change to the draft is made to the draft as it is stored now, whichever tab left it."""

    def __init__(self, store: Store, platform: "Platform") -> None:
        self._store = store
        self._platform = platform

    def listed_for(self, role: str) -> list[Task]:
        """The tasks for TEACHERS or for PUPILS, latest first."""
        listed = self._store.derived("task", self._read_all)
        return [task for task, its_role in listed if task.codes and its_role in (role, "")]

    def keep(self, task: Task, role: str) -> None:
        """Puts a task at the top of the list for TEACHERS or for PUPILS."""
        name = TASK + task.id
        is_for_both = self._store.text(name) and self._role(name) != role
        if task.codes:
            self._write(name, task, "" if is_for_both else role)

    def forget_for_pupils(self, task: Task) -> None:
        """Takes a task off the pupils' list. Their work stays, and comes back with its link."""
        name = TASK + task.id
        if self._role(name) == PUPILS:
            self._store.remove(name)
        elif self._store.text(name):
            self._write(name, task, TEACHERS)

    def draft(self) -> Task:
        return self._store.derived(_DRAFT, lambda: self._read(_DRAFT))

    def retitle_draft(self, title: str) -> None:
        self._write(_DRAFT, Task(title, self._read(_DRAFT).codes))

    def add_to_draft(self, code: str) -> None:
        """Raises Refusal if the item is there already, or does not fit."""
        draft = self._read(_DRAFT)
        if code in draft.codes:
            raise Refusal(say.ALREADY_IN())
        self._write(_DRAFT, Task(draft.title, draft.codes + [code]))

    def remove_from_draft(self, code: str) -> None:
        draft = self._read(_DRAFT)
        self._write(_DRAFT, Task(draft.title, [other for other in draft.codes if other != code]))

    def move_in_draft(self, code: str, step: int) -> None:
        """Moves an item so many places on, as far as there is room."""
        draft = self._read(_DRAFT)
        if code in draft.codes:
            codes = [other for other in draft.codes if other != code]
            codes.insert(max(0, draft.codes.index(code) + step), code)
            self._write(_DRAFT, Task(draft.title, codes))

    def replace_draft(self, task: Task) -> None:
        """Makes this the draft, and keeps the old draft among the teacher's tasks."""
        self.keep(self._read(_DRAFT), TEACHERS)
        self._write(_DRAFT, task)

    def _read_all(self) -> list[tuple[Task, object]]:
        names = [TASK + name_in(row) for row in rows_in(self._store.column(TASK, "time"))]
        return [(self._read(name), self._role(name)) for name in reversed(names)]

    def _role(self, name: str) -> object:
        return self._store.load(name).get("for", "")

    def _write(self, name: str, task: Task, role: str = "") -> None:
        time = f"{self._platform.now():014}"
        fields = {"title": task.title, "items": task.codes, "time": time, "for": role}
        self._store.save(name, fields)

    def _read(self, name: str) -> Task:
        fields = self._store.load(name)
        try:
            return Task(str(fields.get("title", "")), texts_in(fields.get("items")))
        except Refusal:
            return Task("", [])


def merge_task(store: Store, name: str, fields: dict[str, object]) -> None:
    """Takes in another device's task. If that lists it for another role, it is listed for both."""
    own = store.load(name)
    if not own:
        store.save(name, fields)
    elif own.get("for", "") != fields.get("for", ""):
        own["for"] = ""
        store.save(name, own)
