"""The summaries that a teacher has been sent: the latest from each pupil, for each task."""

from game.app.documents.fields import is_digits
from game.app.storage.attempts import Attempt
from game.app.storage.store import Store

SUMMARY = "summary:"
_DONE, _NOT_DONE = "d", "n"
_MOST_IN_COUNT = 999
_MOST_TIME_DIGITS = 14


class Summary:
    """One pupil's work at each item of a task, as it stood at the `time` when it was sent."""

    def __init__(self, pupil: str, name: str, attempts: list[Attempt], time: int) -> None:
        self.pupil = pupil
        self.name = name
        self.attempts = attempts
        self.time = time

    def is_later_than(self, other: "Summary") -> bool:
        """Work only grows, so it tells more surely than the clock of a school's device does."""
        return (self._steps(), self.time) > (other._steps(), other.time)

    def done(self) -> int:
        return len([attempt for attempt in self.attempts if attempt.is_solved])

    def written_work(self) -> str:
        """For each item the misses, a letter that says whether it is done, and the hints.

        >>> Summary("1", "Ann", [Attempt(2, 1, True), Attempt(0, 0, False)], 0).written_work()
        '2d1.0n0'
        """
        return ".".join([_written(attempt) for attempt in self.attempts])

    def _steps(self) -> int:
        return sum([attempt.tries() + attempt.hints for attempt in self.attempts])


def read_summary(pupil: str, name: str, work: str, time: str) -> Summary:
    """The summary with this `written_work` and this time in digits. Raises ValueError."""
    if not is_digits(time) or len(time) > _MOST_TIME_DIGITS:
        raise ValueError("not a time")
    return Summary(pupil, name, [_read_attempt(text) for text in work.split(".")], int(time))


class Summaries:
    def __init__(self, store: Store) -> None:
        self._store = store

    def names(self, task_id: str) -> list[str]:
        """The names of the entries that hold a task's summaries."""
        return self._store.names(entry_name(task_id, ""))

    def counts(self) -> dict[str, int]:
        """How many summaries there are, by their task's id."""
        counts: dict[str, int] = {}
        for name in self._store.names(SUMMARY):
            task_id = name[len(SUMMARY) :].partition(".")[0]
            counts[task_id] = counts.get(task_id, 0) + 1
        return counts

    def of_task(self, task_id: str) -> list[Summary]:
        found = [_summary_in(name, self._store.load(name)) for name in self.names(task_id)]
        return [summary for summary in found if summary]

    def add(self, task_id: str, summary: Summary) -> None:
        """Stores a summary, unless a later one from that pupil is here."""
        self._add(entry_name(task_id, summary.pupil), summary)

    def merge(self, name: str, fields: dict[str, object]) -> None:
        """Takes in another device's entry."""
        if summary := _summary_in(name, fields):
            self._add(name, summary)

    def _add(self, name: str, summary: Summary) -> None:
        own = _summary_in(name, self._store.load(name))
        if not own or summary.is_later_than(own):
            work = summary.written_work()
            self._store.save(name, {"name": summary.name, "work": work, "time": str(summary.time)})


def entry_name(task_id: str, pupil: str) -> str:
    return f"{SUMMARY}{task_id}.{pupil}"


def _summary_in(name: str, fields: dict[str, object]) -> Summary | None:
    texts = [str(fields.get(field, "")) for field in ("name", "work", "time")]
    try:
        return read_summary(name.partition(".")[2], *texts)
    except ValueError:
        return None


def _written(attempt: Attempt) -> str:
    misses = min(attempt.misses, _MOST_IN_COUNT)
    hints = min(attempt.hints, _MOST_IN_COUNT)
    return f"{misses}{_DONE if attempt.is_solved else _NOT_DONE}{hints}"


def _read_attempt(text: str) -> Attempt:
    misses, hints = text.replace(_DONE, _NOT_DONE).split(_NOT_DONE)
    if not all(is_digits(count) and int(count) <= _MOST_IN_COUNT for count in (misses, hints)):
        raise ValueError("not a count")
    return Attempt(int(misses), int(hints), _DONE in text)
