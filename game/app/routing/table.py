"""The table from a route to its screen or sheet. Each feature adds its own rows as it loads."""

from game.app.loader import LATER, Loader
from game.app.routing.route import Route
from game.app.screens.screen import Screen
from game.app.screens.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# These say what a link's record becomes, for a view that shows a document.
AS_GAME, AS_STUDY = "game", "study"


class Row:
    """All that the router knows of a view. It builds either a screen or a sheet.

    A builder raises Refusal if there is nothing to show, and NotLoadedError if it needs a bundle.
    """

    def __init__(self, has_address: bool, needs_controls: bool) -> None:
        self.has_address = has_address
        self.needs_controls = needs_controls  # If so, a frame with `controls=0` does not offer it.
        self.build_screen: Callable[[Route], Screen] | None = None
        self.build_sheet: Callable[[Route], Sheet | None] | None = None
        self.is_place = False
        self.imports = ""
        self.on_link: Callable[[Route], None] | None = None


class RouteTable:
    def __init__(self, loader: Loader, has_controls: bool) -> None:
        self._loader = loader
        self._has_controls = has_controls
        self._rows: dict[str, Row] = {}

    def add_screen(
        self,
        view: str,
        build: "Callable[[Route], Screen]",
        imports: str = "",
        on_link: "Callable[[Route], None] | None" = None,
    ) -> None:
        """Adds a screen. `on_link` stores whatever a link to it brings, other than a document."""
        row = self._rows[view] = Row(has_address=True, needs_controls=True)
        row.build_screen = build
        row.imports = imports
        row.on_link = on_link

    def add_place(
        self,
        view: str,
        build: "Callable[[Route], Screen]",
        on_link: "Callable[[Route], None] | None" = None,
    ) -> None:
        """Adds a page that stays beneath whatever is opened from it. `controls=0` has none."""
        if self._has_controls:
            self.add_screen(view, build, on_link=on_link)
            self._rows[view].is_place = True

    def add_sheet(
        self,
        view: str,
        build: "Callable[[Route], Sheet | None]",
        has_address: bool = False,
        needs_controls: bool = True,
    ) -> None:
        """Adds a sheet. A list has an address. A short question has none, and a reload ends it."""
        row = self._rows[view] = Row(has_address, needs_controls)
        row.build_sheet = build

    def row(self, view: str) -> Row | None:
        """A view's row, if any feature has one. Raises NotLoadedError until that can be told."""
        if view not in self._rows:
            self._loader.require(LATER)
        return self._rows.get(view)

    def addressed_views(self) -> tuple[str, ...]:
        """The views that an address can name."""
        return tuple(sorted([view for view, row in self._rows.items() if row.has_address]))
