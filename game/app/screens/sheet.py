"""What every sheet has. A sheet is a dialog above the screen."""

from game.app.intents import Intent
from game.app.routing.route import Route
from game.text.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.intents import Handlers


class Sheet:
    """The page shows the `<dialog>` whose id is `dialog`, which is usually the route's view."""

    def __init__(self, view: str) -> None:
        self.view = view
        self.dialog = view

    def route(self) -> Route:
        """The route that builds this sheet as it is now."""
        return Route(self.view)

    def handlers(self) -> "Handlers":
        """What it does with each kind of intent that it has a use for."""
        return {}

    def texts(self) -> dict[str, Message | str]:
        """Words for the dialog's elements, by their ids."""
        return {}

    def buttons(self) -> dict[str, Intent]:
        """What a press on each of the dialog's buttons sends, by its id."""
        return {}

    def refreshed(self) -> "Sheet":
        """The sheet to show after storage has changed: this one, brought up to date, or another."""
        return self

    def still_applies(self) -> bool:
        """A sheet closes once the game has made its question pointless."""
        return True
