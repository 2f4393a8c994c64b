"""Keeps a worker thinking: one that dies or falls silent is replaced, and asked again."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from game.app.computer import Hear
    from game.app.controller import Later

    class Worker(Protocol):
        def send(self, message: dict[str, Any]) -> None: ...
        def stop(self) -> None: ...


# A live worker reports after every slice. A new one must first fetch and start an interpreter.
SILENCE_MS = 3000
FIRST_SILENCE_MS = 8000
MOST_TRIES = 3


class _Job:
    def __init__(
        self,
        request: "dict[str, Any]",
        done: "Hear",
        failed: "Callable[[], None]",
        news: "Hear | None",
    ) -> None:
        self.request, self.done, self.failed, self.news = request, done, failed, news
        self.tries = 0


class Thinker:
    """`spawn` takes the function that hears the new worker's messages.

    A message has the job's `id` and `news` or a `result`; or it has `died`; or it is empty, and
    only shows that the worker is alive.
    """

    def __init__(self, spawn: "Callable[[Hear], Worker]", later: "Later") -> None:
        self._spawn = spawn
        self._later = later
        self._worker: Worker | None = None
        self._is_warm = False
        self._job: _Job | None = None
        self._id = 0
        self._watch = 0

    def ask(
        self,
        request: "dict[str, Any]",
        done: "Hear",
        failed: "Callable[[], None]",
        news: "Hear | None" = None,
    ) -> None:
        self._job = _Job(request, done, failed, news)
        self._send(self._job)

    def cancel(self) -> None:
        if self._job and self._worker:
            self._worker.send({})
        self._job = None

    def _send(self, job: _Job) -> None:
        if not self._worker:
            worker: Worker = self._spawn(lambda message: self._hear(worker, message))
            self._worker, self._is_warm = worker, False
        job.tries += 1
        self._id += 1
        self._worker.send({"id": self._id, "request": job.request})
        self._wait(job)

    def _wait(self, job: _Job) -> None:
        self._watch += 1
        watch = self._watch

        def check() -> None:
            if watch == self._watch and job is self._job:
                self._replace()

        self._later(job.tries * (SILENCE_MS if self._is_warm else FIRST_SILENCE_MS), check)

    def _hear(self, worker: "Worker", message: "dict[str, Any]") -> None:
        if worker is not self._worker:
            return
        if "died" in message:
            self._replace()
            return
        job = self._job
        self._is_warm = self._is_warm or "id" in message
        if not job:
            return
        self._wait(job)
        if message.get("id") != self._id:
            return
        if "result" in message:
            self._job = None
            job.done(message["result"])
        elif job.news and message["news"] is not None:
            job.news(message["news"])

    def _replace(self) -> None:
        if self._worker:
            self._worker.stop()
        job, self._worker = self._job, None
        if job and job.tries < MOST_TRIES:
            self._send(job)
        elif job:
            self._job = None
            job.failed()
