"""The tasks on this device, and the pupils who take turns at each."""

from game.app.documents.document import id_from
from game.app.saving.attempts import PUPIL, TASK, Attempt
from game.app.saving.store import Store, rows_in, texts_in
from game.app.training.task import Item, Task
from game.app.visit import Visit

_DRAFT = "draft"


class Shelved:
    """Every task that was opened or set here, and the one that is being set."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    def all(self) -> list[Task]:
        """Latest first."""
        rows = rows_in(self._visit.store.column(TASK, "time"))
        tasks = [self._read(TASK + row.rpartition("\t")[2]) for row in rows[::-1]]
        return [task for task in tasks if task.items]

    def keep(self, task: Task) -> None:
        if task.items and not self._visit.store.text(TASK + task.id):
            self._write(TASK + task.id, task)

    def forget(self, task: Task) -> None:
        """Its pupils' work stays, and comes back with its link."""
        self._visit.store.remove(TASK + task.id)

    def draft(self) -> Task:
        return self._read(_DRAFT)

    def keep_draft(self, task: Task) -> None:
        self._write(_DRAFT, task)

    def _write(self, name: str, task: Task) -> None:
        time = f"{self._visit.platform.now():014}"
        self._visit.store.save(name, {"title": task.title, "items": task.codes, "time": time})

    def _read(self, name: str) -> Task:
        fields = self._visit.store.load(name)
        try:
            return Task(str(fields.get("title", "")), texts_in(fields.get("items")))
        except ValueError:
            return Task("", [])


class Pupil:
    """At one task. Their work is stored as it happens."""

    def __init__(self, visit: Visit, task: Task, identity: str) -> None:
        self._visit = visit
        self._task = task
        self.id = identity
        self._key = f"{task.id}.{identity}"
        self.name = str(visit.store.load(PUPIL + self._key).get("name", ""))

    def sit_down(self) -> None:
        """Only this tab remembers who is at work, so whoever opens the link next is asked."""
        Store(self._visit.platform.tab_storage).save(PUPIL + self._task.id, {"id": self.id})

    def enrol(self, name: str) -> None:
        self.name = name
        self._visit.store.save(PUPIL + self._key, {"name": name})
        self.sit_down()

    def attempt(self, item: Item) -> Attempt:
        """A level's game may have been finished from My games, and that counts too."""
        name = f"{self._key}.{self._task.codes.index(item.code)}"
        attempt = Attempt(self._visit.store, name)
        game = self._visit.library.find(self.game_id(item, attempt)) if item.level else None
        if game and (outcome := game.outcome()) and not attempt.solved:
            is_won = outcome.winner == game.spec.you
            attempt.add(misses=not is_won, hints=is_won and not game.counts(), solved=is_won)
        return attempt

    def game_id(self, item: Item, attempt: Attempt) -> str:
        """Each try at a level is a game of its own."""
        return id_from(self._key, item.code, attempt.misses)

    def count_done(self) -> int:
        return len([item for item in self._task.items if self.attempt(item).solved])


def pupils_at(task: Task, visit: Visit) -> list[Pupil]:
    """In the order in which they came, with which their ids begin."""
    names = sorted(visit.store.names(PUPIL + task.id + "."))
    return [Pupil(visit, task, name.partition(".")[2]) for name in names]


def new_pupil(task: Task, visit: Visit) -> Pupil:
    """They are stored once they give a name or begin."""
    return Pupil(visit, task, f"{len(pupils_at(task, visit)):03}{visit.new_id()}")


def pupil_at_work(task: Task, visit: Visit) -> Pupil | None:
    """None if it must be asked."""
    pupils = pupils_at(task, visit)
    seated = Store(visit.platform.tab_storage).load(PUPIL + task.id).get("id")
    return (
        next((each for each in pupils if each.id == seated), None)
        if pupils
        else new_pupil(task, visit)
    )
