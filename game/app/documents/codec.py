"""A document as text, and back: its record, and then fields as in an address.

    3,b1d1&names=Ann%2CBo&kinds=human-link&sent=1&id=0123456789

Storage and files hold all of it. A link holds the record and the `SHARED` fields.
"""

from game.app.documents.document import Document
from game.app.documents.names import read_names, read_words, written_names
from game.app.documents.outcome import Outcome
from game.app.documents.seats import seated
from game.app.documents.series import Ending, Series
from game.app.documents.spec import Spec
from game.app.documents.tree import MARKS, Node
from game.rules.notation import line_names, named_lines, read_written, write_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform

# The id comes last, so that whatever is glued to the end of a link spoils no name.
SHARED = ("names", "wins", "last", "resigned", "id")
TREE = ("main", "vary", "notes", "title")  # what a study's link has too. Its record is on show
_OWN = (
    "kinds",
    "study",
    "vary",
    "notes",
    "noted",
    "at",
    "sent",
    "assisted",
    "excuse",
    "title",
    "titled",
    "changed",
)
MOST_IN_TITLE, MOST_IN_COMMENT = 60, 500
_MOST_DIGITS = 15
_ID_CHARACTERS = "0123456789abcdefghijklmnopqrstuvwxyz-"
_MOST_IN_ID = 24


def write(document: Document, platform: "Platform") -> str:
    return joined(write_record(document.record), fields_of(document), _OWN + SHARED, platform)


def read(text: str, platform: "Platform") -> Document:
    """Raises ValueError."""
    record, _, query = text.partition("&")
    fields, (setup, moves) = dict(platform.read_query(query)), read_written(record)
    names = read_names(fields.get("names", ""), platform)
    seats = seated(fields.get("kinds", "").split("-"), names)
    if len(seats) != setup.players:
        raise ValueError("the seats do not fit")
    document = Document(read_id(fields.get("id", "")), Spec(setup, seats), "study" in fields)
    document.play(*moves)
    read_tree(document, fields, platform)
    nodes = document.tree.nodes
    for pair in fields.get("noted", "").split():
        number, _, time = pair.partition(".")
        nodes[_below(len(nodes), number)].noted = _whole(time)
    if "at" in fields:
        limit = len(nodes) if document.is_study else len(moves)
        document.node = nodes[_below(limit, fields["at"])]
    document.sent = _below(len(moves) + 2, fields.get("sent", "0"))
    document.is_assisted, document.excuse = "assisted" in fields, fields.get("excuse", "")
    document.titled = _whole(fields.get("titled", "0"))
    document.changed = _whole(fields.get("changed", "0"))
    read_shared(document, fields)
    return document


def joined(
    record: str, fields: dict[str, str], names: tuple[str, ...], platform: "Platform"
) -> str:
    """With those of the named fields that say anything."""
    pairs = [(name, fields[name]) for name in names if fields.get(name)]
    # Two dots in a row would be taken for the mark of a link that was cut short.
    return record + "&" + platform.write_query(pairs).replace("..", ".%2E") if pairs else record


def fields_of(document: Document) -> dict[str, str]:
    spec, series, (branches, numbers) = document.spec, document.series, _branches(document)
    noted = [
        (numbers[node.number], node) for node in document.tree.nodes if node.mark or node.comment
    ]
    notes = sorted([f"{number}.{MARKS.index(node.mark)}.{node.comment}" for number, node in noted])
    return {
        "id": document.id,
        "names": written_names(spec.names),
        "kinds": "-".join(spec.kinds),
        "wins": _dashed(series.wins) if any(series.wins) else "",
        "last": _written_ending(series.last, spec) if series.last else "",
        "resigned": "" if document.resigned is None else str(document.resigned),
        "study": "1" * document.is_study,
        "vary": " ".join(branches),
        "notes": "\n".join(notes),
        "noted": " ".join(
            [f"{numbers[n.number]}.{n.noted}" for n in document.tree.nodes if n.noted]
        ),
        "at": "" if document.node is document.end else str(numbers[document.node.number]),
        "sent": str(min(document.sent, document.steps()) or ""),
        "assisted": "1" * document.is_assisted,
        "excuse": document.excuse,
        "title": document.title,
        "titled": str(document.titled or ""),
        "changed": str(document.changed or ""),
    }


def read_tree(document: Document, fields: dict[str, str], platform: "Platform") -> None:
    """The variations, the notes and the title, for a document that has its record.

    Raises ValueError.
    """
    nodes, board = document.tree.nodes, document.spec.setup.board  # made in the order numbered
    for branch in fields.get("vary", "").split():
        number, _, lines = branch.partition(".")
        document.vary(nodes[_below(len(nodes), number)], *named_lines(board, lines))
    for note in fields["notes"].split("\n") if "notes" in fields else ():
        number, mark, comment = note.split(".", 2)
        node = nodes[_below(len(nodes), number)]
        node.mark, node.comment = MARKS[_below(len(MARKS), mark)], comment[:MOST_IN_COMMENT]
    document.title = read_words(fields.get("title", ""), platform, MOST_IN_TITLE)


def read_shared(document: Document, fields: dict[str, str]) -> None:
    """The series and any resignation. Raises ValueError."""
    spec = document.spec
    wins = _counts(fields["wins"], spec) if "wins" in fields else document.series.wins
    document.series = Series(wins, _read_ending(fields["last"], spec) if "last" in fields else None)
    if "resigned" in fields and not document.outcome():
        document.resign(_below(2 if len(spec.seats) == 2 else 0, fields["resigned"]))


def read_id(text: str) -> str:
    """Raises ValueError."""
    if not 0 < len(text) <= _MOST_IN_ID or text.strip(_ID_CHARACTERS) or text[0] == "-":
        raise ValueError("not an id")
    return text


def _branches(document: Document) -> tuple[list[str], dict[int, int]]:
    """Each as the number of the node that it leaves, and its lines. Also each node's number.

    The record's nodes are numbered first, and then each branch's, in the order written.
    """
    order: list[Node] = [document.tree.root]
    while order[-1] is not document.end:
        order.append(order[-1].children[0])
    numbers, branches = {node.number: at for at, node in enumerate(order)}, []
    for node in order if len(order) < len(document.tree.nodes) else ():  # `order` grows meanwhile
        for child in [each for each in node.children if each.number not in numbers]:
            last = child.last()
            lines = last.position.moves[len(node.position.moves) :]
            branches.append(f"{numbers[node.number]}.{line_names(node.position.board, lines)}")
            for step in range(len(lines)):
                order.append(order[-1].children[0] if step else child)
                numbers[order[-1].number] = len(order) - 1
    return branches, numbers


def _written_ending(ending: Ending, spec: Spec) -> str:
    outcome = ending.outcome
    resigned = "" if outcome.resigned is None else str(outcome.resigned)
    lines = line_names(spec.setup.board, ending.lines)
    return ".".join([ending.game, _dashed(outcome.score), resigned, lines])


def _read_ending(text: str, spec: Spec) -> Ending:
    game, score, resigned, lines = text.split(".")
    outcome = Outcome(_counts(score, spec), _below(len(spec.seats), resigned) if resigned else None)
    return Ending(read_id(game), outcome, named_lines(spec.setup.board, lines))


def _dashed(counts: tuple[int, ...]) -> str:
    return "-".join([str(count) for count in counts])


def _counts(text: str, spec: Spec) -> tuple[int, ...]:
    counts = tuple([_whole(count) for count in text.split("-")])
    if len(counts) != len(spec.seats):
        raise ValueError("not one count for each seat")
    return counts


def _below(limit: int, text: str) -> int:
    if (number := _whole(text)) >= limit:
        raise ValueError("too large")
    return number


def _whole(text: str) -> int:
    if not 0 < len(text) <= _MOST_DIGITS or text.strip("0123456789"):
        raise ValueError("not a whole number")
    return int(text)
