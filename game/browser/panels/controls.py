"""The game's buttons, and the controls of its settings wherever they stand."""

from game.app import intents
from game.app.facts import Fact
from game.app.saving.preferences import CHOICES
from game.app.scenes.scene import Scene
from game.browser.dom import Button, Face, Panel, Slot, by_id, document, each, listen, on_click
from game.text import play as say
from game.text.names import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Event, Send


class Controls(Panel):
    """A control sets a setting by having `data-choice`, the setting's name, and a value."""

    def __init__(self, send: "Send") -> None:
        self._send = send
        self._root, self._level = Slot(document.documentElement), Slot("level")
        self._face = Face(self._level.element)
        self._friend = Slot("friend-ask")
        self._daily, self._streak = Slot("open-daily"), Slot("streak")
        self._language, self._chosen_language = by_id("language"), ""
        offers = {
            "bring-back": intents.BRING_BACK,
            "continue": intents.CONTINUE,
            "resign-ask": intents.RESIGN,
            "sign-ask": intents.NAME_YOURSELF,
            "quick": intents.QUICK_GAME,
            "hand-over": intents.HAND_OVER,
            "take-back": intents.TAKE_BACK,
            "send": intents.SEND,
            "update": intents.UPDATE,
        }
        self._offers = [Button(name, intent, send) for name, intent in offers.items()]
        on_click("new-game", lambda: send(intents.NEW_GAME))
        listen(document, "click", self._clicked)
        listen(document, "change", self._changed)

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        if self._root.changes("actions", scene.actions):
            for button in self._offers:
                button.offer(scene)
            self._friend.reveal(intents.PLAY_A_FRIEND in scene.actions)
        self._root.set("data-mode", scene.mode)
        self._root.flag("data-counts", scene.help_would_cost)
        if self._root.changes("choices", scene.choices):
            self._apply(scene.choices)
        if self._root.changes("locked", scene.is_locked):
            for group in each(document, "fieldset[data-live]"):
                group.disabled = scene.is_locked
        if self._streak.changes("days", scene.streak):
            self._streak.text(scene.streak or None)
            self._daily.set(
                "aria-description", say.STREAK(count=scene.streak) if scene.streak else None
            )

    def _apply(self, choices: dict[str, str]) -> None:
        self._root.set("data-colors", choices["colors"])
        self._root.set("data-theme", choices["theme"])
        self._root.flag("data-practice", choices["practice"] == "on")
        self._language.value = self._chosen_language = choices["lang"]
        self._level.reveal(choices["opponent"] in LEVELS)
        self._face.show(choices["level"])
        level = LEVELS[choices["level"]]()
        self._level.set("aria-label", say.LEVEL(level=level))
        self._level.element.lastChild.textContent = str(level)
        _show_choices(choices)

    def _clicked(self, event: "Event") -> None:
        button = event.target.closest("button[data-choice]")
        if button:
            self._send(intents.Choose(button.dataset.choice, button.value))

    def _changed(self, event: "Event") -> None:
        switch = event.target
        if switch.id == "language":
            choice, switch.value = switch.value, self._chosen_language  # until the new one has come
            self._send(intents.Choose("lang", choice))
        elif switch.hasAttribute("data-choice"):
            name = switch.dataset.choice
            self._send(intents.Choose(name, switch.value if switch.checked else CHOICES[name][0]))


def _show_choices(choices: dict[str, str]) -> None:
    is_computer = choices["opponent"] in LEVELS
    for button in each(document, "button[data-choice]"):
        value = button.value
        is_chosen = is_computer if value == "computer" else value == choices[button.dataset.choice]
        button.setAttribute("aria-pressed", "true" if is_chosen else "false")
    for switch in each(document, "input[data-choice]"):
        switch.checked = switch.value == choices[switch.dataset.choice]
