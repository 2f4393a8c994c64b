"""The ways for a class to reach a task: its QR code, its address and its short code."""

from game.app.classroom.ready import chapter_behind, short_code
from game.app.classroom.teacher.showing import WhiteboardPage
from game.app.events import Event
from game.app.screens.scene import Scene
from game.app.storage.tasks import Task
from game.browser.dom import Panel, Slot, append, by_id
from game.browser.links import QrCode, site_address

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Element


class WayIn:
    """The elements of the `way_in` macro in teachers.html, whose ids begin with the prefix."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix
        self._qr_code = QrCode(prefix + "-qr")

    def show(self, task: Task, link: str) -> None:
        """Only a ready task has an address that is short enough to type, and a short code."""
        chapter = chapter_behind(task)
        address = by_id(self._prefix + "-address")
        code = by_id(self._prefix + "-code")
        self._qr_code.show(site_address() + link)
        write_address(address, link)
        code.textContent = short_code(chapter) if chapter else ""
        code.parentNode.hidden = not chapter
        address.parentNode.classList.toggle("long", not chapter)
        by_id(self._prefix + "-scan").hidden = bool(chapter)


def write_address(element: "Element", link: str) -> None:
    """Writes a link's address as it is typed. It has two parts, between which a row may break."""
    element.replaceChildren()
    append(element, "span", site_address().replace("https://", ""))
    append(element, "span", link)


class Whiteboard(Panel):
    def __init__(self) -> None:
        self._section = Slot("whiteboard")
        self._way_in = WayIn("whiteboard")

    def show(self, scene: Scene, events: list[Event]) -> None:
        page = scene.page
        if isinstance(page, WhiteboardPage) and self._section.changes("page", page):
            self._way_in.show(page.task, page.link_for_pupils)
