"""Reads a game as people paste it: a record such as "5,f3h9k8", or a link that ends in one."""

from game.paste.escapes import unescaped
from game.paste.links import Link, links_in, value_in
from game.paste.tokens import ELLIPSIS, NAME, NUMBER, WORD, Token, tokens_of
from game.rules import notation
from game.rules.board import MAX_SIDE, Board
from game.rules.position import Position, play_from
from game.rules.setup import MOST_PLAYERS, MOST_SCORE, Setup
from game.text import records as say
from game.text import setups
from game.text.message import Refusal, listed, shortened

MIN_SIDE = notation.MIN_SIDE
MAX_BYTES = 4096
EXAMPLE = str(say.EXAMPLE())
FIELDS = ("drawn", "boxes", "score", "turn", "players")

_LABELS = ("move", "moves")
_VERBS = ("resign", "resigns", "resigned", "wins", "won", "loses", "lost", "forfeits")
_RESULT_WORDS = _VERBS + tuple(
    "resignation draw drawn tie result score final game over end time timeout by on gg ½".split()  # noqa: SIM905
)


class RecordError(Refusal):
    """Its messages name the cause and the place."""


class NoSizeError(RecordError):
    """There are lines, but no board. The smallest that they fit has so many rows and columns."""

    rows = cols = 0


def read_record(text: str) -> Position:
    """Capitals, separators, move numbers, a title above and words below make no difference.

    >>> read_record("My best game\\n5x5\\n1. F3, 2. H9, 3. K8 resigns").moves
    (7, 23, 53)
    """
    games = games_in(text)
    if len(games) > 1:
        raise RecordError(say.SEVERAL())
    return games[0][0]


def games_in(text: str, size: str = "") -> list[tuple[Position, Link]]:
    """Each game as far as it goes, with its link. `size` is for lines that come with none."""
    if len(text) > MAX_BYTES or len(text.encode()) > MAX_BYTES:
        raise RecordError(say.TOO_LONG())
    if "\0" in text or "%00" in text:
        raise RecordError(say.NOT_TEXT())
    try:
        links = [link for link in links_in(text) if link.record or link.is_cut]
        if links:  # another site's link may end in a number too
            return _latest(
                [link for link in links if "," in unescaped(link.record) or link.is_cut] or links
            )
        return [(_Reader(_record_tokens(text, size)).game(), Link("", "", "", False))]
    except RecordError:
        raise
    except Refusal as refusal:
        raise RecordError(*refusal.messages) from None


def _latest(links: list[Link]) -> list[tuple[Position, Link]]:
    whole = [link for link in links if not link.is_cut]
    # An app may show a link cut short, beside the whole of it.
    if not all(any(each.record.startswith(link.record) for each in whole) for link in links):
        raise Refusal(say.CUT_SHORT())
    games: list[tuple[Position, Link]] = []
    for link in whole:
        game = _Reader(tokens_of(link.record)).game(), link
        if not any(_leads_to(game, other) for other in games):
            games = [other for other in games if not _leads_to(other, game)] + [game]
    return games


def _leads_to(one: tuple[Position, Link], other: tuple[Position, Link]) -> bool:
    (early, first), (late, second) = one, other
    told = [[value_in(each.fields, name) for each in (first, second)] for name in ("id", "names")]
    ids, names = told
    is_one_game = ids[0] == ids[1] if all(ids) else names[0] == names[1]
    is_on_way = (
        early.setup.key() == late.setup.key() and late.after(len(early.moves)).moves == early.moves
    )
    resigned = [value_in(each.fields, "resigned") for each in (first, second)]
    return is_one_game and is_on_way and resigned[0] in ("", resigned[1])


def _record_tokens(text: str, size: str) -> list[Token]:
    """From the size on."""
    tokens = tokens_of(text)
    if not tokens:
        raise Refusal(say.EMPTY(), say.EXAMPLE())
    starts = [at for at in range(len(tokens)) if _may_be_size(tokens, at)]
    # A title may begin with a number too, but no line's name goes with that one.
    for at in starts:
        rest = tokens[at + _size_length(tokens[at:]) :]
        is_count = tokens[at].text == "1" and _goes_on(rest)  # of moves, with no mark
        if _goes_on(rest) or (rest and rest[0].before == "," and _has_name(_first_row(rest))):
            if not (is_count and tokens[at].after == " "):
                return tokens[at:]
            starts = []
            break
    if starts:
        return tokens[starts[0] if _has_name(tokens) or len(starts) > 2 else starts[-1] :]
    lines = next((tokens[at:] for at in range(len(tokens)) if _goes_on(tokens[at : at + 4])), [])
    if lines and size:
        return tokens_of(size) + lines
    raise _without_size(lines)


def _without_size(tokens: list[Token]) -> RecordError:
    error = NoSizeError(say.NO_SIZE(), say.EXAMPLE())
    try:
        end = _Reader(tokens_of(str(MAX_SIDE)) + tokens).game()
    except Refusal:
        return RecordError(*error.messages)
    points = [end.board.points[line] for line in end.drawn_lines()]
    if not points:
        return RecordError(*error.messages)
    error.cols, error.rows = [max([MIN_SIDE] + [(p[at] + 1) // 2 for p in points]) for at in (0, 1)]
    return error


def _may_be_size(tokens: list[Token], at: int) -> bool:
    token, rest = tokens[at], tokens[at + _size_length(tokens[at:]) :]
    if token.kind != NUMBER or token.after[:1] in (".", ")"):
        return False
    if "\n" in token.before or tokens[at - 1].text in ("size", "board"):
        return True
    return tokens[at - 1].kind == WORD and bool(rest) and rest[0].before == "," and _goes_on(rest)


def _size_length(tokens: list[Token]) -> int:
    return 3 if len(tokens) > 2 and tokens[1].text == "x" and tokens[2].kind == NUMBER else 1


def _goes_on(tokens: list[Token]) -> bool:
    """Whether these begin with a field or a move, perhaps numbered."""
    for token in tokens[:4]:
        if token.kind == NAME or _is_field(token):
            return True
        if token.text not in _LABELS and not (token.text == "1" or _is_marked(token)):
            break
    return False


def _is_field(token: Token) -> bool:
    return token.kind == WORD and token.after.strip(" ").startswith("=")


def _is_marked(token: Token) -> bool:
    """As a move number is."""
    return token.kind == NUMBER and token.after.strip(" ")[:1] in (".", ")", ":", "]")


def _has_name(tokens: list[Token]) -> bool:
    return any(token.kind == NAME for token in tokens)


def _first_row(tokens: list[Token]) -> list[Token]:
    ends = [at for at, token in enumerate(tokens) if "\n" in token.after]
    return tokens[: ends[0] + 1] if ends else tokens


def _is_afterword(tokens: list[Token]) -> bool:
    """A result or a signature. It must not be a typo, so only known words count as a result."""
    if any(token.kind == NAME and "\n" in token.before for token in tokens):
        return False
    for at, token in enumerate(tokens):
        if token.before.count("\n") > 1 and token.kind == WORD and len(token.text) > 2:
            return not _has_name(_first_row(tokens[at:]))
        following = tokens[at + 1].text if at + 1 < len(tokens) else ""
        is_player = token.kind == WORD and len(token.text) > 2 and following in _VERBS
        is_score = token.kind == NUMBER and any(
            mark in token.before + token.after for mark in "-:/"
        )
        is_number = token.kind == NUMBER and (
            following in _VERBS or (at and tokens[at - 1].text == "by")
        )
        if not (
            token.text in _RESULT_WORDS
            or token.text == "player"
            or is_player
            or is_score
            or is_number
        ):
            return False
    return True


def _is_remark(tokens: list[Token], follows_program: bool) -> bool:
    """Words after the lines. No typo, nor a note between two lines, may pass for them."""
    first, second = tokens[0], tokens[1] if len(tokens) > 1 else None
    if first.kind == NUMBER or first.text in _LABELS or (not first.before and first.text < "\x7f"):
        return False
    names = [token for token in tokens[1:] if token.kind == NAME]
    has_words = len([token for token in tokens if token.kind == WORD]) > 1
    if first.kind == NAME:  # "a 3x3 game", or "e4 next?"
        is_aside = follows_program and first.before == " " and second and second.kind == WORD
        return bool(is_aside and ((second and second.text == "x") or not _is_afterword(tokens[1:])))
    if second and second.kind == NUMBER and not second.before:  # a letter of another script
        return False
    if names:
        is_more = any(not name.before or "\n" in name.before for name in names)
        return follows_program and has_words and not is_more
    is_long = len(first.text) > (1 if follows_program else 2) or first.text > "\x7f"
    return is_long or (has_words and not _is_afterword(tokens[1:]))


class _Reader:
    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = tokens
        self._counted = 0  # the last move number
        length = _size_length(tokens)
        written = "".join([self._tokens.pop(0).text for _ in range(length)])
        size = notation.read_size(written)
        if not size:
            allowed = say.SIZES(least=MIN_SIDE, most=MAX_SIDE)
            raise Refusal(say.BAD_SIZE(text=shortened(written)), allowed)
        self._board = Board(*size)

    def game(self) -> Position:
        position, tokens = play_from(self._setup()), self._tokens
        glued = 0  # how many names have run together, as in a record that a program wrote
        while tokens:
            token = tokens[0]
            if position.moves and _is_remark(tokens, glued > 0):
                break
            if token.after.startswith(ELLIPSIS) and (token.kind == NAME or not token.before):
                raise Refusal(say.CUT_SHORT())
            if token.text in _LABELS or self._is_move_number():
                tokens.pop(0)
            elif token.kind != NAME and position.moves and _is_afterword(tokens):
                break
            else:
                glued += bool(position.moves) and not token.before
                position = position.play(self._move(position))
        return position

    def _setup(self) -> Setup:
        fields: dict[str, list[Token]] = {}
        while self._tokens and _is_field(self._tokens[0]):
            name = self._tokens.pop(0)
            if name.text not in FIELDS or name.text in fields:
                raise Refusal(say.BAD_FIELD(text=shortened(name.text), fields=listed(FIELDS)))
            value, gap = [], name.after
            while self._tokens and not any(end in gap for end in ",;\n"):
                value.append(self._tokens.pop(0))
                gap = value[-1].after
            fields[name.text] = value
        players = _numbers(fields, "players", 2)
        if len(players) != 1 or not 2 <= players[0] <= MOST_PLAYERS:
            raise Refusal(setups.BAD_PLAYERS(most=MOST_PLAYERS))
        score, turn = _numbers(fields, "score", *[0] * players[0]), _numbers(fields, "turn", 0)
        if len(score) != players[0]:
            raise Refusal(setups.BAD_SCORE(players=players[0], most=MOST_SCORE))
        drawn = [self._line_named(token) for token in fields.get("drawn", [])]
        lines = tuple([-1 if line is None else line for line in drawn])
        given: list[tuple[int, int]] = []
        for token in fields.get("boxes", []):  # a dash stands before each next player's
            player = (given[-1][1] if given else 0) + token.before.count("-")
            given.append((self._board.box_at(*_point(token)) if token.kind == NAME else -1, player))
        return Setup(self._board, lines, score, turn[0] if len(turn) == 1 else -1, tuple(given))

    def _is_move_number(self) -> bool:
        """With no mark, it must be the next in the count, since it might be half of a name."""
        token, following = self._tokens[0], self._tokens[1:2]
        is_next = token.text == str(self._counted + 1) and _has_name(following)
        if _is_marked(token) and not (following and following[0].kind == NUMBER):
            is_next = True
        self._counted += is_next
        return is_next

    def _move(self, position: Position) -> int:
        token, board, move = self._tokens.pop(0), self._board, len(position.moves) + 1
        text, line = shortened(token.text), self._line_named(token)
        if token.kind != NAME:
            is_foreign = token.kind == NUMBER and move == 1 and not _has_name(self._tokens)
            raise Refusal(
                *([say.NO_GAME()] if is_foreign else []), say.NOT_A_NAME(move=move, text=text)
            )
        if token.after.strip(" ") == "-" and _has_name(self._tokens[:1]):
            # Two dots side by side. Read as lines, one of them would always be no line.
            one, other = _point(token), _point(self._tokens[0])
            if abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1:
                text += "-" + self._tokens.pop(0).text
                line = board.line_at(one[0] + other[0], one[1] + other[1])
        if line is None:
            raise Refusal(say.NOT_A_LINE(move=move, text=text, rows=board.rows, cols=board.cols))
        if line in position.moves:
            raise Refusal(say.DRAWN(move=move, text=text, earlier=position.moves.index(line) + 1))
        if not position.is_open(line):
            raise Refusal(say.DRAWN_BEFORE(move=move, text=text))
        return line

    def _line_named(self, token: Token) -> int | None:
        return self._board.line_at(*_point(token)) if token.kind == NAME else None


def _point(name: Token) -> tuple[int, int]:
    return ord(name.text[0]) - ord("a"), int(name.text[1:4]) - 1


def _numbers(fields: dict[str, list[Token]], name: str, *default: int) -> tuple[int, ...]:
    """Whatever is no number, or is negative, becomes -1, which no field allows."""
    if name not in fields:
        return default
    return tuple(
        [
            int(token.text[:9])
            if token.kind == NUMBER and token.before.strip(" ") in ("=", "-", ":", "")
            else -1
            for token in fields[name]
        ]
    )
