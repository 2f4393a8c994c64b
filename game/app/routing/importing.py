"""From a link or a paste to the document that it opens, merged with the player's own copy."""

from game.app.alert import Alert
from game.app.current.limits import HostLimits
from game.app.current.randomness import Randomness
from game.app.documents import codec
from game.app.documents.annotating import AddVariation
from game.app.documents.document import LINKED, Document
from game.app.documents.ids import id_from, read_id
from game.app.documents.merging import lines_in_common
from game.app.documents.names import read_names
from game.app.documents.operations import DrawLines, MarkSent, Operation, RecordResignation
from game.app.documents.outcome import Ending
from game.app.documents.seats import BY_LINK, FRIEND, HUMAN, REMOTE, kinds_against, seated
from game.app.documents.spec import Spec
from game.app.documents.tree import begins_with, find
from game.app.routing.address import Address
from game.app.routing.route import PLAY
from game.app.storage.index import opponents_of
from game.app.storage.library import Library
from game.app.storage.preferences import Preferences
from game.app.storage.store import name_in, rows_in
from game.paste.links import links_in
from game.rules.notation import named_lines, write_record
from game.rules.position import Position
from game.rules.record import MAX_BYTES, games_in
from game.text import records as say
from game.text import setups
from game.text.message import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform

MOST_CANDIDATES = 30  # A link with no id is looked for among so many of a friend's latest games.
_STUDY_KEYS = ("vary", "notes", "title")


def mended(address: str) -> str:
    """The address with its # unescaped, and with nothing glued to its end."""
    links = links_in(_as_link(address)) if len(address) <= MAX_BYTES else []
    if links and links[0].record and not links[0].is_cut:
        return links[0].address()
    return address


def position_in(address: str) -> Position:
    """The position after an address's record. Raises Refusal."""
    position, _ = games_in(_as_link(address))[0]
    return position


def _as_link(address: str) -> str:
    return "/" + address.replace(" ", "%20")


class LinkImporter:
    def __init__(
        self,
        platform: "Platform",
        library: Library,
        preferences: Preferences,
        limits: HostLimits,
        randomness: Randomness,
        alert: Alert,
    ) -> None:
        self._platform = platform
        self._library = library
        self._preferences = preferences
        self._limits = limits
        self._randomness = randomness
        self._alert = alert

    def import_link(self, position: Position, address: Address, is_study: bool) -> Document:
        """The library's document for a link, with whatever the link adds. Raises Refusal."""
        spec = self._spec_of(position, address)
        try:
            if is_study:
                copy = self._study_in(position, address, spec)
            else:
                copy = _game_in(position, address, spec)
        except ValueError:
            raise Refusal(say.BAD_FIELDS()) from None
        own = self._library.find(copy.id) if address.view != PLAY else None
        if own and own.spec.setup.key() == spec.setup.key():
            if is_study:
                return self._library.change(own.id, AddVariation(position.moves)) or own
            if find(own.root, position.moves):
                return own
        if copy.spec.is_by_link:
            return self._import_move(copy)
        return self._import_position(copy)

    def _study_in(self, position: Position, address: Address, spec: Spec) -> Document:
        """The link's record is the position on show, so the main line may be given apart."""
        main = address.fields.get("main", "")
        moves = named_lines(position.board, main.strip("-")) if main else position.moves
        identity = read_id(address.fields["id"]) if "id" in address.fields else ""
        study = Document(spec.among_friends(), moves, id=identity, is_study=True)
        texts = {key: address.fields[key] for key in _STUDY_KEYS if key in address.fields}
        study = codec.read_tree(study, texts, self._platform)
        return AddVariation(position.moves).apply(study, 0)

    def _import_move(self, copy: Document) -> Document:
        """A link from a friend who plays by link."""
        library = self._library
        is_matched_by_lines = not copy.id and bool(copy.record.moves)
        if not copy.id:
            identity = copy.spec.agreed_id() if copy.record.moves else self._randomness.new_id()
            copy = copy.with_fields(id=identity)
        if copy.last_ending:
            self._finish_last_game(copy.last_ending, copy)
        if is_matched_by_lines:
            known = self._games_between(copy)
        else:
            family = library.family(copy.family)
            known = [each for each in family if each.spec.fits(copy.spec)]
            if not known and (own := _sender_of(copy, family)):
                self._alert.show(say.YOUR_OWN())
                return own
        if known:  # Only the one who was invited has a game that came in a link.
            copy = copy.with_fields(unrated_reason=known[0].unrated_reason)
        known_ids = [each.id for each in known]
        game = library.merge(copy, known_ids if is_matched_by_lines else [])
        common = max(
            [0] + [lines_in_common(each.record.moves, copy.record.moves) for each in known]
        )
        is_kept_apart = known and game.is_stored() and game.id not in known_ids
        if not game.is_level_with(copy):
            self._alert.show(say.MOVED_ON())
        elif is_kept_apart and (common or not is_matched_by_lines):
            self._alert.show(say.PARTED_AT(number=common + 1))
        library.make_last(game)
        return game

    def _games_between(self, copy: Document) -> list[Document]:
        """The latest stored games with the same players, by name."""
        cell = f"\t{opponents_of(copy)}\t"
        rows = [row for row in rows_in(self._library.index()) if cell in row]
        games = [self._library.read(name_in(row)) for row in rows[:MOST_CANDIDATES]]
        alike = [game for game in games if game and game.spec.fits(copy.spec)]
        return [game for game in alike if game.spec.names == copy.spec.names]

    def _finish_last_game(self, ending: Ending, rematch: Document) -> None:
        """The friend has gone on to a rematch, so the last game's end comes with that."""
        for game in self._library.family(ending.game_id):
            if game.spec.fits(Spec(game.spec.setup, rematch.spec.seats)):
                self._library.change(game.id, _FinishBeforeRematch(ending, rematch.family))

    def _import_position(self, copy: Document) -> Document:
        """Any other link. With no id it is a position to play from, and always opens as it is."""
        library = self._library
        has_id = bool(copy.id)
        if not has_id:
            copy = copy.with_fields(id=_id_of_content(copy))
        if not copy.is_worth_keeping():
            if not has_id:
                return library.add_draft(copy.with_fields(id=self._randomness.new_id()))
            if not library.knows(copy.id):
                return library.add_draft(copy)
        if has_id:
            return library.merge(copy)
        for stored in library.family(copy.id):
            if stored.is_study:  # It opens with whatever its reader has changed since.
                return library.change(stored.id, AddVariation(copy.position.moves)) or stored
            if stored.is_level_with(copy):
                return stored
        return library.keep_apart(copy)

    def _spec_of(self, position: Position, address: Address) -> Spec:
        """Raises Refusal."""
        players = position.setup.players
        seat = address.seat
        misfit = Refusal(setups.BAD_SEATS(players=players))
        if seat is not None and seat >= players:
            raise misfit
        kinds = address.seats or self._implied_kinds(position, address)
        if len(kinds) != players or REMOTE in kinds:
            raise misfit
        if seat is not None:
            if kinds[seat] != HUMAN:
                raise misfit
            kinds = [BY_LINK if kind == HUMAN else kind for kind in kinds]
            kinds[seat] = HUMAN
        names = read_names(address.settings.get("names", ""), self._platform)
        spec = Spec(position.setup, seated(kinds, names))
        if not self._limits.allows(spec):
            raise Refusal(setups.TWO_IN_FRAME())
        return spec

    def _implied_kinds(self, position: Position, address: Address) -> list[str]:
        """Unless the link says otherwise, the opponent is the usual one and a human is to move."""
        players = position.setup.players
        is_to_play_on = address.view == PLAY and players == 2 and not position.is_over()
        has_usual_opponent = is_to_play_on and address.seat is None
        opponent = self._preferences["opponent"] if has_usual_opponent else FRIEND
        if address.seat is not None:
            human = address.seat
        elif position.is_over():  # Nobody is to move, and no guess may call the wrong side "you".
            human = 1 if address.settings.get("first") == "computer" else 0
        else:
            human = position.turn
        return kinds_against(address.settings.get("opponent", opponent), human, players)


class _FinishBeforeRematch(Operation):
    """End a game as a rematch's link says that it ended, if that leads to this very rematch."""

    def __init__(self, ending: Ending, rematch_id: str) -> None:
        self.ending = ending
        self.rematch_id = rematch_id

    def apply(self, document: Document, now: int) -> Document:
        game = document
        for line in self.ending.lines:
            if game.position.is_open(line):
                game = DrawLines(game.position.moves, line).apply(game, now)
        if self.ending.outcome.resigned is not None:
            game = RecordResignation(self.ending.outcome.resigned).apply(game, now)
        if game is document or game.rematch_id() != self.rematch_id:
            return document
        return MarkSent(game).apply(game, now)


def _game_in(position: Position, address: Address, spec: Spec) -> Document:
    """Raises ValueError."""
    fields = codec.read_fields(address.fields, spec, codec.SHARED_FIELDS)
    if position.is_over():
        fields.pop("resigned", None)
    game = Document(spec, position.moves, unrated_reason=LINKED, **fields)
    return game.with_fields(sent=game.steps())


def _sender_of(link: Document, family: list[Document]) -> Document | None:
    """The player's own game, if this is a link that they sent from it."""
    moves = link.record.moves
    for own in family:
        has_same_players = own.spec.among_friends().fits(link.spec.among_friends())
        if has_same_players and begins_with(own.position.moves, moves):
            return own
    return None


def _id_of_content(copy: Document) -> str:
    """The same link gives the same id, however often it is opened."""
    tree = codec.write_tree(copy)
    facts = [write_record(copy.record), str(copy.is_study)] + copy.spec.kinds + copy.spec.names
    return id_from(*(facts + [tree["vary"], tree["notes"], copy.title]))
