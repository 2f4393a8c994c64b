"""Finds where a link ends, and trims what is glued to it: punctuation, markup, emoji or words."""

from game.paste.escapes import unescaped

PUNCTUATION = ".,;:!?(-+"

_CLOSERS = "\"'`<>)[]}|\\#"  # the game's links never have these unescaped
_RECORD_CLOSERS = _CLOSERS + "*~?"  # a player's name may have these three, but a record does not
_LAST_PRINTABLE_ASCII = "~"
_TIMES = "×"  # people type this for the x of a size
_VALUE_STARTS = ("=", "%2C", ",")
_VALUE_CLOSERS = ":;/!?"
# A browser escapes a mark that is glued to the link it is given. These are the full stop, comma
# and exclamation mark of Chinese and Japanese, a quotation mark, and ">".
_ESCAPED_STOPS = ("%E3%80%82", "%E3%80%81", "%EF%BC%81", "%22", "%3E")

# These are the letters that names have. The gaps hold punctuation, symbols and emoji.
_LATIN_LETTERS = (range(0xC0, 0xD7), range(0xD8, 0xF7), range(0xF8, 0x370), range(0x1E00, 0x1F00))
_OTHER_LETTERS = (
    range(0x370, 0x60C),  # Greek, Cyrillic, Armenian and Hebrew
    range(0x620, 0x66A),  # Arabic, in three parts
    range(0x66E, 0x6D4),
    range(0x6D5, 0x964),  # and on to Devanagari
    range(0x966, 0x1E00),  # the other scripts of South and South East Asia
    range(0x3041, 0xD800),  # Japanese, Chinese and Korean
)


def record_part(text: str) -> str:
    """The start of the text, up to the first character that no link's record has.

    >>> record_part("3,b1d1**."), record_part("3x5,b1です")
    ('3,b1d1', '3x5,b1')
    """
    for at, char in enumerate(text):
        if char in _RECORD_CLOSERS:
            return text[:at]
        if char > _LAST_PRINTABLE_ASCII and char != _TIMES:
            return text[:at]
    return text


def link_part(text: str) -> str:
    """The start of the text, up to the first character that no part of a link has.

    A browser may show the letters of a name unescaped, so those belong to the link.

    >>> link_part("names=Zoë,李。"), link_part("names=Ann,Boです"), link_part("id=0a1b)")
    ('names=Zoë,李', 'names=Ann,Bo', 'id=0a1b')
    """
    for at, char in enumerate(text):
        if char in _CLOSERS:
            return text[:at]
        if char > _LAST_PRINTABLE_ASCII and char != _TIMES and not _is_in_name(text, at):
            return text[:at]
    return text


def is_all_link(text: str) -> bool:
    """Whether nothing in the text would end a link."""
    return link_part(text) == text


def _is_in_name(text: str, at: int) -> bool:
    """Whether a character beyond ASCII is part of a player's name."""
    char = text[at]
    if _is_among(char, _LATIN_LETTERS):
        return True

    # Another name or another field follows, so the link has not ended: "Ann😀,Bo".
    rest = text[at:]
    if "%2C" in rest or "&" in rest or "," in rest:
        return True

    # A name keeps to one script, so in "Boです" the Japanese is the sender's next word.
    before = text[:at]
    begins_word = before[-1:] in ("=", ",", "+") or before[-3:].lower() in ("%2c", "%20")
    continues_word = before[-1:] > _LAST_PRINTABLE_ASCII
    return (begins_word or continues_word) and _is_among(char, _OTHER_LETTERS)


def _is_among(char: str, spans: tuple[range, ...]) -> bool:
    code = ord(char)
    return any(span.start <= code < span.stop for span in spans)


def trimmed(fields: str, text_before: str, length: int = 0) -> str:
    """A link's fields, without what is glued to their end.

    `text_before` is what leads up to the link. `length` is how long the link says that its fields
    are, unescaped. It is zero or less if the link does not say.

    >>> trimmed("names=Ann,Bo:D", ""), trimmed("id=0a1bthanks", "", 7)
    ('names=Ann,Bo', 'id=0a1b')
    """
    fields = link_part(fields)
    if _can_cut_at(unescaped(fields), length):
        return _cut_at(fields, length)
    fields = _with_last_value_closed(fields)
    if length <= 0:
        fields = _without_escaped_stops(fields)
    return _without_last_marks(fields, PUNCTUATION + _emphasis_marks(text_before), length)


def _can_cut_at(plain_fields: str, length: int) -> bool:
    """Whether all that lies beyond the stated length is glued on.

    It is if the id, which comes last, has been reached. Otherwise a letter there may be the rest
    of a name that someone has made longer.
    """
    if not 0 < length < len(plain_fields):
        return False
    return "id=" in plain_fields[:length] or not plain_fields[length].isalpha()


def _cut_at(fields: str, length: int) -> str:
    """The start of the fields, still escaped, that is `length` characters long once unescaped.

    Bad escapes may leave no such start, and then nothing is cut.
    """
    wanted = unescaped(fields)[:length]
    starts = (fields[:end] for end in range(length, len(fields) + 1))
    return next((start for start in starts if unescaped(start) == wanted), fields)


def _with_last_value_closed(fields: str) -> str:
    """The fields up to a mark that their last value would have escaped, as in "Bo:D" or "Bo/"."""
    start = max([fields.rfind(mark) for mark in _VALUE_STARTS]) + 1
    value = fields[start:]
    for closer in _VALUE_CLOSERS:
        value = value.partition(closer)[0]
    return fields[:start] + value


def _without_escaped_stops(fields: str) -> str:
    for stop in _ESCAPED_STOPS:
        if fields.endswith(stop):
            fields = fields[: -len(stop)]
    return fields


def _emphasis_marks(text_before: str) -> str:
    """The marks that would close emphasis around the link, as in "*LINK*" or "_your move LINK_".

    A name such as "Star*" may end in a star or an underscore, so these count only if one has
    opened before the link. A tilde always counts.
    """
    opened = [mark for mark in "*_" if mark in text_before]
    return "".join(opened) + "~"


def _without_last_marks(fields: str, marks: str, length: int) -> str:
    """The fields without those marks at their end, but no shorter than their stated length."""
    while fields and fields[-1] in marks and len(unescaped(fields)) > length:
        fields = fields[:-1]
    return fields
