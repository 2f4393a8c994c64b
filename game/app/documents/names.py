"""Players' names and documents' titles, as they are typed and as they are written down."""

from game.rules.setup import MOST_PLAYERS
from game.text import setups as say
from game.text.message import Refusal, shortened

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform

MOST_IN_NAME = 16
MOST_IN_TITLE = 60
MOST_CODE_POINTS = 200  # One character can be made of any number of them.
_OTHER_COMMAS = "，،、"
# These are control characters, and the marks that would turn the text around a name backwards.
_INVISIBLE = (range(0x20), range(0x7F, 0xA0), range(0x2028, 0x202F), range(0x2066, 0x206A))


def read_title(text: str, platform: "Platform") -> str:
    """A title as it was typed, tidied. Raises Refusal."""
    return _read_row(text, platform, MOST_IN_TITLE)


def read_name(text: str, platform: "Platform") -> str:
    """A name as it was typed, tidied. Raises Refusal."""
    name = _read_row(text, platform, MOST_IN_NAME)
    if "," in name:
        raise Refusal(say.COMMA_IN_NAME(text=name))
    return name


def read_names(text: str, platform: "Platform") -> list[str]:
    """Names with commas between them. Raises Refusal.

    Another script's commas separate names only in a text that has no plain one.
    """
    if "," not in text:
        for comma in _OTHER_COMMAS:
            text = text.replace(comma, ",")
    names = text.rstrip(", ").split(",")
    if len(names) > MOST_PLAYERS:
        raise Refusal(say.MANY_NAMES(most=MOST_PLAYERS))
    return [read_name(name, platform) for name in names]


def written_names(names: list[str]) -> str:
    """The text from which `read_names` gets these names back.

    >>> written_names(["", "Bo", ""]), written_names(["甲、乙", ""])
    (',Bo', '甲、乙,')
    """
    text = ",".join(names).rstrip(",")
    is_ambiguous = "," not in text and any(comma in text for comma in _OTHER_COMMAS)
    return text + "," if is_ambiguous else text


def is_in(char: str, spans: tuple[range, ...]) -> bool:
    """Whether a character's code point lies in one of these ranges."""
    return any(span.start <= ord(char) < span.stop for span in spans)


def _read_row(text: str, platform: "Platform", most: int) -> str:
    """One row of at most so many characters, as a reader counts them. Raises Refusal."""
    words = " ".join(text.replace("\u00a0", " ").replace("\u3000", " ").split())
    if len(words) <= MOST_CODE_POINTS:
        words = "".join([char for char in words if not is_in(char, _INVISIBLE)]).strip()
    if len(words) <= most:
        return words
    if len(words) > MOST_CODE_POINTS or len(platform.characters(words)) > most:
        raise Refusal(say.LONG_NAME(text=shortened(words), most=most))
    return words
