"""Percent escapes, such as %2C for a comma."""

import re
from binascii import unhexlify

from game.paste.characters import DIGITS

_ESCAPE = b"%([0-9a-fA-F][0-9a-fA-F])"  # MicroPython's patterns have no {2}
_FIRST_DIGITS = DIGITS + "CDEF"  # the escape of a character in UTF-8 begins with one of these


def unescaped(text: str) -> str:
    """The text with its escapes decoded. MicroPython has no urllib to do it.

    >>> unescaped("Zo%C3%AB%2CBo"), unescaped("100%fair")
    ('Zoë,Bo', '100%fair')
    """
    try:
        return re.sub(_ESCAPE, lambda found: unhexlify(found.group(1)), text.encode()).decode()
    except UnicodeError:  # the bytes are no text, so the percent signs were not escapes
        return text


def has_escape(text: str) -> bool:
    """Whether the text seems to hold an escape, as "n%2CBo" does and "100%!" does not."""
    return any(len(part) > 1 and part[0] in _FIRST_DIGITS for part in text.split("%")[1:])
