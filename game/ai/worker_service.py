"""The service as MicroPython runs it, with no pause for garbage that could outlast a job's time.

Once enough garbage is made, MicroPython collects it on the way out of the call from JavaScript.
That takes tens of milliseconds, and would hold up a reply that is already due.
"""

import gc
import time

from game.ai.service import Service

GARBAGE_BYTES = 4 << 20  # a collection reads all the search's tables, so it waits for this much
COLLECTION_MS = 100  # with less time left, it waits for the start of the next job


class WorkerService(Service):
    def __init__(self) -> None:
        super().__init__(time.ticks_ms)  # type: ignore[attr-defined]
        gc.threshold(GARBAGE_BYTES)  # type: ignore[attr-defined]
        gc.disable()

    def start(self, text: str) -> None:
        super().start(text)
        _collect_if_due()

    def step(self) -> str:
        reply = super().step()
        if self.budget.ms - self.budget.spent() >= COLLECTION_MS:
            _collect_if_due()
        return reply


def _collect_if_due() -> None:
    gc.enable()
    object()  # making anything has the garbage weighed
    gc.disable()
