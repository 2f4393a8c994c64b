"""Reads what a record has before its moves: the size, and fields such as "score=0-2"."""

from game.paste.tokens import NAME, NUMBER, Token
from game.rules.board import MAX_SIDE, Board
from game.rules.notation import MIN_SIDE, read_size
from game.rules.reading.syntax import is_field_name, line_of, point_of, size_length
from game.rules.setup import MOST_PLAYERS, MOST_SCORE, Setup
from game.text import records as say
from game.text import setups
from game.text.message import Refusal, listed, shortened

_FIELD_NAMES = ("drawn", "boxes", "score", "turn", "players")
_FIELD_ENDS = ",;\n"
_MOST_DIGITS = 9  # a longer number is out of range all the same
# This stands for a value that cannot be read. No field allows it, so the field's own check refuses.
_INVALID = -1


def take_setup(tokens: list[Token]) -> Setup:
    """Remove the size and the fields from the front of the tokens, and return their setup.

    Raises Refusal.
    """
    board = _take_board(tokens)
    fields = _take_fields(tokens)
    players = _players(fields.get("players"))
    return Setup(
        board,
        drawn=_drawn_lines(board, fields.get("drawn", [])),
        score=_score(fields.get("score"), players),
        turn=_turn(fields.get("turn")),
        given=_given_boxes(board, fields.get("boxes", [])),
    )


def _take_board(tokens: list[Token]) -> Board:
    length = size_length(tokens)
    text = "".join([token.text for token in tokens[:length]])
    del tokens[:length]
    size = read_size(text)
    if not size:
        allowed = say.SIZES(least=MIN_SIDE, most=MAX_SIDE)
        raise Refusal(say.BAD_SIZE(text=shortened(text)), allowed)
    rows, cols = size
    return Board(rows, cols)


def _take_fields(tokens: list[Token]) -> dict[str, list[Token]]:
    """Remove the fields from the front of the tokens, and return each one's value by its name."""
    fields: dict[str, list[Token]] = {}
    while tokens and is_field_name(tokens[0]):
        name = tokens.pop(0)
        if name.text not in _FIELD_NAMES or name.text in fields:
            raise Refusal(say.BAD_FIELD(text=shortened(name.text), fields=listed(_FIELD_NAMES)))
        value = []
        last = name
        while tokens and not _ends_field(last):
            last = tokens.pop(0)
            value.append(last)
        fields[name.text] = value
    return fields


def _ends_field(token: Token) -> bool:
    return any(char in _FIELD_ENDS for char in token.after)


def _players(value: list[Token] | None) -> int:
    if value is None:
        return 2
    players = _single_number(value)
    if not 2 <= players <= MOST_PLAYERS:
        raise Refusal(setups.BAD_PLAYERS(most=MOST_PLAYERS))
    return players


def _score(value: list[Token] | None, players: int) -> tuple[int, ...]:
    if value is None:
        return (0,) * players
    if len(value) != players:
        raise Refusal(setups.BAD_SCORE(players=players, most=MOST_SCORE))
    return tuple([_number(token) for token in value])


def _turn(value: list[Token] | None) -> int:
    return 0 if value is None else _single_number(value)


def _drawn_lines(board: Board, value: list[Token]) -> tuple[int, ...]:
    lines = [line_of(board, token) for token in value]
    return tuple([_INVALID if line is None else line for line in lines])


def _given_boxes(board: Board, value: list[Token]) -> tuple[tuple[int, int], ...]:
    """Each box with its owner. In "b2d2-f4", each dash moves on to the next player's boxes."""
    given = []
    player = 0
    for token in value:
        player += token.before.count("-")
        box = board.box_at(*point_of(token)) if token.kind == NAME else _INVALID
        given.append((box, player))
    return tuple(given)


def _single_number(value: list[Token]) -> int:
    return _number(value[0]) if len(value) == 1 else _INVALID


def _number(token: Token) -> int:
    """The token's number. In "0-2" the dash parts two numbers, but "=-1" is negative."""
    is_unsigned = token.before.strip(" ") in ("=", "-", ":", "")
    if token.kind == NUMBER and is_unsigned:
        return int(token.text[:_MOST_DIGITS])
    return _INVALID
