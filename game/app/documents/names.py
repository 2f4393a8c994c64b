"""Players' names and documents' titles, as they are typed and as they are written down."""

from game.rules.setup import MOST_PLAYERS
from game.text import setups as say
from game.text.message import Refusal, shortened

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform

MOST_CHARACTERS = 16
MOST_CODE_POINTS = 200  # one character can be made of any number
_OTHER_COMMAS = "，،、"
# Controls, and the marks that would turn the text around a name backwards.
_UNSEEN = (range(0x20), range(0x7F, 0xA0), range(0x2028, 0x202F), range(0x2066, 0x206A))


def read_words(text: str, platform: "Platform", most: int) -> str:
    """One row of at most so many characters. Raises Refusal."""
    words = " ".join(text.replace("\u00a0", " ").replace("\u3000", " ").split())
    if len(words) <= MOST_CODE_POINTS:
        words = "".join([char for char in words if not is_in(char, _UNSEEN)]).strip()
    is_long = len(words) > MOST_CODE_POINTS
    if is_long or (len(words) > most and len(platform.characters(words)) > most):
        raise Refusal(say.LONG_NAME(text=shortened(words), most=most))
    return words


def read_name(text: str, platform: "Platform") -> str:
    """Raises Refusal."""
    name = read_words(text, platform, MOST_CHARACTERS)
    if "," in name:
        raise Refusal(say.COMMA_IN_NAME(text=name))
    return name


def read_names(text: str, platform: "Platform") -> list[str]:
    """With commas between. Another script's count only if no plain one does. Raises Refusal."""
    for comma in "" if "," in text else _OTHER_COMMAS:
        text = text.replace(comma, ",")
    names = text.rstrip(", ").split(",")
    if len(names) > MOST_PLAYERS:
        raise Refusal(say.MANY_NAMES(most=MOST_PLAYERS))
    return [read_name(name, platform) for name in names]


def written_names(names: list[str]) -> str:
    """
    >>> written_names(["", "Bo", ""]), written_names(["甲、乙", ""])
    (',Bo', '甲、乙,')
    """
    text = ",".join(names).rstrip(",")
    is_ambiguous = "," not in text and any(comma in text for comma in _OTHER_COMMAS)
    return text + "," * is_ambiguous


def is_in(char: str, spans: tuple[range, ...]) -> bool:
    return any(span.start <= ord(char) < span.stop for span in spans)
