"""From a host's `new-game` to the game that it asks for. Whatever is wrong raises ValueError."""

from game.ai.levels import LEVELS
from game.app.current.new_game import GameMaker
from game.app.current.options import GameOptions, UsualOptions, seats_for, size_named
from game.app.documents.document import UNKNOWN, Document
from game.app.documents.names import MOST_IN_NAME, read_name
from game.app.documents.operations import DrawLines, MarkUnrated, TakeBackLines
from game.app.documents.seats import (
    HUMAN,
    REMOTE,
    Seat,
    is_too_strong,
    kinds_against,
    opponent_among,
    seated,
)
from game.app.documents.spec import Spec
from game.app.documents.tree import begins_with
from game.app.storage.library import Library
from game.app.storage.preferences import CHOICES, DEFAULTS
from game.app.storage.store import name_in, rows_in
from game.rules.board import MAX_SIDE, Board
from game.rules.notation import MIN_SIDE, read_size, read_written
from game.rules.position import Position, play_from
from game.rules.setup import MOST_PLAYERS, Setup
from game.rules.starts import EMPTY, QUICK
from game.text.message import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform

    Command = dict[str, object]

LATEST = 8  # A record may go on with one of so many of the host's stored games.
_HOSTED = "host"  # Their ids begin so, and no game of the player's own is taken for one.
_KINDS = (HUMAN, REMOTE) + LEVELS


def asked_settings(command: "Command") -> dict[str, str]:
    """The settings that a `new-game` names. They hold for the visit, and are not saved."""
    settings = {}
    if "size" in command:
        size = read_size(str(command["size"])[:20])
        if not size:
            raise ValueError(f'size must be like 5 or "3x5", from {MIN_SIDE} to {MAX_SIDE}')
        settings["size"] = Board(*size).size()
    for name in ("opponent", "start"):
        if name in command:
            if command[name] not in CHOICES[name]:
                raise ValueError(name + " must be one of " + ", ".join(CHOICES[name]))
            settings[name] = str(command[name])
    if command.get("first") in CHOICES["first"]:
        settings["first"] = str(command["first"])
    if "opponent" in settings:
        settings["seats"] = ""
    return settings


class HostedGames:
    def __init__(
        self, library: Library, maker: GameMaker, usual: UsualOptions, platform: "Platform"
    ) -> None:
        self._library = library
        self._maker = maker
        self._usual = usual
        self._platform = platform
        self._seated_game = ""  # The id of the last game whose seats the host listed.

    def asked_game(self, command: "Command", last: Document) -> Document:
        """The game that a command asks for. What it leaves out is as in the `last` game."""
        keeps_seats = last.spec.is_remote or (last.id == self._seated_game and last.unrated_reason)
        if keeps_seats and "seats" not in command and "opponent" not in command:
            command = dict(command, seats=last.spec.kinds)
        game = self._game_for(command, last)
        self._seated_game = game.id if "seats" in command else ""
        return game

    def _game_for(self, command: "Command", last: Document) -> Document:
        asked = asked_settings(command)
        position = _recorded(command["record"], asked) if "record" in command else None
        kinds = _texts(command, "seats")
        options = self._options(asked, last, is_live=REMOTE in kinds)
        players = position.setup.players if position else len(kinds) or len(options.seats)
        if is_too_strong(asked.get("opponent", ""), players):
            raise ValueError("opponent must be at most classic, with more than two players")
        options = options.with_seats(self._usual_seats(options, asked, players))
        if not (position or kinds or "names" in command or "first" in command):
            game = self._maker.new_game(options, last)
            # The players of a game by link have agreed on its id.
            return game if game.spec.is_by_link else game.with_fields(id=_HOSTED + game.id)

        usual_kinds = [seat.kind for seat in options.seats]
        if position and not kinds:  # As in a link, the human is to move unless `first` is given.
            human = CHOICES["first"].index(asked["first"]) if "first" in asked else position.turn
            kinds = kinds_against(opponent_among(usual_kinds), human, players)
        seats = self._seats(command, kinds or usual_kinds, players, last)
        if position:
            return self._going_on(Spec(position.setup, seats), position.moves)
        game = self._maker.new_game(options)
        setup = game.spec.setup
        turn = _first(command.get("first", 0), seats)
        spec = Spec(Setup(setup.board, setup.drawn, setup.score, turn), seats)
        return Document(spec, id=_HOSTED + game.id)

    def copies_of(self, spec: Spec, moves: tuple[int, ...]) -> list[Document]:
        """The host's latest games that have these players, and these lines as far as both go."""
        if not moves:
            return []
        rows = [row for row in rows_in(self._library.index()) if name_in(row).startswith(_HOSTED)]
        latest_first = sorted([row[1:] for row in rows])  # A row's first character is its standing.
        games = [self._library.find(name_in(row)) for row in latest_first[:LATEST]]
        alike = [game for game in games if game and game.spec.fits(spec)]
        return [game for game in alike if _agree(game.position.moves, moves)]

    def _options(self, asked: dict[str, str], last: Document, is_live: bool) -> GameOptions:
        options = self._usual.like(last)
        if last.spec.is_duel and last.unrated_reason == UNKNOWN:
            # Its record settled who sat where, and that is no choice for the next game.
            options = options.with_seats(self._usual.seats_against(last.spec.opponent))
        if is_live:  # Every frame must come to the same board, whatever its player chose before.
            if asked.get("start") == QUICK:
                raise ValueError(
                    "start cannot be quick with a remote seat: send a record with drawn="
                )
            if not last.spec.is_remote:
                options = options.with_size(size_named(DEFAULTS["size"]))
            if not last.spec.is_remote or options.start == QUICK:
                options = options.with_start(EMPTY, 0, 0)
            options = options.without_head_start()
        if "size" in asked:
            options = options.with_size(size_named(asked["size"]))
        start = asked.get("start", options.start)
        return options.with_start(start, options.head_start, options.helped)

    def _usual_seats(
        self, options: GameOptions, asked: dict[str, str], players: int
    ) -> tuple[Seat, ...]:
        """The last game's seats, as `opponent`, `first` and the number of players change them."""
        seats = options.seats
        is_duel = len(seats) == 2 and any(seat.is_computer for seat in seats)
        if players == len(seats) and "opponent" not in asked and not (is_duel and "first" in asked):
            return seats
        opponent = asked.get("opponent", opponent_among([seat.kind for seat in seats]))
        order = seats if is_duel else self._usual.seats_against(LEVELS[0])
        first = asked.get("first", "computer" if order[0].is_computer else "human")
        return seats_for(opponent, players, first, [seat.name for seat in seats])

    def _seats(
        self, command: "Command", kinds: list[str], players: int, last: Document
    ) -> tuple[Seat, ...]:
        if "names" in command:
            names = [self._fitted(name) for name in _texts(command, "names")]
        else:
            names = last.spec.names if kinds == last.spec.kinds else []
        is_known = all(kind in _KINDS for kind in kinds)
        if len(kinds) != players or len(names) > players or not is_known:
            raise ValueError(
                "seats must have human, remote or a level for each player, and no more names"
            )
        try:
            return seated(kinds, names)
        except Refusal:
            raise ValueError(
                "seats must be 2 to 4, not all levels, and at most classic with more than two"
            ) from None

    def _fitted(self, name: str) -> str:
        """A site's user names are not ours to refuse, so one that does not fit is cut to size."""
        words = " ".join(name[:100].replace(",", " ").split())
        return read_name("".join(self._platform.characters(words)[:MOST_IN_NAME]), self._platform)

    def _going_on(self, spec: Spec, moves: tuple[int, ...]) -> Document:
        """After a reload the game is a stored one. The host has the last word on its lines."""
        new_id = self._maker.randomness.new_id()
        copies = [game for game in self.copies_of(spec, moves) if _can_resume(game, moves)]
        if not copies:
            return Document(
                spec, moves, id=_HOSTED + new_id, unrated_reason=UNKNOWN if moves else ""
            )
        game = copies[0]
        if spec.is_remote:
            # Another frame may be at a table that began alike, and must not follow this one.
            game = self._library.move(game.id, game.with_fields(id=f"{game.family}-{new_id[:6]}"))
        known = game.position.moves
        self._library.change(game.id, TakeBackLines(moves))
        if len(moves) > len(known):
            self._library.change(game.id, DrawLines(known, *moves[len(known) :]))
            self._library.change(game.id, MarkUnrated(UNKNOWN))
        return self._library.find(game.id) or game


def _agree(one: tuple[int, ...], other: tuple[int, ...]) -> bool:
    """Whether two games have the same lines, as far as both go."""
    return begins_with(one, other) or begins_with(other, one)


def _can_resume(game: Document, moves: tuple[int, ...]) -> bool:
    """The game may have more lines than the host, but only this side's can have been lost."""
    unheard = game.position.moves[len(moves) :]
    if game.resigned is not None or (unheard and (game.outcome() or not game.spec.is_remote)):
        return False
    drawers = [game.position.line_owners[line] or 0 for line in unheard]
    return not any(game.spec.seats[player].is_remote for player in drawers)


def _texts(command: "Command", name: str) -> list[str]:
    value = command.get(name, [])
    if not isinstance(value, list) or any(not isinstance(each, str) for each in value):
        raise ValueError(name + " must be a list of texts")
    has_too_few = name == "seats" and name in command and len(value) < 2
    if has_too_few or len(value) > MOST_PLAYERS:
        raise ValueError(f"{name} must be for 2 to {MOST_PLAYERS} players")
    return value


def _first(first: object, seats: tuple[Seat, ...]) -> int:
    """The player who starts, given by number or as the first seat of a kind."""
    kinds = ["computer" if seat.is_computer else seat.kind for seat in seats]
    if first in kinds:
        return kinds.index(str(first))
    if type(first) is not int or not 0 <= first < len(seats):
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
