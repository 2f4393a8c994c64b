"""Splits a message into runs, and looks into a run as if it were not broken.

A run is a stretch of text with no space in it. It may hold line breaks, because mail breaks a long
link over several rows. A link never has a space in it, so each link lies within one run.
"""

from game.paste.characters import ELLIPSIS

_REPLACEMENTS = (
    ("\r\n", "\n"),
    ("\r", "\n"),
    ("\t", " "),
    ("\u00a0", " "),  # a no-break space
    ("\u3000", " "),  # the space of a Chinese or Japanese keyboard
    ("＃", "#"),
    ("…", ELLIPSIS),
    ("](", "] ("),  # parts the label from the link in Markdown: [label](link)
    ('">', '" >'),  # and the link from the label in HTML: <a href="link">label</a>
)
# Apps add these to say where a row may break, or which way the text runs.
_INVISIBLE = "\u00ad\u200b\u200e\u200f\u2060\ufeff"
_SCHEMES = ("http://", "https://")
_HTML_AMPERSAND = "&amp;"


def runs_in(message: str) -> list[str]:
    r"""The runs of a message, in order. Some of them may be empty.

    >>> runs_in("> See:https://a.org/?a=1&amp;b=2\n> #3,b1")
    ['See:', 'https://a.org/?a=1&b=2\n#3,b1']
    """
    text = _with_plain_characters(message)
    text = _without_margins(text)
    text = _with_links_apart(text)
    text = text.replace("\n\n", "\n \n")  # no link goes on after an empty row
    text = _with_plain_ampersands(text)
    return text.split(" ")


def _with_plain_characters(text: str) -> str:
    for odd, plain in _REPLACEMENTS:
        text = text.replace(odd, plain)
    for char in _INVISIBLE:
        text = text.replace(char, "")
    return text


def _without_margins(text: str) -> str:
    """The text without the spaces around each row, or the "> " that quotes a row in a reply."""
    rows = text.strip().split("\n")
    return "\n".join([row.lstrip("> ").rstrip() for row in rows])


def _with_links_apart(text: str) -> str:
    """The text with a space before each link, so that one link cannot run on into the next.

    A link that is the value of another's field, as in "?url=https://...", stays where it is.
    """
    for scheme in _SCHEMES:
        text = text.replace(scheme, " " + scheme)
        text = text.replace("= " + scheme, "=" + scheme)
        text = text.replace("=\n " + scheme, "=\n" + scheme)
    return text


def _with_plain_ampersands(text: str) -> str:
    """The text with "&" for the "&amp;" of HTML mail, even where a row ends in "&am"."""
    for at in range(1, len(_HTML_AMPERSAND)):
        broken = _HTML_AMPERSAND[:at] + "\n" + _HTML_AMPERSAND[at:]
        text = text.replace(broken, "&\n")
    return text.replace(_HTML_AMPERSAND, "&")


def unbroken(run: str) -> str:
    """The run without its line breaks."""
    return run.replace("\n", "")


def tail_from(run: str, index: int) -> str:
    r"""The end of a run, with its breaks, from an index into the unbroken run.

    >>> tail_from("a.o\nrg#3,\nb1", 6)
    '3,\nb1'
    """
    passed = 0
    for at, char in enumerate(run):
        if passed == index:
            return run[at:]
        if char != "\n":
            passed += 1
    return ""


def with_whole_escapes(run: str) -> str:
    r"""The run without the breaks that fall inside an escape, so that it can be decoded.

    >>> with_whole_escapes("Ann%2\nCB\no")
    'Ann%2CB\no'
    """
    parts = run.split("%")
    mended = [unbroken(part[:2]) + part[2:] for part in parts[1:]]
    return "%".join(parts[:1] + mended)


def find_record_mark(text: str, mark: str = "#") -> int:
    """The index of the first mark that stands before a digit, or -1 if none does.

    A record begins with its size, so this tells "#5,f3" from another site's "#top".
    """
    at = text.find(mark)
    while at >= 0:
        end = at + len(mark)
        if text[end : end + 1].isdigit():
            return at
        at = text.find(mark, at + 1)
    return -1
