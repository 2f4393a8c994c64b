"""What the page's address asks for."""

from game.app.settings import CHOICES
from game.words import either, quoted

MAX_SEED_DIGITS = 40
_CHOICES = ("size", "opponent", "first", "colors")
_EMBED = ("0", "1")


class Address:
    """`pairs` are the decoded query. Whatever is wrong is left out, and named in `problems`."""

    def __init__(self, pairs: list[list[str]]) -> None:
        self.choices: dict[str, str] = {}
        self.seed: int | None = None
        self.problems: list[str] = []
        for name, text in pairs:
            self._read(name.strip().lower(), text)

    def _read(self, name: str, text: str) -> None:
        value = text.strip().lower()
        if name in _CHOICES:
            value = _tidy(value)
            if value in CHOICES[name]:
                self.choices[name] = value
            else:
                self._complain(name, text, either(CHOICES[name]))
        elif name == "seed":
            digits = value[1:] if value[:1] in ("-", "+") else value
            if len(digits) <= MAX_SEED_DIGITS and digits and not digits.strip("0123456789"):
                self.seed = int(value)
            else:
                self._complain(name, text, f"a whole number of at most {MAX_SEED_DIGITS} digits")
        elif name == "embed" and value not in _EMBED:
            self._complain(name, text, either(_EMBED))

    def _complain(self, name: str, text: str, allowed: str) -> None:
        self.problems.append(
            f"The address gives {name} as {quoted(text)}, but it must be {allowed}."
        )


def _tidy(value: str) -> str:
    """Allows "5 x 5" for "5", and "blue coral" for "blue-coral"."""
    sides = value.replace("×", "x").replace(" ", "").split("x")
    if len(sides) == 2 and sides[0] == sides[1]:
        return sides[0]
    return "-".join(value.replace("_", " ").replace(",", " ").replace("/", " ").split())


def is_record(fragment: str) -> bool:
    """Any other fragment is an ordinary anchor."""
    return "0" <= fragment[:1] <= "9"
