"""An item of a task, as every list shows it."""

from game.app.classroom.items import Item
from game.browser.board.picture import picture
from game.browser.dom import append
from game.browser.forms import face_markup
from game.rules.record import read_record
from game.text.exercises import NUMBERED
from game.text.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Element


def item_picture(item: Item) -> str:
    """The markup of an exercise's diagram, or of a level's face."""
    return picture(read_record(item.exercise.record)) if item.exercise else face_markup(item.level)


def numbered(item: Item, number: int) -> Message:
    return NUMBERED(number=number, title=item.title())


def describe(element: "Element", item: Item, title: Message) -> "Element":
    """Fills an element with an item's picture and title. Returns the title's element."""
    element.innerHTML = item_picture(item)
    return append(element, "span", f"{title} ")
