"""What each intent does when neither the sheet nor the screen on show has a use for it."""

from game.app.intents import Intent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.intents import Handler, Handlers


class Commands:
    def __init__(self, has_controls: bool) -> None:
        self._has_controls = has_controls
        self._handlers: Handlers = {}

    def add(self, kind: type[Intent], handler: "Handler", needs_controls: bool = True) -> None:
        """A frame with `controls=0` ignores whatever could change or leave its host's game."""
        is_allowed = self._has_controls or not needs_controls
        self._handlers[kind] = handler if is_allowed else _ignore

    def handler_for(self, intent: Intent) -> "Handler | None":
        return self._handlers.get(type(intent))


def _ignore(_: Intent) -> None:
    pass
