"""The projector: the board or a task's address fills the screen, in type for the back of a room.

Like the browser's own full screen, it is a way of looking at the page, and a reload ends it.
"""

from game.app.classroom.teacher.showing import WhiteboardPage
from game.app.events import Event
from game.app.screens.scene import Scene
from game.browser.dom import Panel, Slot, by_id, document, listen, on_click

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import DomEvent


class Projector(Panel):
    """Any button with `data-projects` switches it on. It goes off at any other page."""

    def __init__(self) -> None:
        self._root = document.documentElement
        self._answer = Slot("projector-answer")
        by_id("side").append(by_id("projector-bar"))
        listen(document, "click", self._clicked)
        listen(document, "keydown", self._key)
        listen(document, "fullscreenchange", self._note_full_screen)
        on_click("projector-off", self._switch_off)
        on_click("projector-answer", lambda: self._root.toggleAttribute("data-answered"))

    def show(self, scene: Scene, events: list[Event]) -> None:
        is_elsewhere = bool(scene.page) and not isinstance(scene.page, WhiteboardPage)
        if self._answer.changes("is_elsewhere", is_elsewhere) and is_elsewhere:
            self._switch_off()
        # Only the workspace shows an answer unasked, and it does so at every position.
        self._answer.reveal(scene.is_study)
        if scene.is_study and self._answer.changes("position", scene.position.moves):
            self._root.removeAttribute("data-answered")

    def _clicked(self, event: "DomEvent") -> None:
        if event.target.closest("[data-projects]"):
            self._root.setAttribute("data-projector", "")
            self._root.removeAttribute("data-answered")
            # An iPhone and some frames have no full screen, and there it fills the page.
            if getattr(document, "fullscreenEnabled", False):
                self._root.requestFullscreen().catch(lambda _: None)

    def _key(self, event: "DomEvent") -> None:
        if event.key == "Escape" and not event.target.closest("dialog"):
            self._switch_off()

    def _note_full_screen(self, _: "DomEvent") -> None:
        if not document.fullscreenElement:
            self._switch_off()

    def _switch_off(self) -> None:
        if self._root.hasAttribute("data-projector"):
            self._root.removeAttribute("data-projector")
            if getattr(document, "fullscreenElement", None):
                document.exitFullscreen()
