"""A link on its way to another device: the site's address, and a QR code."""

import js

from game.browser.dom import by_id, document, guards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

MOST_IN_CODE = 1700  # More characters make a code too dense for a camera to read off a screen.
QUIET_ZONE = 4  # The standard asks for so many modules of white around a QR code.


def site_address() -> str:
    """The site's lasting address, if it was built with one. It is never one language's page."""
    home = str(document.documentElement.dataset.home)
    folder, _, page = str(js.location.origin + js.location.pathname).rpartition("/")
    is_translated = page.partition(".")[0] in guards.languages.split()
    return home or folder + "/" + ("index.html" if is_translated else page)


class QrCode:
    """The element of the `qr_code` macro in static/pages/parts.html."""

    def __init__(self, name: str) -> None:
        self._holder = by_id(name)
        self._link = ""

    def hide(self) -> None:
        self._link = ""
        self._holder.hidden = True

    def show(self, link: str, done: "Callable[[bool], None] | None" = None) -> None:
        """The library may have to be fetched first. `done` is told whether the code is on show."""

        def made(rows: str) -> None:
            if link == self._link:
                self._draw(rows.split())
                if done:
                    done(bool(rows))

        self._link = link
        guards.makeQr(link, made)

    def _draw(self, rows: list[str]) -> None:
        """Each row has a 1 for each dark module. There are none if the code could not be made."""
        self._holder.hidden = not rows
        dark = [(x, y) for y, row in enumerate(rows) for x, bit in enumerate(row) if bit == "1"]
        side = len(rows) + 2 * QUIET_ZONE
        svg = self._holder.firstElementChild
        svg.setAttribute("viewBox", f"{-QUIET_ZONE} {-QUIET_ZONE} {side} {side}")
        svg.lastElementChild.setAttribute("d", "".join([f"M{x} {y}h1v1h-1" for x, y in dark]))
