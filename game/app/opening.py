"""From a link or a paste to the document that it opens, merged with the player's own copy."""

from game.app.documents import codec
from game.app.documents.copies import lines_in_common
from game.app.documents.document import LINKED, Document, id_from, id_of_table
from game.app.documents.names import read_names
from game.app.documents.seats import BY_LINK, FRIEND, HUMAN, REMOTE, kinds_against, seated
from game.app.documents.series import Ending
from game.app.documents.spec import Spec
from game.app.intents import ANALYSIS, PLAY, REVIEWING, Open
from game.app.outside.address import Address
from game.app.saving.library import opponents_of
from game.app.saving.store import rows_in
from game.app.visit import Visit
from game.paste.links import LENGTH, links_in
from game.rules.notation import named_lines, write_record
from game.rules.position import Position
from game.rules.record import MAX_BYTES, games_in
from game.text import play, setups
from game.text import records as say
from game.text.message import Refusal

MOST_CANDIDATES = 30  # of a friend's latest games, for a link that has no id


def mended(address: str) -> str:
    """With its # unescaped, and nothing glued to its end."""
    links = links_in("/" + address.replace(" ", "%20")) if len(address) <= MAX_BYTES else []
    return links[0].address() if links and links[0].record and not links[0].is_cut else address


def position_in(address: str) -> Position:
    """Raises Refusal."""
    return games_in("/" + address.replace(" ", "%20"))[0][0]


def at_address(address: Address, visit: Visit) -> Open | None:
    """None if it has no game, or a bad one, and then the alert says why."""
    try:
        is_link = address.record or LENGTH in address.fields
        return opened(position_in(address.text), address, visit) if is_link else None
    except Refusal as refusal:
        visit.warn(say.BAD_LINK(), *refusal.messages)
        return None


def opened(position: Position, address: Address, visit: Visit) -> Open:
    """Raises Refusal."""
    view = address.view if address.view in (ANALYSIS, REVIEWING) else PLAY
    spec = _spec_of(position, address, visit)
    if view != PLAY and len(spec.seats) > 2:
        visit.warn(play.REVIEW_FOR_TWO())
        view = PLAY
    game = Document("", spec.among_friends() if view == ANALYSIS else spec, view == ANALYSIS)
    try:
        identity = codec.read_id(address.fields["id"]) if "id" in address.fields else ""
        main = address.fields.get("main", "") if game.is_study else ""
        game.play(*(named_lines(position.board, main.strip("-")) if main else position.moves))
        if game.is_study:
            codec.read_tree(game, address.fields, visit.platform)
            game.edits = int("notes" in address.fields)
        else:
            game.excuse = LINKED
            codec.read_shared(game, address.fields)
    except ValueError:
        raise Refusal(say.BAD_FIELDS()) from None
    game.sent = game.steps()
    own = visit.library.find(identity) if view != PLAY else None
    if own and own.spec.setup.key() == spec.setup.key() and _may_show(own, position, view):
        game = own
    elif game.spec.is_by_link:
        game = _by_link(game, identity, visit)
    else:
        game = _passed_on(game, identity, visit)
    at = address.fields.get("at", "")[:3]
    if view == REVIEWING:
        return Open(
            view, game, position.moves[: int(at)] if at and not at.strip("0123456789") else None
        )
    return Open(view, game, position.moves)


def _may_show(own: Document, position: Position, view: str) -> bool:
    return view == ANALYSIS or own.tree.find(position.moves) is not None


def _by_link(game: Document, identity: str, visit: Visit) -> Document:
    library, spec = visit.library, game.spec
    game.id = identity or (id_of_table(spec) if game.record.moves else visit.new_id())
    if game.series.last:
        _finish(game.series.last, game, visit)
    family = library.family(game.family)
    known = [each for each in family if each.spec.fits(spec)]
    if not identity and game.record.moves:  # then only its players and its lines tell the game
        opponents = opponents_of(game)
        rows = rows_in(library.index())
        ids = [row.rpartition("\t")[2] for row in rows if f"\t{opponents}\t" in row]
        found = [library.find(each) for each in ids[:MOST_CANDIDATES]]
        known = [each for each in found if each and each.spec.fits(spec)]
        known = [each for each in known if each.spec.names == spec.names]
    elif not known and (own := _sender_of(game, family)):
        visit.warn(say.YOUR_OWN())
        return own
    if known:
        game.excuse = known[0].excuse  # it tells who was invited
    lead = library.take(game, [each.id for each in known if each.id == game.id or not identity])
    shared = max([0] + [lines_in_common(each, game) for each in known])
    if not lead.is_level_with(game):
        visit.warn(say.MOVED_ON())
    elif known and lead.id not in [each.id for each in known] and (identity or shared):
        visit.warn(say.PARTED_AT(number=shared + 1))
    library.make_last(lead)
    return lead


def _sender_of(link: Document, family: list[Document]) -> Document | None:
    """The player's own game, if this is a link that they sent from it."""
    moves, spec = link.record.moves, link.spec.among_friends()
    for own in family:
        if own.spec.among_friends().fits(spec) and own.position.moves[: len(moves)] == moves:
            return own
    return None


def _finish(ending: Ending, rematch: Document, visit: Visit) -> None:
    """The friend went on to a rematch, so the last game's end comes with that."""
    for game in visit.library.family(ending.game):
        seats = Spec(game.spec.setup, rematch.spec.seats)
        if game.outcome() or not game.spec.fits(seats):
            continue
        for line in ending.lines:
            if game.position.is_open(line):
                game.play(line)
        if ending.outcome.resigned is not None:
            game.resign(ending.outcome.resigned)
        if game.rematch_id() == rematch.family:
            game.sent = game.steps()
            visit.library.save(game)


def _passed_on(game: Document, identity: str, visit: Visit) -> Document:
    """With no id it is a position to play from, and opens as it is, however often."""
    library, spec = visit.library, game.spec
    facts = [write_record(game.record), str(game.is_study)] + spec.kinds + spec.names
    fields = codec.fields_of(game)
    game.id = identity or id_from(*(facts + [fields["vary"], fields["notes"], game.title]))
    if game.is_study and not identity and (stored := library.find(game.id)):
        return stored  # with whatever its reader has changed since
    if identity or game.is_study:
        return library.take(game) if game.is_worth_keeping() or library.find(game.id) else game
    if not game.is_worth_keeping():
        game.id = visit.new_id()
        return game
    untouched = [each for each in library.family(game.id) if each.is_level_with(game)]
    return untouched[0] if untouched else library.keep_apart(game)


def _spec_of(position: Position, address: Address, visit: Visit) -> Spec:
    players, seat = position.setup.players, address.seat
    misfit = Refusal(setups.BAD_SEATS(players=players))
    if seat is not None and seat >= players:
        raise misfit
    kinds = address.seats or _kinds(position, address, visit)
    if len(kinds) != players or REMOTE in kinds or (seat is not None and kinds[seat] != HUMAN):
        raise misfit
    if seat is not None:
        kinds = [BY_LINK if kind == HUMAN and at != seat else kind for at, kind in enumerate(kinds)]
    names = read_names(address.choices.get("names", ""), visit.platform)
    spec = Spec(position.setup, seated(kinds, names))
    if not visit.allows(spec):
        raise Refusal(setups.TWO_IN_FRAME())
    return spec


def _kinds(position: Position, address: Address, visit: Visit) -> list[str]:
    """What the link does not say: the opponent is the usual one, and a human is to move."""
    players, choices = position.setup.players, address.choices
    opponent, human = visit.preferences["opponent"], position.turn
    if position.is_over():  # nobody is to move, and no guess may call the wrong side "you"
        human = int(choices.get("first") == "computer")
    if position.is_over() or players > 2 or address.seat is not None or address.view != PLAY:
        opponent = FRIEND
    human = human if address.seat is None else address.seat
    return kinds_against(choices.get("opponent", opponent), human, players)
