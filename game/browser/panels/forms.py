"""What the sheets with fields share."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.browser.dom import Element, Event

_COMPOSING = 229  # the key code by which alone Safari tells the Enter that ends a composition


def on_enter(form: "Element", action: "Callable[[], object]") -> None:
    """In any of its text fields."""

    def hear(event: "Event") -> None:
        is_composing = event.isComposing or event.keyCode == _COMPOSING
        if event.key == "Enter" and event.target.matches("[type=text]") and not is_composing:
            event.preventDefault()
            action()

    form.addEventListener("keydown", hear)
