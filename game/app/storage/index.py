"""A document's row in the index of My games, by which the list is sorted and narrowed.

A row has the document's standing and its age, then its opponents, then its id, with tabs between.
"""

from game.app.documents.document import Document
from game.app.documents.seats import FRIEND, Seat

# The standings sort in the order of the list.
YOUR_MOVE, UNFINISHED, WAITING, DONE = "0123"
STUDY = "study"  # It stands in the place of a study's opponents.
NAMED = "="  # It comes before an opponent's name, so that no name is taken for a level.
_FAR_FUTURE = 10**14 - 1  # The time that is left until then sorts the latest first.


def index_row(document: Document) -> str:
    """The row without its id, which storage adds from the entry's name."""
    return f"{standing_of(document)}{_FAR_FUTURE - document.changed_at}\t{opponents_of(document)}"


def standing_of(document: Document) -> str:
    if document.has_unsent():
        return YOUR_MOVE
    if document.is_study or document.outcome():
        return DONE
    if not document.spec.is_by_link:
        return UNFINISHED
    return WAITING if document.mover().is_by_link else YOUR_MOVE


def opponents_of(document: Document) -> str:
    """Everyone but you, with commas between."""
    if document.is_study:
        return STUDY
    spec = document.spec
    others = [seat for player, seat in enumerate(spec.seats) if player != spec.you]
    return ",".join(sorted({_opponent_in(seat) for seat in others}))


def _opponent_in(seat: Seat) -> str:
    if seat.name:
        return NAMED + seat.name
    return FRIEND if seat.is_human or seat.is_remote else seat.kind
