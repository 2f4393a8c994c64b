"""What a tab remembers over a reload. The games themselves are in the library."""

from game.app.saving.preferences import valid_choices
from game.app.saving.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform

_BOARD = "board"


class Memory:
    """`game` and `aside` are ids. `earlier` has the choices as they were before `aside` went."""

    def __init__(self, address: str, game: str, aside: str, earlier: dict[str, str]) -> None:
        self.address = address
        self.game = game
        self.aside = aside
        self.earlier = earlier

    def save(self, platform: "Platform") -> None:
        fields = {"address": self.address, "game": self.game, "aside": self.aside}
        Store(platform.tab_storage).save(_BOARD, dict(fields, earlier=self.earlier))


def recall(platform: "Platform") -> Memory:
    fields = Store(platform.tab_storage).load(_BOARD)
    address, game, aside = [str(fields.get(name)) for name in ("address", "game", "aside")]
    earlier = fields.get("earlier")
    return Memory(address, game, aside, valid_choices(earlier) if isinstance(earlier, dict) else {})


def has_first_format(platform: "Platform") -> bool:
    """Whether there is anything for game.app.saving.migration."""
    return bool(Store(platform.storage).load("game") or Store(platform.tab_storage).load("tab"))
