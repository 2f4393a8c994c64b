"""The player's choices: saved ones, under those that the address or a host makes for one visit."""

from game.ai.levels import LEVELS
from game.app.store import Store
from game.words import capitalised

FRIEND = "friend"
SWITCH = ("off", "on")
CHOICES = {
    "size": ("3", "4", "5", "6"),
    "opponent": (FRIEND,) + LEVELS,
    "level": LEVELS,  # what "vs Computer" goes back to
    "first": ("human", "computer"),
    "colors": ("blue-coral", "yellow-purple"),
    "sound": SWITCH,
    "practice": SWITCH,
    "keep": SWITCH,
}
DEFAULTS = {"size": "5", "level": "classic"}  # for the rest, the first choice


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        saved = store.load("settings")
        self._values = {
            name: saved[name] if saved.get(name) in values else DEFAULTS.get(name, values[0])
            for name, values in CHOICES.items()
        }

    def __getitem__(self, name: str) -> str:
        return self._values[name]

    def is_on(self, name: str) -> bool:
        return self._values[name] == "on"

    def override(self, choices: dict[str, str]) -> None:
        """For this visit only."""
        self._values.update(_with_level(choices))

    def choose(self, name: str, value: str) -> None:
        """Only this choice is written, so neither the address nor another tab is disturbed."""
        self.override({name: value})
        saved = self._store.load("settings")
        saved.update(_with_level({name: value}))
        self._store.save("settings", saved)

    def player_names(self) -> list[str]:
        return [capitalised(color) for color in self._values["colors"].split("-")]


def _with_level(choices: dict[str, str]) -> dict[str, str]:
    choices = dict(choices)
    if choices.get("opponent") in LEVELS:
        choices["level"] = choices["opponent"]
    return choices
