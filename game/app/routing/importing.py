"""From a link or a paste to the document that it opens, merged with the player's own copy."""

from game.app.alert import Alert
from game.app.current.limits import HostLimits
from game.app.current.randomness import Randomness
from game.app.documents import codec
from game.app.documents.annotating import AddVariation
from game.app.documents.document import LINKED, Document
from game.app.documents.ids import id_from, read_id
from game.app.documents.names import read_names
from game.app.documents.seats import BY_LINK, FRIEND, HUMAN, REMOTE, kinds_against, seated
from game.app.documents.spec import Spec
from game.app.documents.tree import find
from game.app.routing.address import Address
from game.app.routing.mailbox import Mailbox
from game.app.routing.route import PLAY, REVIEW
from game.app.routing.routes import STUDY_KEYS
from game.app.storage.library import Library
from game.app.storage.preferences import Preferences
from game.paste.links import links_in
from game.paste.summaries import whole_summaries_in
from game.rules.notation import named_lines, write_record
from game.rules.position import Position
from game.rules.record import MAX_BYTES, games_in
from game.text import records as say
from game.text import setups
from game.text.message import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform


def mended(address: str) -> str:
    """The address with its # unescaped, and with nothing glued to its end."""
    links = links_in(_as_link(address)) if len(address) <= MAX_BYTES else []
    if links and links[0].record and not links[0].is_cut:
        return links[0].address()
    summaries = whole_summaries_in(address) if len(address) <= MAX_BYTES else []
    return summaries[0] if summaries else address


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
        self._mailbox = Mailbox(library, randomness, alert, preferences["name"])

    def import_link(self, position: Position, address: Address, is_study: bool) -> Document:
        """The library's document for a link, with whatever the link adds. Raises Refusal."""
        spec = self._spec_of(position, address)
        if address.view == REVIEW and any(key in address.fields for key in STUDY_KEYS):
            is_study = True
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
            return self._mailbox.receive(copy)
        return self._import_position(copy)

    def _study_in(self, position: Position, address: Address, spec: Spec) -> Document:
        """The link's record is the position on show, so the main line may be given apart."""
        main = address.fields.get("main", "")
        moves = named_lines(position.board, main.strip("-")) if main else position.moves
        identity = read_id(address.fields["id"]) if "id" in address.fields else ""
        study = Document(spec.among_friends(), moves, id=identity, is_study=True)
        texts = {key: address.fields[key] for key in STUDY_KEYS if key in address.fields}
        study = codec.read_tree(study, texts, self._platform)
        return AddVariation(position.moves).apply(study, 0)

    def _import_position(self, copy: Document) -> Document:
        """Any other link. With no id it is a position to play from, and always opens as it is."""
        library = self._library
        has_id = bool(copy.id)
        if not has_id:
            copy = copy.with_fields(id=id_of_content(copy))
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


def _game_in(position: Position, address: Address, spec: Spec) -> Document:
    """Raises ValueError."""
    spec = codec.with_tokens(spec, address.fields)
    fields = codec.read_fields(address.fields, spec, codec.SHARED_FIELDS)
    if position.is_over():
        fields.pop("resigned", None)
    game = Document(spec, position.moves, unrated_reason=LINKED, **fields)
    return game.with_fields(sent=game.steps())


def id_of_content(copy: Document) -> str:
    """The same link gives the same id, however often it is opened."""
    tree = codec.write_tree(copy)
    facts = [write_record(copy.record), str(copy.is_study)] + copy.spec.kinds + copy.spec.names
    facts += [tree["vary"], tree["notes"], copy.title]
    return id_from(*(facts + [fact for fact in (tree["paint"], copy.tags) if fact]))
