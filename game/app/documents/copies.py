"""Two copies of one document: from two tabs, a link, a file or an old format."""

from game.app.documents.document import LINKED, Document


def leader(one: Document, other: Document) -> Document | None:
    """The copy whose play has all of the other's, if there is one."""
    if one.is_study != other.is_study or not one.spec.fits(other.spec):
        return None
    newer, older = (other, one) if other.changed > one.changed else (one, other)
    if one.is_study or _has_all(newer, older):
        return newer
    if _has_all(older, newer):
        return older
    # The newer one may have undone some of the older's unsent lines, and gone another way.
    could_undo = older.changed and not older.outcome() and older.sent <= lines_in_common(one, other)
    return newer if could_undo and newer.tree.find(older.record.moves) else None


def absorb(lead: Document, other: Document) -> None:
    """The leader gains whatever else only the other copy has."""
    for node in other.tree.nodes:
        if node.mark or node.comment or node.noted or not node.children:
            own = lead.vary(lead.tree.root, *node.position.moves)
            is_blank = not (own.mark or own.comment or own.noted)
            if node.noted > own.noted or (is_blank and (node.mark or node.comment)):
                own.mark, own.comment, own.noted = node.mark, node.comment, node.noted
                lead.edits += 1
    if other.titled > lead.titled:
        lead.title, lead.titled = other.title, other.titled
    lead.spec = lead.spec.named(other.spec.names)
    lead.is_assisted = lead.is_assisted or other.is_assisted
    if other.excuse != LINKED:  # a link that adds no line to a game makes it no less fair
        lead.discount(other.excuse)
    if not (any(lead.series.wins) or lead.series.last):
        lead.series = other.series
    lead.changed = max(lead.changed, other.changed)


def lines_in_common(one: Document, other: Document) -> int:
    count = 0
    for mine, theirs in zip(one.record.moves, other.record.moves):
        if mine != theirs:
            break
        count += 1
    return count


def _has_all(one: Document, other: Document) -> bool:
    mine, theirs = one.record.moves, other.record.moves
    # Names are only ever added, so one that a longer game lacks is another friend's.
    if mine != theirs and one.spec.named(other.spec.names).names != one.spec.names:
        return False
    if other.resigned is not None:
        return (one.resigned, mine) == (other.resigned, theirs)
    return mine[: len(theirs)] == theirs
