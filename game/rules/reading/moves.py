"""Plays the moves of a pasted record, and says which one is at fault if any is."""

from game.paste.characters import ELLIPSIS
from game.paste.tokens import NAME, NUMBER, Token
from game.rules.position import Position, play_from
from game.rules.reading.remarks import is_remark, is_result
from game.rules.reading.syntax import MOVE_LABELS, has_name, is_marked_number, line_of, point_of
from game.rules.setup import Setup
from game.text import records as say
from game.text.message import Refusal, shortened


def play_moves(setup: Setup, tokens: list[Token]) -> Position:
    """The position after the moves that the tokens name. It uses the tokens up.

    Move numbers are passed over, and so is a result or a remark at the end. Raises Refusal.
    """
    position = play_from(setup)
    next_number = 1
    is_compact = False  # whether names have run together, as in "b1d1c4"
    while tokens:
        token = tokens[0]
        if position.moves and is_remark(tokens, is_compact):
            break
        if _is_cut_short(token):
            raise Refusal(say.CUT_SHORT())

        if token.text in MOVE_LABELS:
            tokens.pop(0)
        elif token.kind == NAME:
            if position.moves and not token.before:
                is_compact = True
            position = position.play(_take_line(tokens, position))
        elif _is_move_number(tokens, next_number):
            tokens.pop(0)
            next_number += 1
        elif position.moves and is_result(tokens):
            break
        else:
            raise _not_a_name(tokens, position)
    return position


def _is_cut_short(token: Token) -> bool:
    """Whether dots cut the record after a name or within one, as in "b1d1..." or "b1d..."."""
    return token.after.startswith(ELLIPSIS) and (token.kind == NAME or not token.before)


def _is_move_number(tokens: list[Token], expected: int) -> bool:
    """Whether the first token numbers a move.

    A number with no mark might be half of a name, so it must be the next in the count. A marked one
    before another number is a score, such as 13:12.
    """
    number = tokens[0]
    next_kind = tokens[1].kind if len(tokens) > 1 else None
    if is_marked_number(number) and next_kind != NUMBER:
        return True
    return number.text == str(expected) and next_kind == NAME


def _take_line(tokens: list[Token], position: Position) -> int:
    """Remove one move from the front of the tokens, and return its line. Raises Refusal."""
    board = position.board
    name = tokens.pop(0)
    text = shortened(name.text)
    if tokens and _are_neighbouring_dots(name, tokens[0]):
        other = tokens.pop(0)
        text += "-" + other.text
        line = board.line_at(*_point_between_dots(name, other))
    else:
        line = line_of(board, name)

    move = len(position.moves) + 1
    if line is None:
        raise Refusal(say.NOT_A_LINE(move=move, text=text, rows=board.rows, cols=board.cols))
    if position.is_open(line):
        return line
    if line in position.moves:
        earlier = position.moves.index(line) + 1
        raise Refusal(say.DRAWN(move=move, text=text, earlier=earlier))
    raise Refusal(say.DRAWN_BEFORE(move=move, text=text))


def _are_neighbouring_dots(one: Token, other: Token) -> bool:
    """Whether two names give a line by its ends, as "e3-f3" does. Such names count dots alone.

    They cannot be two moves with a dash between, since two lines are never neighbouring points.
    """
    if other.kind != NAME or one.after.strip(" ") != "-":
        return False
    x, y = point_of(one)
    other_x, other_y = point_of(other)
    return abs(x - other_x) + abs(y - other_y) == 1


def _point_between_dots(one: Token, other: Token) -> tuple[int, int]:
    """The lattice point midway between two dots. The lattice doubles, so the midpoint is a sum."""
    x, y = point_of(one)
    other_x, other_y = point_of(other)
    return x + other_x, y + other_y


def _not_a_name(tokens: list[Token], position: Position) -> Refusal:
    """The refusal for a first token that stands where a line's name should."""
    token = tokens[0]
    fault = say.NOT_A_NAME(move=len(position.moves) + 1, text=shortened(token.text))
    # Numbers alone are some other program's notation, such as "(0, 0) - (0, 1)".
    if token.kind == NUMBER and not position.moves and not has_name(tokens):
        return Refusal(say.NO_GAME(), fault)
    return Refusal(fault)
