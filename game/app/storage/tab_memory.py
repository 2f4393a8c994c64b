"""What a tab remembers over a reload. The games themselves are in the library."""

from game.app.storage.preferences import valid_settings
from game.app.storage.store import Store
from game.app.value import Value

_BOARD = "board"


class TabMemory(Value):
    """The tab's address, and the ids of its own game and of the one that can be brought back.

    `earlier_settings` are as they were before that game was replaced. A page that `is_renewed` was
    reloaded by an update and not by the player, so its game stays on the board.
    """

    def __init__(
        self,
        address: str,
        game: str,
        replaced_game: str,
        earlier_settings: dict[str, str],
        is_renewed: bool = False,
    ) -> None:
        self.address = address
        self.game = game
        self.replaced_game = replaced_game
        self.earlier_settings = earlier_settings
        self.is_renewed = is_renewed

    def save(self, tab_store: Store) -> None:
        fields = {
            "address": self.address,
            "game": self.game,
            "aside": self.replaced_game,
            "earlier": self.earlier_settings,
            "renewed": self.is_renewed,
        }
        tab_store.save(_BOARD, fields)


def recall(tab_store: Store) -> TabMemory:
    fields = tab_store.load(_BOARD)
    earlier = fields.get("earlier")
    return TabMemory(
        address=str(fields.get("address")),
        game=str(fields.get("game", "")),
        replaced_game=str(fields.get("aside", "")),
        earlier_settings=valid_settings(earlier) if isinstance(earlier, dict) else {},
        is_renewed=fields.get("renewed") is True,
    )


def has_first_format(store: Store, tab_store: Store) -> bool:
    """Whether there is anything for game.app.storage.migration, which loads only if there is."""
    return bool(store.load("game") or tab_store.load("tab"))
