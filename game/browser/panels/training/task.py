"""A task's list: for a pupil to work through, or for a teacher to add to."""

from game.app.facts import Fact
from game.app.intents import CLEAR, LEAVE, SHARE_RESULT, Intent
from game.app.scenes.panels import TaskPanel
from game.app.scenes.scene import Scene
from game.app.training import intents
from game.app.training.task import BEAT, COURSE
from game.browser.board.picture import picture
from game.browser.dom import Button, Panel, Slot, append, by_id, document, focus
from game.browser.panels.mounting import mount
from game.browser.panels.sheets.results import FACE
from game.content.lessons import LESSONS
from game.content.puzzles import PUZZLES
from game.content.themes import THEMES
from game.rules.record import read_record
from game.text.message import sentences
from game.text.sheets import NUMBERED
from game.text.tasks import TAKE_OUT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.browser.dom import Event, Send


class Task(Panel):
    def __init__(self, send: "Send") -> None:
        mount(__file__)
        self._send = send
        self._panel, self._title, self._text = Slot("task"), Slot("task-title"), Slot("task-text")
        self._items, self._label = Slot("task-items"), Slot("task-label")
        offers = {
            "task-close": LEAVE,
            "task-share": SHARE_RESULT,
            "task-clear": CLEAR,
            "next-pupil": intents.NEXT_PUPIL,
            "add-board": intents.ADD_BOARD,
        }
        self._buttons = [Button(name, intent, send) for name, intent in offers.items()]
        adders: dict[str, Callable[[], Intent]] = {
            "add-lesson": lambda: intents.AddItem(_chosen("lesson")),
            "add-puzzle": lambda: intents.AddItem(_chosen("puzzle")),
            "add-level": lambda: intents.AddItem(f"{BEAT}{_chosen('level')}-{_chosen('size')}"),
            "add-theme": lambda: intents.AddTheme(_chosen("theme"), int(_chosen("third"))),
            "add-pasted": lambda: intents.AddPasted(_chosen("pasted")),
            "new-pupil": lambda: intents.SitDown(""),
        }
        for name in adders:
            by_id(name).addEventListener("click", lambda event: send(adders[event.target.id]()))
        self._items.element.addEventListener("click", self._pick)
        by_id("pupils").addEventListener("click", self._pick)
        self._label.element.addEventListener("input", lambda e: send(intents.Label(e.target.value)))

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        panel = scene.task
        self._panel.reveal(panel is not None)
        is_new = self._panel.changes("screen", panel and (panel.is_being_set, not panel.pupils))
        if not panel:
            return
        self._panel.flag("data-setting", panel.is_being_set)
        self._title.text(scene.title)
        self._text.text(sentences(panel.text))
        for button in self._buttons:
            button.offer(scene)
        if not self._label.element.isSameNode(document.activeElement):
            self._label.element.value = panel.label
        if is_new:
            self._arrange(panel)
        shown = [(str(each.title), str(each.state), each.exercise) for each in panel.entries]
        if self._items.changes("entries", shown):
            self._list(panel)
        if is_new or (document.activeElement.tagName == "BODY" and not scene.sheet):
            focus(self._title.element)

    def _arrange(self, panel: TaskPanel) -> None:
        by_id("task-who").hidden, by_id("task-work").hidden = not panel.pupils, bool(panel.pupils)
        by_id("task-share").className = "primary" * panel.is_being_set
        by_id("pupils").replaceChildren()
        for identity, words in panel.pupils:
            append(by_id("pupils"), "button", words, data_pupil=identity)
        if panel.is_being_set and not by_id("task-lesson").length:
            for number, lesson in enumerate(LESSONS, 1):
                title = NUMBERED(number=number, title=lesson.title)
                append(by_id("task-lesson"), "option", title, value=lesson.name)
            for number, puzzle in enumerate(PUZZLES):
                append(by_id("task-puzzle"), "option", puzzle.title, value=f"{COURSE}{number}")
            for theme in THEMES:
                append(by_id("task-theme"), "option", theme.title(), value=theme.name)

    def _list(self, panel: TaskPanel) -> None:
        self._items.element.replaceChildren()
        by_id("task-pasted").value = ""
        following = next((each for each in panel.entries if not each.is_done), None)
        for number, entry in enumerate(panel.entries, 1):
            item, title = (
                append(self._items.element, "li"),
                NUMBERED(number=number, title=entry.title),
            )
            body = button = append(item, "span" if panel.is_being_set else "button", class_="entry")
            exercise = entry.exercise
            body.innerHTML = (
                picture(read_record(exercise.record)) if exercise else FACE.format(entry.level)
            )
            append(append(body, "span", f"{title} "), "small", entry.state or "")
            if panel.is_being_set:
                item.append(by_id("take-out").content.cloneNode(True))
                button = item.lastElementChild
                button.setAttribute("aria-label", str(TAKE_OUT(title=title)))
            else:
                button.classList.toggle("primary", entry is following)
                button.toggleAttribute("data-done", entry.is_done)
            button.setAttribute("data-item", number)

    def _pick(self, event: "Event") -> None:
        if button := event.target.closest("[data-item]"):
            self._send(intents.TakeItem(int(button.dataset.item)))
        elif button := event.target.closest("[data-pupil]"):
            self._send(intents.SitDown(button.dataset.pupil))


def _chosen(name: str) -> str:
    return str(by_id("task-" + name).value)
