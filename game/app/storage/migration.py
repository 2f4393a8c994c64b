"""Format 1 had one kept `game`, and in each tab's own storage that tab's games, as `tab`.

They become documents. A tab that still runs such a release may write them again, and then they
are merged again. Every other entry of format 1, and all of format 2, is read as it is.
"""

from game.app.documents.document import UNKNOWN, Document
from game.app.documents.ids import id_from, read_id
from game.app.documents.names import read_name
from game.app.documents.seats import kinds_against, seated
from game.app.documents.spec import Spec
from game.app.storage.library import Library
from game.app.storage.store import Store, texts_in
from game.app.storage.tab_memory import TabMemory
from game.rules.board import Board
from game.rules.setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform


def migrate(store: Store, tab_store: Store, library: Library, platform: "Platform") -> bool:
    """Moves the games of format 1 to the library. Returns False if the kept one is damaged."""
    kept = store.load("game")
    tab = tab_store.load("tab")
    replaced = tab.get("replaced")
    replaced_id = ""
    for fields in replaced if isinstance(replaced, list) else []:
        replaced_id = _take_in(fields, library, platform)
    own_id = _take_in(tab.get("game"), library, platform)
    kept_id = _take_in(kept, library, platform)
    if tab:
        TabMemory(str(tab.get("address")), own_id, replaced_id, {}).save(tab_store)
    # Where storage is full, the old entries stay for the next visit.
    if not library.has_unsaved():
        tab_store.remove("tab")
        store.remove("game")
    return bool(kept_id or not kept)


def _take_in(fields: object, library: Library, platform: "Platform") -> str:
    """Returns the game's id, or nothing if it is damaged."""
    if not isinstance(fields, dict):
        return ""
    try:
        game = _read_game(fields, platform)
    except ValueError:
        return ""
    if game.is_worth_keeping() or game.earlier_wins:
        game = library.merge(game)
        library.make_last(game)
    return game.id


def _read_game(fields: dict[str, object], platform: "Platform") -> Document:
    """Raises ValueError. The earliest had only `size`, `moves`, `counts`, `opponent`, `human`."""
    spec = _read_spec(fields, platform)
    moves = _numbers(fields.get("moves"))
    undone = _numbers(fields.get("undone", []))
    wins = _numbers(fields.get("wins", [0, 0]))
    sent = _number(fields.get("sent", 0))
    if len(wins) != len(spec.seats) or min(wins) < 0 or sent < 0:
        raise ValueError("the series or the count of sent lines does not fit")
    excuse = "" if fields.get("counts") is True else str(fields.get("excuse") or UNKNOWN)
    game = Document(
        spec,
        moves + undone,
        id=_read_identity(fields, spec),
        earlier_wins=wins if any(wins) else (),
        sent=sent,
        is_assisted=excuse == "practice",
        unrated_reason="" if excuse in ("practice", "set-up") else excuse,
    )
    return game.with_play(game.root, moves + undone, moves)


def _read_spec(fields: dict[str, object], platform: "Platform") -> Spec:
    rows = _number(fields.get("size"))
    board = Board(rows, _number(fields.get("cols", rows)))
    drawn = _numbers(fields.get("drawn", []))
    score = _numbers(fields.get("score", [0, 0]))
    human = 1 if fields.get("human") == 1 else 0
    kinds = texts_in(fields.get("seats", kinds_against(str(fields.get("opponent")), human)))
    names = [read_name(name, platform) for name in texts_in(fields.get("names"))]
    if len(kinds) != len(score):
        raise ValueError("the seats do not fit the score")
    return Spec(Setup(board, drawn, score, _number(fields.get("turn", 0))), seated(kinds, names))


def _read_identity(fields: dict[str, object], spec: Spec) -> str:
    if spec.is_by_link:
        return spec.agreed_id()
    # Its name is that of its result, so it counts once, whichever release finishes it.
    name = fields.get("name")
    return read_id(str(name)) if name else id_from(spec.setup.board.rows, *spec.kinds)


def _number(value: object) -> int:
    if type(value) is not int:
        raise ValueError("not a whole number")
    return value


def _numbers(values: object) -> tuple[int, ...]:
    if not isinstance(values, list):
        raise ValueError("not a list")
    return tuple([_number(value) for value in values])
