"""Finds the links of pupils' summaries in a text, such as a teacher's mail pasted all at once.

Such a link has no spaces, and begins and ends with known fields. So every space, line end and
quotation mark can be taken out of the text before it is searched.
"""

from game.paste.wrappers import unwrapped

CHECK_LENGTH = 6
_START = "?view=class&"
_CHECKSUM = "&sum="


def summaries_in(text: str) -> list[str]:
    r"""Each summary's address, in order. One that is cut short may have other words glued to it.

    >>> summaries_in("> a.org/?view=class&chapter=1#pu\n> pil=7&sum=0a1b2c. a.org/?view=class&ch")
    ['?view=class&chapter=1#pupil=7&sum=0a1b2c', '?view=class&ch']
    """
    words = [unwrapped(word.lstrip(">")) for word in text.split()]
    joined = "".join(words).replace("&amp;", "&").replace("%23", "#")
    addresses = []
    for link in joined.split(_START)[1:]:
        fields, checksum, rest = link.partition(_CHECKSUM)
        addresses.append(_START + fields + checksum + rest[:CHECK_LENGTH])
    return addresses


def whole_summaries_in(text: str) -> list[str]:
    return [address for address in summaries_in(text) if _CHECKSUM in address]
