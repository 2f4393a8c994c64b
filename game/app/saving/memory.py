"""What a tab remembers over a reload. The games themselves are in the library."""

from game.app.saving.preferences import valid_choices
from game.app.saving.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform

_BOARD = "board"


class Memory:
    """`game` and `aside` are ids. `earlier` has the choices as they were before `aside` went.

    A page that `is_renewed` was not reloaded by the player, so its game stays on the board.
    """

    def __init__(
        self, address: str, game: str, aside: str, earlier: dict[str, str], is_renewed: bool = False
    ) -> None:
        self.address = address
        self.game = game
        self.aside = aside
        self.earlier = earlier
        self.is_renewed = is_renewed

    def save(self, platform: "Platform") -> None:
        fields = {"address": self.address, "game": self.game, "aside": self.aside}
        Store(platform.tab_storage).save(
            _BOARD, dict(fields, earlier=self.earlier, renewed=self.is_renewed)
        )


def recall(platform: "Platform") -> Memory:
    fields = Store(platform.tab_storage).load(_BOARD)
    address, game, aside = [str(fields.get(name)) for name in ("address", "game", "aside")]
    earlier = fields.get("earlier")
    choices = valid_choices(earlier) if isinstance(earlier, dict) else {}
    return Memory(address, game, aside, choices, fields.get("renewed") is True)


def has_first_format(platform: "Platform") -> bool:
    """Whether there is anything for game.app.saving.migration."""
    return bool(Store(platform.storage).load("game") or Store(platform.tab_storage).load("tab"))
