"""What a token can be in a record: part of a size, a field's name, a move number or a point."""

from game.paste.tokens import NAME, NUMBER, WORD, Token
from game.rules.board import Board

MOVE_LABELS = ("move", "moves")  # as in "Move 1: f3"


def size_length(tokens: list[Token], at: int = 0) -> int:
    """How many tokens the size at that index takes: three for "3x5", and one for "5"."""
    has_columns = (
        at + 2 < len(tokens) and tokens[at + 1].text == "x" and tokens[at + 2].kind == NUMBER
    )
    return 3 if has_columns else 1


def is_field_name(token: Token) -> bool:
    """Whether the token is a word before an equals sign, as in "turn=1" or "turn = 1"."""
    return token.kind == WORD and token.after.strip(" ").startswith("=")


def is_marked_number(token: Token) -> bool:
    """Whether the token is marked as a move number is: "1.", "1)", "1:" or "[1]"."""
    return token.kind == NUMBER and token.after.strip(" ")[:1] in (".", ")", ":", "]")


def has_name(tokens: list[Token]) -> bool:
    """Whether any of the tokens is a name, such as f3."""
    return any(token.kind == NAME for token in tokens)


def row_has_name(tokens: list[Token], start: int) -> bool:
    """Whether there is a name between that index and the end of its row."""
    for at in range(start, len(tokens)):
        if tokens[at].kind == NAME:
            return True
        if "\n" in tokens[at].after:
            break
    return False


def point_of(name: Token) -> tuple[int, int]:
    """The lattice point that a name stands for. It may be far off the board."""
    x = ord(name.text[0]) - ord("a")
    y = int(name.text[1:4]) - 1  # three digits are enough to be off any board
    return x, y


def line_of(board: Board, token: Token) -> int | None:
    """The line that a token names, or None if it names no line of this board."""
    if token.kind != NAME:
        return None
    x, y = point_of(token)
    return board.line_at(x, y)
