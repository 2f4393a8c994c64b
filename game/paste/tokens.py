"""Splits pasted text into tokens: the names of lines, numbers and words."""

from game.paste.characters import DIGITS, ELLIPSIS
from game.paste.escapes import unescaped

# The kinds of token.
NAME = 0  # a letter and a number, such as f3
NUMBER = 1
WORD = 2  # anything else, an emoji too

_COLUMN_LETTERS = "abcdefghijklmnopqrstuvwyz"  # with no x, which is the one in 5x5
_SEPARATORS = " \t\n,;.:|/+-=#*_!?()[]{}<>\"'`~"
# Each plain text, with what keyboards, chat programs and word processors put in its place.
_LOOKALIKES = (
    ("", "\u00ad\u061c\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\ufe0f"),  # invisible marks
    ("", "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"),  # changes of direction
    (" ", "\u00a0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000•·→"),
    ("\n", "\r\x0b\x0c\u0085\u2028\u2029"),
    ("-", "‐‑‒–—―−"),
    (",", "、،‚"),
    (".", "。"),
    (ELLIPSIS, "…"),
    ('"', "“”„‘’«»‹›「」"),
    ("x", "×✕✖"),
)
_PLAIN_FOR = {char: plain for plain, lookalikes in _LOOKALIKES for char in lookalikes}
# Chinese and Japanese keyboards type a wide copy of ASCII, which lies at a fixed distance from it.
_FULL_WIDTH_OFFSET = 0xFEE0
_PLAIN_FOR.update({chr(code + _FULL_WIDTH_OFFSET): chr(code) for code in range(0x21, 0x7F)})


class Token:
    """A name, a number or a word, in small letters.

    `before` and `after` are all the separators on each side of it. The first token of a text counts
    as the start of a row, so its `before` begins with a line break.
    """

    def __init__(self, kind: int, text: str, before: str) -> None:
        self.kind = kind
        self.text = text
        self.before = before
        self.after = ""


def tokens_of(text: str) -> list[Token]:
    """The tokens of a text, whatever its capitals, escapes and lookalike characters.

    >>> [token.text for token in tokens_of("5x5: 1. F3h 9%2Cresigns")]
    ['5', 'x', '5', '1', 'f3', 'h9', 'resigns']
    """
    plain = _with_plain_characters(unescaped(text)).lower()
    return _with_names(_numbers_and_words(plain))


def _with_plain_characters(text: str) -> str:
    text = text.replace("\r\n", "\n")
    return "".join([_PLAIN_FOR.get(char, char) for char in text])


def _numbers_and_words(text: str) -> list[Token]:
    """Split the text at its separators, and wherever digits meet anything else."""
    tokens: list[Token] = []
    gap = "\n"  # the separators since the last token
    for char in text:
        if char in _SEPARATORS:
            gap += char
            if tokens:
                tokens[-1].after = gap
            continue
        kind = NUMBER if char in DIGITS else WORD
        if not gap and tokens[-1].kind == kind:
            tokens[-1].text += char
        else:
            tokens.append(Token(kind, char, gap))
            gap = ""
    return tokens


def _with_names(tokens: list[Token]) -> list[Token]:
    """Join each column letter to the row number after it, as one name."""
    joined: list[Token] = []
    for token in tokens:
        if token.kind == NUMBER and joined and _are_one_name(joined[-1], token):
            name = joined[-1]
            name.kind = NAME
            name.text += token.text
            name.after = token.after
        else:
            joined.append(token)
    return joined


def _are_one_name(letter: Token, number: Token) -> bool:
    """Whether a token and the number after it are one name: "f3", "f 3", or the two on two rows."""
    if letter.kind != WORD or len(letter.text) != 1 or letter.text not in _COLUMN_LETTERS:
        return False
    if number.before == "\n":
        is_move_number = number.after[:1] in (".", ")", ":")
        return not is_move_number
    return not number.before.strip(" ")
