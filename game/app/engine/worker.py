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
        self.request = request
        self.hear = hear
        self.failed = failed
        self.tries = 0


class Worker:
    def __init__(self, platform: "Platform") -> None:
        self._platform = platform
        self._channel: Channel | None = None
        self._has_answered = False  # Whether this worker has started its interpreter.
        self._job: _Job | None = None
        self._last_request = 0
        self._last_timer = 0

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
            self._channel = channel
            self._has_answered = False
        job.tries += 1
        self._last_request += 1
        self._channel.post(self._last_request, json.dumps(job.request.fields()))
        self._wait(self._channel, job)

    def _wait(self, channel: "Channel", job: _Job) -> None:
        """Replaces the worker if it says nothing more of this job in good time."""
        self._last_timer += 1
        timer = self._last_timer

        def check() -> None:
            if timer == self._last_timer and job is self._job:
                self._replace(channel)

        patience = SILENCE_MS if self._has_answered else FIRST_SILENCE_MS
        self._platform.later(job.tries * patience, check)

    def _hear(self, channel: "Channel", number: int, text: str) -> None:
        if channel is not self._channel:
            return
        self._has_answered = True
        job = self._job
        if not job:
            return
        self._wait(channel, job)
        if number == self._last_request:
            reply = Reply(text)
            if reply.is_last:
                self._job = None
            if reply.is_last or not reply.is_empty:
                job.hear(reply)

    def _replace(self, channel: "Channel") -> None:
        if channel is not self._channel:
            return
        channel.close()
        self._channel = None
        job = self._job
        if job and job.tries < MOST_TRIES:
            self._post(job)
        elif job:
            self._job = None
            job.failed()
