"""Percent escapes, such as %2C for a comma."""

import re
from binascii import unhexlify

_ESCAPE = b"%([0-9a-fA-F][0-9a-fA-F])"


def unescaped(text: str) -> str:
    """MicroPython has no urllib, and the rules cannot ask a browser."""
    try:
        return re.sub(_ESCAPE, lambda found: unhexlify(found.group(1)), text.encode()).decode()
    except UnicodeError:  # then they were no escapes
        return text
