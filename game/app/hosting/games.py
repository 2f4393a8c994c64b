"""From a host's `new-game` to the game that it asks for. Whatever is wrong raises ValueError."""

from game.ai.levels import LEVELS
from game.app.documents.document import UNKNOWN, Document
from game.app.documents.names import MOST_CHARACTERS, read_name
from game.app.documents.seats import HUMAN, REMOTE, is_too_strong, kinds_against, seated
from game.app.documents.spec import Spec
from game.app.line_up import choices_like, new_game
from game.app.saving.preferences import CHOICES, DEFAULTS
from game.app.saving.store import rows_in
from game.app.visit import Visit
from game.rules.board import MAX_SIDE, Board
from game.rules.notation import MIN_SIDE, read_size, read_written
from game.rules.position import Position, play_from
from game.rules.setup import MOST_PLAYERS, Setup
from game.rules.starts import EMPTY, QUICK
from game.text.message import Refusal

LATEST = 8  # of the stored games, so many may be the one that a record goes on with
_HOSTED = "host"  # their ids begin so, and no game of the player's own is taken for one
_KINDS = (HUMAN, REMOTE) + LEVELS


def asked_choices(message: dict[str, object]) -> dict[str, str]:
    choices = {}
    if "size" in message:
        size = read_size(str(message["size"])[:20])
        if not size:
            raise ValueError(f'size must be like 5 or "3x5", from {MIN_SIDE} to {MAX_SIDE}')
        choices["size"] = Board(*size).size()
    for name in ("opponent", "start", "first"):
        if name in message and not (name == "first" and message[name] not in CHOICES[name]):
            if message[name] not in CHOICES[name]:
                raise ValueError(name + " must be one of " + ", ".join(CHOICES[name]))
            choices[name] = str(message[name])
    if "opponent" in choices:
        choices["seats"] = ""
    return choices


def asked_game(message: dict[str, object], visit: Visit, last: Document) -> Document:
    """What it leaves out is as in the `last` game."""
    asked = asked_choices(message)
    choices = dict(choices_like(visit, last), **asked)
    position = _recorded(message["record"], asked) if "record" in message else None
    kinds = _texts(message, "seats")
    if last.spec.is_remote and not (kinds or "opponent" in asked):
        kinds = last.spec.kinds
    if REMOTE in kinds:  # every frame must come to the same board, whatever its player chose before
        if asked.get("start") == QUICK:
            raise ValueError("start cannot be quick with a remote seat: send a record with drawn=")
        choices.update({} if last.spec.is_remote else {"size": DEFAULTS["size"], "start": EMPTY})
        choices.update(asked, head="0")
    players = position.setup.players if position else len(kinds) or int(choices["players"])
    if is_too_strong(asked.get("opponent", ""), players):
        raise ValueError("opponent must be at most classic, with more than two players")
    is_plain = not (position or kinds or "names" in message or "first" in message)
    usual = new_game(visit, dict(choices, players=str(max(2, players))), last if is_plain else None)
    if not usual.spec.is_by_link:  # whose id its players agree on
        usual.id = _HOSTED + usual.id
    if is_plain:
        return usual
    if position and not kinds:  # as in a link, the human is to move unless it is said
        human = int(asked["first"] == "computer") if "first" in asked else position.turn
        kinds = kinds_against(usual.spec.opponent, human, players)
    kinds = kinds or usual.spec.kinds
    names = (
        _names(message, visit)
        if "names" in message
        else last.spec.names * (kinds == last.spec.kinds)
    )
    if len(kinds) != players or len(names) > players or any(kind not in _KINDS for kind in kinds):
        raise ValueError(
            "seats must have human, remote or a level for each player, and no more names"
        )
    try:
        seats = seated(kinds, names)
    except Refusal:
        raise ValueError(
            "seats must be 2 to 4, not all levels, and at most classic with more than two"
        ) from None
    if position:
        return _going_on(Spec(position.setup, seats), position.moves, visit)
    setup = usual.spec.setup
    turn = _first(message.get("first", 0), kinds)
    return Document(usual.id, Spec(Setup(setup.board, setup.drawn, setup.score, turn), seats))


def _texts(message: dict[str, object], name: str) -> list[str]:
    value = message.get(name, [])
    if not isinstance(value, list) or any(not isinstance(each, str) for each in value):
        raise ValueError(name + " must be a list of texts")
    if len(value) > MOST_PLAYERS or (name == "seats" and name in message and len(value) < 2):
        raise ValueError(f"{name} must be for 2 to {MOST_PLAYERS} players")
    return value


def _names(message: dict[str, object], visit: Visit) -> list[str]:
    """A site's user names are not ours to refuse, so one that does not fit is cut to size."""
    names = [" ".join(name[:100].replace(",", " ").split()) for name in _texts(message, "names")]
    cut = ["".join(visit.platform.characters(name)[:MOST_CHARACTERS]) for name in names]
    return [read_name(name, visit.platform) for name in cut]


def _first(first: object, kinds: list[str]) -> int:
    """A player's number, or the first seat of a kind."""
    sorts = ["computer" if kind in LEVELS else kind for kind in kinds]
    if first in sorts:
        return sorts.index(str(first))
    if type(first) is not int or not 0 <= first < len(kinds):
        raise ValueError("first must be a player's number, or human, computer or remote if seated")
    return first


def _recorded(record: object, asked: dict[str, str]) -> Position:
    try:
        position = play_from(*read_written("".join(str(record).lower().split())))
    except ValueError as error:
        raise ValueError(f"record must be a game like 5,f3h9k8: {str(error)[:80]}") from None
    if asked.get("size", position.board.size()) != position.board.size():
        raise ValueError("size must be that of the record")
    return position


def _going_on(spec: Spec, moves: tuple[int, ...], visit: Visit) -> Document:
    """After a reload it is a stored game. The host has the last word on its lines."""
    for game in copies_of(spec, moves, visit):
        own, owners = game.position.moves, game.position.line_owners
        unheard = own[len(moves) :]  # only this side's own lines can have been lost on their way
        if game.resigned is not None or (unheard and (game.outcome() or not spec.is_remote)):
            continue
        if not any(spec.seats[owners[line] or 0].is_remote for line in unheard):
            for _ in unheard:
                game.take_back()
            game.play(*moves[len(own) :])
            game.discount(UNKNOWN * (len(moves) > len(own)))
            return game
    game = Document(_HOSTED + visit.new_id(), spec)
    game.play(*moves)
    game.discount(UNKNOWN * bool(moves))
    return game


def copies_of(spec: Spec, moves: tuple[int, ...], visit: Visit) -> list[Document]:
    """The host's latest games that have these players, and these lines as far as both go."""
    rows = sorted([row[1:] for row in rows_in(visit.library.index()) if "\t" + _HOSTED in row])
    games = [visit.library.find(row.rpartition("\t")[2]) for row in rows[: LATEST * bool(moves)]]
    return [
        game
        for game in games
        if game
        and game.spec.fits(spec)
        and game.position.moves[: len(moves)] == moves[: len(game.position.moves)]
    ]
