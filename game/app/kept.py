"""The unfinished game that is kept across reloads, for players who ask for it."""

from game.app.controller import Controller, Seating
from game.app.settings import CHOICES, Settings
from game.app.store import Store
from game.rules.board import Board
from game.rules.position import replay

ENTRY = "game"


class Keeper:
    def __init__(self, store: Store, settings: Settings, game: Controller) -> None:
        self._store = store
        self._settings = settings
        self._game = game
        self._is_ours = False

    def hear(self, event: str) -> None:
        """A game that a link or the address starts replaces the kept one only once it is played."""
        if event == "start":
            self._is_ours = False
        elif self._settings.is_on("keep") and (self._is_ours or event == "move"):
            self.update()

    def update(self) -> None:
        game, position = self._game, self._game.position
        if not self._settings.is_on("keep"):
            self.forget()
        elif game.is_study:
            return
        elif position.is_over() or not position.moves:
            self.forget()
        else:
            self._is_ours = True
            fields = {
                "size": position.board.rows,
                "moves": position.moves,
                "opponent": game.seating.opponent,
                "human": game.seating.lone_human() or 0,
                "counts": game.counts,
            }
            self._store.save(ENTRY, fields)

    def forget(self) -> None:
        self._store.remove(ENTRY)

    def resume(self, asked: dict[str, str]) -> bool:
        """Take up the kept game, unless it is damaged or the address asks for a different one."""
        kept = self._store.load(ENTRY) if self._settings.is_on("keep") else {}
        size, moves, opponent = kept.get("size"), kept.get("moves"), kept.get("opponent")
        if not isinstance(moves, list) or any(type(line) is not int for line in moves):
            return False
        if type(size) is not int or opponent not in CHOICES["opponent"]:
            return False
        human = int(kept.get("human") == 1)
        has = {"size": str(size), "opponent": opponent, "first": CHOICES["first"][human]}
        if any(asked.get(name, value) != value for name, value in has.items()):
            return False
        try:
            position = replay(Board(size, size), moves)
        except ValueError:
            return False
        self._settings.override({"opponent": opponent})
        self._game.start(position, Seating(opponent, (1 - human,)), kept.get("counts") is True)
        self._is_ours = True
        return True
