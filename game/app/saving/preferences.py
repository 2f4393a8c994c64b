"""The player's choices: saved ones, under those that the address or a host makes for one visit.

No game writes them. Those that set up a game are the usual spec: see game.app.line_up.
"""

from game.ai.levels import LEVELS
from game.app.documents.seats import FRIEND
from game.app.saving.store import Store
from game.rules.board import MAX_SIDE
from game.rules.notation import MIN_SIDE
from game.rules.starts import STARTS
from game.text.names import PALETTES

SETTINGS = "settings"
SWITCH = ("off", "on")
SIDES = [str(side) for side in range(MIN_SIDE, MAX_SIDE + 1)]
USUAL_SIZES = ("3", "4", "5", "6")
CHOICES = {
    "size": tuple(
        [rows if rows == cols else rows + "x" + cols for rows in SIDES for cols in SIDES]
    ),
    "opponent": (FRIEND,) + LEVELS,
    "level": LEVELS,  # what "vs Computer" goes back to
    "first": ("human", "computer"),
    "players": ("2", "3", "4"),
    "start": STARTS,
    "head": tuple("0123456789"),  # a head start, in boxes
    "helped": tuple("0123"),  # who has it
    "starter": ("same", "turns"),  # in a series
    "colors": tuple(sorted(PALETTES)),
    "theme": ("auto", "light", "dark"),
    "sound": SWITCH,
    "practice": SWITCH,
    "keep": SWITCH,
}
# Two lists with commas between, the player's own name, and a language that the build offers.
TEXTS = ("seats", "names", "name", "lang")
DEFAULTS = {"size": "5", "level": "classic"}  # for the rest, the first choice


class Preferences:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._values = self.saved()
        self._overrides: dict[str, str] = {}

    def saved(self) -> dict[str, str]:
        """As a new visit would find them."""
        values = {name: DEFAULTS.get(name, each[0]) for name, each in CHOICES.items()}
        values.update(dict.fromkeys(TEXTS, ""))
        values.update(valid_choices(self._store.load(SETTINGS)))
        return values

    def __getitem__(self, name: str) -> str:
        return self._values[name]

    def is_on(self, name: str) -> bool:
        return self._values[name] == "on"

    def override(self, choices: dict[str, str]) -> None:
        """For this visit only."""
        self._overrides.update(_with_level(choices))
        self._values.update(self._overrides)

    def reread(self) -> None:
        self._values = dict(self.saved(), **self._overrides)

    def choose(self, choices: dict[str, str]) -> bool:
        """Whether they could be saved. Only they are written, which leaves other tabs' alone."""
        self.override(choices)
        saved = self._store.load(SETTINGS)
        saved.update(_with_level(choices))
        return self._store.save(SETTINGS, saved)

    def values(self) -> dict[str, str]:
        return dict(self._values)


def valid_choices(fields: dict[str, object]) -> dict[str, str]:
    return {
        name: value
        for name, value in fields.items()
        if isinstance(value, str) and (name in TEXTS or value in CHOICES.get(name, ()))
    }


def _with_level(choices: dict[str, str]) -> dict[str, str]:
    choices = dict(choices)
    if choices.get("opponent") in LEVELS:
        choices["level"] = choices["opponent"]
    return choices
