"""Format 1 had one kept `game`, and in each tab's own storage its games, as `tab`.

They become documents. A tab that still runs such a release may write them again, and then they
are merged again. Its other entries are still current.
"""

from game.app.documents.codec import read_id
from game.app.documents.document import UNKNOWN, Document, id_from, id_of_table
from game.app.documents.names import read_name
from game.app.documents.seats import kinds_against, seated
from game.app.documents.series import Series
from game.app.documents.spec import Spec
from game.app.saving.library import DOCUMENT, Library
from game.app.saving.memory import Memory
from game.app.saving.store import Store, texts_in
from game.rules.board import Board
from game.rules.setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform


def migrate(store: Store, library: Library, platform: "Platform") -> bool:
    """Whether the kept game, if there was one, could be read."""
    tab_store = Store(platform.tab_storage)
    kept, tab = store.load("game"), tab_store.load("tab")
    replaced = tab.get("replaced")
    stored = (replaced if isinstance(replaced, list) else []) + [tab.get("game"), kept]
    ids = []
    for fields in stored:
        game = _game_from(fields, platform)
        if game and (game.is_worth_keeping() or any(game.series.wins)):
            game = library.take(game)
            library.make_last(game)
        ids.append(game.id if game else "")
    # Where storage is full they stay, for the next visit.
    is_safe = not any(DOCUMENT + identity in store.unsaved for identity in ids)
    if tab:
        aside = ids[-3] if len(ids) > 2 else ""
        Memory(str(tab.get("address")), ids[-2], aside, {}).save(platform)
    if tab and is_safe:
        tab_store.remove("tab")
    if kept and is_safe:
        store.remove("game")
    return bool(ids[-1] or not kept)


def _game_from(fields: object, platform: "Platform") -> Document | None:
    """None if it is damaged. At first only `size`, `moves`, `counts`, `opponent` and `human`."""
    if not isinstance(fields, dict):
        return None
    try:
        rows = fields.get("size")
        rows, cols, turn, sent = _whole(
            [rows, fields.get("cols", rows), fields.get("turn", 0), fields.get("sent", 0)]
        )
        drawn, score = _whole(fields.get("drawn", [])), _whole(fields.get("score", [0, 0]))
        moves, undone = _whole(fields.get("moves")), _whole(fields.get("undone", []))
        simple = kinds_against(str(fields.get("opponent")), int(fields.get("human") == 1))
        names = [read_name(name, platform) for name in texts_in(fields.get("names"))]
        seats = seated(texts_in(fields.get("seats", simple)), names)
        wins = _whole(fields.get("wins", [0, 0]))
        if not len(seats) == len(score) == len(wins) or min(wins + (sent,)) < 0:
            return None
        spec, name = Spec(Setup(Board(rows, cols), drawn, score, turn), seats), fields.get("name")
        # Its name is that of its result, so it counts once whichever release finishes it.
        identity = read_id(str(name)) if name else id_from(rows, *spec.kinds)
        game = Document(id_of_table(spec) if spec.is_by_link else identity, spec)
        game.play(*(moves + undone))
    except ValueError:
        return None
    game.seek(len(moves))
    game.series, game.sent = Series(wins), sent
    excuse = "" if fields.get("counts") is True else str(fields.get("excuse") or UNKNOWN)
    game.is_assisted = excuse == "practice"
    game.excuse = "" if excuse in ("practice", "set-up") else excuse
    return game


def _whole(numbers: object) -> tuple[int, ...]:
    if not isinstance(numbers, list) or any(type(number) is not int for number in numbers):
        raise ValueError("not a list of whole numbers")
    return tuple(numbers)
