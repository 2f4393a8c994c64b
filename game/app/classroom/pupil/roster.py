"""The pupils who take turns at one task on this device, and their work."""

from game.app.classroom.items import Item
from game.app.current.randomness import Randomness
from game.app.documents.ids import id_from
from game.app.screens.cast import as_given
from game.app.storage.attempts import ATTEMPT, HINT, MISS, SOLVE, Attempt, Attempts
from game.app.storage.library import Library
from game.app.storage.removal import Removal
from game.app.storage.store import Store
from game.app.storage.tasks import PUPIL, Task
from game.text import classroom as say
from game.text.message import Message

_ORDER_DIGITS = 3  # A pupil's id begins with their place in the order.


class Roster:
    """Pupils are known by ids, which sort in the order in which they came.

    Only this tab remembers who is at work, so whoever opens the link next is asked.
    """

    def __init__(
        self, task: Task, store: Store, tab_store: Store, library: Library, randomness: Randomness
    ) -> None:
        self.task = task
        self._store = store
        self._tab_store = tab_store
        self._library = library
        self._randomness = randomness
        self._attempts = Attempts(store)

    def pupils(self) -> list[str]:
        names = sorted(self._store.names(PUPIL + self.task.id + "."))
        return [name.partition(".")[2] for name in names]

    def at_work(self) -> str:
        """The id of the pupil who has sat down in this tab, if anyone has."""
        return str(self._tab_store.load(PUPIL + self.task.id).get("id", ""))

    def must_ask(self) -> bool:
        """Whether it must be asked who is working. The first pupil of all is not asked."""
        return not self.at_work() and bool(self.pupils())

    def sit_down(self, pupil: str = "") -> str:
        """Seats that pupil or someone new, who is stored once they give a name or begin."""
        pupil = pupil or self._new_id()
        self._tab_store.save(PUPIL + self.task.id, {"id": pupil})
        return pupil

    def stand_up(self) -> None:
        self._tab_store.remove(PUPIL + self.task.id)

    def enrol(self) -> str:
        """Stores the pupil who is at work. Returns their id."""
        pupil = self.at_work() or self.sit_down()
        if not self._store.text(PUPIL + self._key(pupil)):
            self.rename(pupil, "")
        return pupil

    def rename(self, pupil: str, name: str) -> None:
        self._store.save(PUPIL + self._key(pupil), {"name": name})

    def remove(self, pupil: str) -> Removal:
        """Removes a pupil and their work."""
        attempts = self._store.names(f"{ATTEMPT}{self._key(pupil)}.")
        return Removal(self._store, [PUPIL + self._key(pupil)] + attempts)

    def name_of(self, pupil: str) -> str:
        return str(self._store.load(PUPIL + self._key(pupil)).get("name", ""))

    def called(self, pupil: str) -> Message:
        """The pupil's name or, until they give one, their number."""
        if name := self.name_of(pupil):
            return as_given(name)
        earlier = [other for other in self.pupils() if other < pupil]
        return say.PUPIL(number=len(earlier) + 1)

    def record(self, pupil: str, item: Item, step: str) -> None:
        self._attempts.record(self._attempt_name(pupil, item), step)

    def attempt(self, pupil: str, item: Item) -> Attempt:
        """The pupil's work at an item, with any game for it that was finished from My games."""
        stored = self._attempts.find(self._attempt_name(pupil, item))
        steps = self._unrecorded(pupil, item)
        misses = stored.misses + steps.count(MISS)
        return Attempt(misses, stored.hints + steps.count(HINT), stored.is_solved or SOLVE in steps)

    def record_games(self, pupil: str, item: Item) -> None:
        """Stores how the item's games have ended, so that deleting one later changes nothing."""
        for step in self._unrecorded(pupil, item):
            self.record(pupil, item, step)

    def game_id(self, pupil: str, item: Item, number: int) -> str:
        """Each try at a level is a game of its own. They count from 0."""
        return id_from(self._key(pupil), item.code, number)

    def next_game(self, pupil: str, item: Item) -> int:
        """The number of the first game for an item that is not over."""
        attempt = self.attempt(pupil, item)
        number = attempt.misses + 1 if attempt.is_solved else attempt.misses
        while (game := self._library.find(self.game_id(pupil, item, number))) and game.outcome():
            number += 1
        return number

    def _unrecorded(self, pupil: str, item: Item) -> list[str]:
        """The steps that an item's finished games add to its stored attempt."""
        stored = self._attempts.find(self._attempt_name(pupil, item))
        steps: list[str] = []
        while item.level and not stored.is_solved:
            game = self._library.find(self.game_id(pupil, item, stored.misses + len(steps)))
            outcome = game.outcome() if game else None
            if not (game and outcome):
                break
            if outcome.winner == game.spec.you:
                return steps + ([SOLVE] if game.is_rated() else [HINT, SOLVE])
            steps.append(MISS)
        return steps

    def _new_id(self) -> str:
        places = [pupil[:_ORDER_DIGITS] for pupil in self.pupils()]
        place = max([int(each) + 1 for each in places if each.isdigit()] + [0])
        return f"{place:03}{self._randomness.new_id()}"

    def _key(self, pupil: str) -> str:
        return f"{self.task.id}.{pupil}"

    def _attempt_name(self, pupil: str, item: Item) -> str:
        return f"{self._key(pupil)}.{self.task.codes.index(item.code)}"
