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

    def all(self) -> list[Task]:
        """Every task, latest first."""
        rows = rows_in(self._store.column(TASK, "time"))
        tasks = [self.find(name_in(row)) for row in reversed(rows)]
        return [task for task in tasks if task.codes]

    def find(self, identity: str) -> Task:
        """The task, or an empty one if it is not here."""
        return self._read(TASK + identity)

    def keep(self, task: Task) -> None:
        if task.codes and not self._store.text(TASK + task.id):
            self._write(TASK + task.id, task)

    def forget(self, identity: str) -> None:
        """Takes a task off the list. Its pupils' work stays, and comes back with its link."""
        self._store.remove(TASK + identity)

    def draft(self) -> Task:
        return self._store.derived(_DRAFT, lambda: self._read(_DRAFT))

    def retitle_draft(self, title: str) -> None:
        self._write(_DRAFT, Task(title, self._read(_DRAFT).codes))

    def add_to_draft(self, codes: list[str]) -> None:
        """Raises Refusal if one of them is there already, or they do not fit."""
        draft = self._read(_DRAFT)
        if any(code in draft.codes for code in codes):
            raise Refusal(say.ALREADY_IN())
        self._write(_DRAFT, Task(draft.title, draft.codes + codes))

    def remove_from_draft(self, code: str) -> None:
        draft = self._read(_DRAFT)
        self._write(_DRAFT, Task(draft.title, [other for other in draft.codes if other != code]))

    def replace_draft(self, task: Task) -> None:
        """Makes this the draft, and keeps the old draft among the tasks."""
        self.keep(self._read(_DRAFT))
        self._write(_DRAFT, task)

    def _write(self, name: str, task: Task) -> None:
        time = f"{self._platform.now():014}"
        self._store.save(name, {"title": task.title, "items": task.codes, "time": time})

    def _read(self, name: str) -> Task:
        fields = self._store.load(name)
        try:
            return Task(str(fields.get("title", "")), texts_in(fields.get("items")))
        except Refusal:
            return Task("", [])
