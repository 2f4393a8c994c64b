"""Keeps a worker thinking: one that dies or falls silent is replaced, and asked again."""

import json

from game.ai.protocol import Reply, Request

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app.platform import Channel, Platform

# A live worker reports after every slice. A new one must first start an interpreter.
SILENCE_MS = 3000
FIRST_SILENCE_MS = 8000
MOST_TRIES = 3


class _Job:
    def __init__(
        self, request: Request, hear: "Callable[[Reply], None]", failed: "Callable[[], None]"
    ) -> None:
        self.request, self.hear, self.failed = request, hear, failed
        self.tries = 0


class Worker:
    def __init__(self, platform: "Platform") -> None:
        self._platform = platform
        self._channel: Channel | None = None
        self._is_warm = False
        self._job: _Job | None = None
        self._number = 0  # of the last request sent
        self._watch = 0  # of the last timer set

    def ask(
        self, request: Request, hear: "Callable[[Reply], None]", failed: "Callable[[], None]"
    ) -> None:
        self._job = _Job(request, hear, failed)
        self._post(self._job)

    def cancel(self) -> None:
        if self._job and self._channel:
            self._channel.post(0, "")
        self._job = None

    def _post(self, job: _Job) -> None:
        if not self._channel:
            channel: Channel = self._platform.start_worker(
                lambda number, text: self._hear(channel, number, text),
                lambda: self._replace(channel),
            )
            self._channel, self._is_warm = channel, False
        job.tries += 1
        self._number += 1
        self._channel.post(self._number, json.dumps(job.request.fields()))
        self._wait(self._channel, job)

    def _wait(self, channel: "Channel", job: _Job) -> None:
        self._watch += 1
        watch = self._watch

        def check() -> None:
            if watch == self._watch and job is self._job:
                self._replace(channel)

        self._platform.later(job.tries * (SILENCE_MS if self._is_warm else FIRST_SILENCE_MS), check)

    def _hear(self, channel: "Channel", number: int, text: str) -> None:
        if channel is not self._channel:
            return
        job, self._is_warm = self._job, True
        if not job:
            return
        self._wait(channel, job)
        if number == self._number:
            reply = Reply(text)
            if reply.is_last:
                self._job = None
            if reply.is_last or not reply.is_empty:
                job.hear(reply)

    def _replace(self, channel: "Channel") -> None:
        if channel is not self._channel:
            return
        channel.close()
        job, self._channel = self._job, None
        if job and job.tries < MOST_TRIES:
            self._post(job)
        elif job:
            self._job = None
            job.failed()
