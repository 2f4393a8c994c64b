"""Shows the page that a scene names, scrolled to where the player left it."""

from game.app.events import Event
from game.app.screens.scene import Scene
from game.browser.dom import Panel, Slot, by_id, each, focus, once_drawn
from game.browser.mounting import PageParts


def panels(page: PageParts) -> list[Panel]:
    return [_Pages()]


class _Pages(Panel):
    def __init__(self) -> None:
        self._holder = Slot("pages")
        self._key: int | None = None  # That of the page on show.
        self._scrolled: dict[int | None, int] = {}
        self._holder.element.addEventListener("scroll", lambda _: self._note_scroll())

    def show(self, scene: Scene, events: list[Event]) -> None:
        key = scene.key if scene.page else None
        shown = scene.page.section() if scene.page else ""
        if not self._holder.changes("page", (key, shown)):
            return
        self._key = key
        for section in each(self._holder.element, ".page"):
            section.hidden = section.id != shown
        if key is None:
            return
        top = self._scrolled.get(key, 0)
        once_drawn(lambda: focus(by_id(shown + "-title")))
        once_drawn(lambda: self._holder.element.scrollTo(0, top))

    def _note_scroll(self) -> None:
        self._scrolled[self._key] = self._holder.element.scrollTop
