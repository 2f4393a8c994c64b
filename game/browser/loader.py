"""Fetches the modules that the first move does not need, when they are first wanted."""

import json
import sys

from game.browser.dom import guards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def load(name: str, then: "Callable[[Any], None]", failed: "Callable[[], None]") -> None:
    """Call `then` with the module, once it and all that it imports are here."""

    def fetched(files: str) -> None:
        for path, text in json.loads(files).items():
            with open(path, "w") as file:
                file.write(text)
        __import__(name)
        then(sys.modules[name])

    if name in sys.modules:
        then(sys.modules[name])
    else:
        guards.fetchModule(name, fetched, lambda *_: failed())
