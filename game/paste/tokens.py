"""Pasted text as line names, numbers and words."""

from game.paste.escapes import unescaped

NAME, NUMBER, WORD = range(3)
ELLIPSIS = ".."  # or more
_DIGITS = "0123456789"
_COLUMNS = "abcdefghijklmnopqrstuvwyz"  # an x is the one in 5x5
_SEPARATORS = " \t\n,;.:|/+-=#*_!?()[]{}<>\"'`~"
# What keyboards, chat programs and word processors put in place of the plain character.
_LOOKALIKES = (
    ("", "\u00ad\u061c\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\ufe0f"),
    ("", "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"),
    (" ", "\u00a0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000•·→"),
    ("\n", "\r\x0b\x0c\u0085\u2028\u2029"),
    ("-", "‐‑‒–—―−"),
    (",", "、،‚"),
    (".", "。"),
    (ELLIPSIS, "…"),
    ('"', "“”„‘’«»‹›「」"),
    ("x", "×✕✖"),
)
_PLAIN = {odd: plain for plain, odds in _LOOKALIKES for odd in odds}
_FULL_WIDTH, _FULL_WIDTH_SHIFT = range(0xFF01, 0xFF5F), 0xFEE0


class Token:
    """`before` and `after` are the separators on each side of it."""

    def __init__(self, kind: int, text: str, before: str) -> None:
        self.kind, self.text, self.before = kind, text, before
        self.after = ""


def tokens_of(text: str) -> list[Token]:
    tokens: list[Token] = []
    gap = "\n"
    for char in _plain(unescaped(text)).lower():
        kind = NUMBER if char in _DIGITS else WORD
        if char in _SEPARATORS:
            gap += char
            if tokens:
                tokens[-1].after = gap
        elif tokens and not gap and tokens[-1].kind == kind:
            tokens[-1].text += char
        else:
            tokens.append(Token(kind, char, gap))
            gap = ""
    return _with_names(tokens)


def _with_names(tokens: list[Token]) -> list[Token]:
    """A letter and a number are a name, even with a space or a wrapped row between them."""
    joined: list[Token] = []
    for token in tokens:
        letter = joined[-1] if joined else token
        is_wrapped = token.before == "\n" and token.after[:1] not in (".", ")", ":")
        is_close = is_wrapped or not token.before.strip(" ")
        is_letter = letter.kind == WORD and len(letter.text) == 1 and letter.text in _COLUMNS
        if token.kind == NUMBER and is_letter and is_close:
            letter.kind, letter.text, letter.after = NAME, letter.text + token.text, token.after
        else:
            joined.append(token)
    return joined


def _plain(text: str) -> str:
    chars = [
        chr(ord(char) - _FULL_WIDTH_SHIFT) if ord(char) in _FULL_WIDTH else _PLAIN.get(char, char)
        for char in text.replace("\r\n", "\n")
    ]
    return "".join(chars)
