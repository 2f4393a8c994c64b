"""Documents as links. A link's seats and names travel with it."""

from game.app.documents import codec
from game.app.documents.document import Document
from game.app.documents.seats import FRIEND
from game.app.intents import REVIEWING
from game.rules.notation import line_names, write_record
from game.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform


class Place:
    """The parts of an address that say what is on show.

    `length` is that of the fragment, unescaped.
    """

    def __init__(self, parts: list[str], fragment: str = "", length: int = 0) -> None:
        self.parts = parts
        self.fragment = fragment
        self.length = length

    def address(self, others: list[str]) -> str:
        query = "&".join(others + self.parts)
        return "?" * bool(query) + query + "#" * bool(self.fragment) + self.fragment

    def link(self) -> str:
        """For the post. It says how long it is, so that no part of it can pass for the whole."""
        return self.address([f"len={self.length}"] if self.length else [])


def place_of(
    document: Document,
    position: Position,
    seat: int | None,
    identity: str,
    platform: "Platform",
    has_tree: bool = False,
) -> Place:
    """For whoever has `seat`. It names the opponent, so that no preference can."""
    spec, fields = document.spec, codec.fields_of(document)
    parts = ["opponent=" + spec.opponent]
    if len(spec.seats) > 2 and spec.opponent != FRIEND:
        parts.append("seats=" + "-".join(spec.levels))
    if seat is not None:
        parts.append(f"seat={seat}")
    fields["id"] = identity
    if not spec.is_by_link:
        fields["wins"] = ""
    if seat in position.line_owners:  # they have seen how the last game ended
        fields["last"] = ""
    if position is not document.position:
        fields["resigned"] = ""
    record, names = write_record(position), (codec.TREE if has_tree else ()) + codec.SHARED
    is_all = position is document.record and not fields["vary"]
    main = line_names(position.board, document.record.moves) or "-"
    fields["main"] = main if has_tree and not is_all else ""
    length = len(record) + sum([len(f"&{name}={fields[name]}") for name in names if fields[name]])
    return Place(parts, codec.joined(record, fields, names, platform), length)


def view_of(
    view: str, document: Document, position: Position, is_own: bool, platform: "Platform"
) -> Place:
    """The page's own address has the id, which finds the document. A link has the tree instead."""
    seat = document.spec.you if view == REVIEWING and not document.spec.is_by_link else None
    has_tree = view != REVIEWING and not is_own
    place = place_of(document, position, seat, document.id if is_own else "", platform, has_tree)
    place.parts = (place.parts if view == REVIEWING else ["opponent=" + FRIEND]) + ["view=" + view]
    return place
