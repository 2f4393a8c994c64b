"""A host's commands, and what it is told. A bad command is an `error`, and changes nothing."""

import json

from game.app.commands.first import Commands
from game.app.documents.document import Document
from game.app.facts import Fact
from game.app.hosting.games import asked_choices, asked_game
from game.app.hosting.messages import Reporter, outgoing
from game.app.hosting.saves import MOST_BYTES, HostStorage
from game.app.intents import MY_GAMES, PLAY, Arrival, Condition, Open
from game.app.line_up import choices_like
from game.app.outside.address import Address
from game.app.scenes.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

MOST_CHARACTERS = 4096
SAVE_MS = 1050  # a little over a second, so that no host's clock sees two within one
_CONDITIONS = {
    "pause": Condition(Condition.PAUSED, True),
    "resume": Condition(Condition.PAUSED, False),
    "mute": Condition(Condition.MUTED, True),
    "unmute": Condition(Condition.MUTED, False),
}


class Host:
    def __init__(self, commands: Commands, tell: "Callable[[str], None]") -> None:
        self._commands, self._visit, self._tell = commands, commands.visit, tell
        self._reporter = Reporter()
        storage = self._visit.platform.storage
        self._saves = storage if isinstance(storage, HostStorage) else None
        self._is_resting = self._knows_of_limit = False  # after a save; and that it is full
        self._table = {
            "new-game": self._new_game,
            "move": self._move,
            "resign": self._resign,
            "restore": self._restore,
        }
        tell(outgoing("ready"))

    def hear(self, text: str, data: str = "") -> None:
        """A command as JSON. Any `data` comes apart, since it may be long."""
        self._visit.send(Arrival(lambda: self._obey(text, data)))

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        for message in self._reporter.messages(scene, facts):
            self._tell(message)
        self._save()

    def _obey(self, text: str, data: str) -> None:
        try:
            if len(text) > MOST_CHARACTERS:
                raise ValueError(f"a command can have at most {MOST_CHARACTERS} characters")
            message = json.loads(text)
            kind = str(message.get("type"))
            if kind in _CONDITIONS:
                self._commands.note(_CONDITIONS[kind])
            elif kind in self._table:
                self._table[kind](dict(message, data=data) if data else message)
            else:
                kinds = sorted(list(self._table) + list(_CONDITIONS))
                raise ValueError("type must be one of " + ", ".join(kinds))
        except ValueError as error:
            self._tell(outgoing("error", message=str(error)))

    def _new_game(self, message: dict[str, object]) -> None:
        commands, visit = self._commands, self._visit
        game = asked_game(message, visit, commands.desk.game)
        visit.preferences.override(asked_choices(message))
        visit.is_for_two = visit.is_for_two and len(game.spec.seats) == 2
        visit.hosted = game.id
        commands.play(Open(PLAY, game))

    def _live(self) -> Document:
        game = self._commands.desk.game
        if not (game.spec.is_remote and game.id == self._visit.hosted):
            raise ValueError("the game on the board is not the host's, or has no remote seat")
        return game

    def _move(self, message: dict[str, object]) -> None:
        line, number, game = message.get("line"), message.get("number"), self._live()
        moves = game.position.moves
        if type(line) is not int or type(number) is not int or number < 1:
            raise ValueError("line must be a line's id, and number must count from 1")
        if number <= len(moves):
            if moves[number - 1] != line:
                raise ValueError(f"number {number} is line {moves[number - 1]} already")
        elif number > len(moves) + 1:
            raise ValueError(f"number {len(moves) + 1} is missing")
        elif game.outcome() or not game.mover().is_remote:
            raise ValueError("it is not a remote seat's turn")
        elif not game.position.is_open(line):
            raise ValueError(f"line {line} is not open")
        else:
            self._commands.stack.play.record(line)
            self._go_on()

    def _resign(self, message: dict[str, object]) -> None:
        player, game = message.get("player"), self._live()
        seats = game.spec.seats
        if len(seats) != 2 or type(player) is not int or player not in (0, 1):
            raise ValueError("player must be 0 or 1, in a game for two")
        if not seats[player].is_remote:
            raise ValueError("player must have a remote seat")
        if game.resigned != player:
            if game.outcome():
                raise ValueError("the game is over")
            game.resign(player)
            self._commands.stack.play.drew(False)
            self._go_on()

    def _go_on(self) -> None:
        """Whatever covers the game keeps its own jobs."""
        if not self._commands.stack.covers:
            self._commands.stack.wake()

    def _restore(self, message: dict[str, object]) -> None:
        saves, data = self._saves, message.get("data", False)
        if not saves:
            raise ValueError("restore needs saves=host in the address")
        if data is not None:
            saves.restore(data if isinstance(data, str) else "")
        was_restored, saves.is_restored = saves.is_restored, True
        if data and not was_restored:
            self._take_up_saves()
        if data and (sheet := self._commands.stack.sheet) and sheet.opener is MY_GAMES:
            self._visit.send(MY_GAMES)

    def _take_up_saves(self) -> None:
        """As if they had been there at the start, unless a game has begun meanwhile."""
        commands, visit = self._commands, self._visit
        desk, before, platform = commands.desk, commands.desk.game, visit.platform
        language, address = visit.reread(), Address(commands.trail.address, platform)
        if language in platform.languages and "lang" not in address.fields:
            commands.change_language(language, is_chosen=False)
        if before.id != visit.first_game or before.changed or before.position.moves:
            return
        desk.begin(address.text, address.choices, None)
        if desk.game.changed or choices_like(visit, desk.game) != choices_like(visit, before):
            commands.stack.start(desk.game, commands.stack.covers)
        else:
            desk.game, visit.first_game = before, before.id

    def _save(self) -> None:
        saves = self._saves
        if not saves:
            return
        if saves.is_full and not self._knows_of_limit:
            self._tell(outgoing("error", message=f"a save can have at most {MOST_BYTES} bytes"))
        self._knows_of_limit = saves.is_full
        if saves.is_restored and saves.has_changed and not self._is_resting:
            saves.has_changed, self._is_resting = False, True
            self._tell(outgoing("save", data=saves.text()))
            self._visit.platform.later(SAVE_MS, self._wake)

    def _wake(self) -> None:
        self._is_resting = False
        self._save()
