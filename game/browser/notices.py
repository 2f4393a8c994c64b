"""The page's one alert, and its dialogs."""

from game.browser.dom import by_id, document, each, on_click

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Element, Event

COULD_NOT_LOAD = "That part of the game could not be loaded. Check the connection, or reload."


def warn(text: str) -> None:
    """Empty text clears the alert."""
    by_id("alert").textContent = text


def warn_not_loaded() -> None:
    warn(COULD_NOT_LOAD)


def close_dialogs() -> None:
    for dialog in each(document, "dialog[open]"):
        dialog.close()
    document.body.prepend(by_id("notice"))


def open_dialog(name: str) -> None:
    """All outside a modal dialog is hidden from screen readers, so the alert moves in."""
    close_dialogs()
    warn("")
    dialog = by_id(name)
    dialog.showModal()
    dialog.append(by_id("notice"))


def watch_notices() -> None:
    on_click("dismiss", lambda: warn(""))
    document.addEventListener("click", _close_if_asked)
    document.addEventListener("close", _closed, True)


def _close_if_asked(event: "Event") -> None:
    """A dialog's content fills it, so a click on the dialog itself is one on its backdrop."""
    target: Element = event.target
    if target.tagName == "DIALOG" or target.closest("[data-close]"):
        close_dialogs()


def _closed(event: "Event") -> None:
    if event.target.contains(by_id("notice")) and not event.target.open:
        warn("")
        close_dialogs()
