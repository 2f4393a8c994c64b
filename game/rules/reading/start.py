"""Finds where a record begins in pasted text, which may have a title or a date above it."""

from game.paste.tokens import NAME, NUMBER, WORD, Token
from game.rules.reading.syntax import (
    MOVE_LABELS,
    has_name,
    is_field_name,
    is_marked_number,
    row_has_name,
    size_length,
)

_SIZE_LABELS = ("size", "board")  # as in "Size: 5"
_LOOKAHEAD = 4  # tokens, which is enough to reach the name in "Moves: move 1. f3"


def find_size(tokens: list[Token]) -> int | None:
    """The index of the record's size, or None if the text gives no size.

    A title may begin with a number too, as "2026 club final" does. The size is the first number
    that the rest of a record follows.
    """
    candidates = [at for at in range(len(tokens)) if _may_be_size(tokens, at)]
    if not candidates:
        return None
    for at in candidates:
        if _is_first_move_number(tokens, at):
            return None
        if _record_follows(tokens, at):
            return at

    # With no lines, the text may be an empty board below a title that begins with a number.
    if len(candidates) <= 2 and not has_name(tokens):
        return candidates[-1]
    # The record is faulty. Reading from its first number lets the refusal name the fault.
    return candidates[0]


def find_body(tokens: list[Token]) -> int | None:
    """The index of the first field or move in a text with no size, or None if it has neither."""
    for at in range(len(tokens)):
        if _body_begins(tokens, at):
            return at
    return None


def _may_be_size(tokens: list[Token], at: int) -> bool:
    """Whether the token is a number that stands where a size could."""
    token = tokens[at]
    if token.kind != NUMBER:
        return False
    if token.after[:1] in (".", ")"):  # a move number, or a date such as 25.12.2026
        return False
    if "\n" in token.before:
        return True
    previous = tokens[at - 1]
    if previous.text in _SIZE_LABELS:
        return True
    # Within a row it must look as a program writes it: "My game: 5,f3h9k8".
    body = at + size_length(tokens, at)
    return previous.kind == WORD and _follows_comma(tokens, body) and _body_begins(tokens, body)


def _is_first_move_number(tokens: list[Token], at: int) -> bool:
    """Whether the token is the 1 of moves that are numbered with no mark, as in "1 f3 2 h9"."""
    token = tokens[at]
    if token.text != "1" or token.after != " ":
        return False
    return _body_begins(tokens, at + size_length(tokens, at))


def _record_follows(tokens: list[Token], at: int) -> bool:
    """Whether fields or moves follow a size, even if the first is a typo, as in "3,xx b1"."""
    body = at + size_length(tokens, at)
    if _body_begins(tokens, body):
        return True
    return _follows_comma(tokens, body) and row_has_name(tokens, body)


def _body_begins(tokens: list[Token], at: int) -> bool:
    """Whether a field or a move begins at that index. A label or a move number may come first."""
    for token in tokens[at : at + _LOOKAHEAD]:
        if token.kind == NAME or is_field_name(token):
            return True
        leads_to_move = token.text in MOVE_LABELS or token.text == "1" or is_marked_number(token)
        if not leads_to_move:
            break
    return False


def _follows_comma(tokens: list[Token], at: int) -> bool:
    return at < len(tokens) and tokens[at].before == ","
