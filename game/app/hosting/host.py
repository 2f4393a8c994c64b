"""A host's commands, and what it is told. A bad command is an `error`, and changes nothing."""

import json

from game.app.commands.first import Commands
from game.app.documents.document import Document
from game.app.facts import Fact
from game.app.hosting.games import asked_choices, asked_game, copies_of
from game.app.hosting.messages import Reporter, outgoing
from game.app.hosting.saver import Saver
from game.app.hosting.storage import HostStorage
from game.app.intents import PLAY, RESIGN, Arrival, Condition, Open
from game.app.scenes.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

MOST_CHARACTERS = 4096
_CONDITIONS = {
    "pause": Condition(Condition.PAUSED, True),
    "resume": Condition(Condition.PAUSED, False),
    "mute": Condition(Condition.MUTED, True),
    "unmute": Condition(Condition.MUTED, False),
}


class Host:
    """One that `is_near` is an adapter in this very page."""

    def __init__(
        self, commands: Commands, tell: "Callable[[str], None]", is_near: bool = False
    ) -> None:
        self._commands, self._visit, self._tell = commands, commands.visit, tell
        self._reporter = Reporter()
        storage = self._visit.platform.storage
        self._saver = (
            Saver(commands, storage, tell, is_near) if isinstance(storage, HostStorage) else None
        )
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
        if self._saver:
            self._saver.save()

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
        visit.hosted = game.family
        commands.play(Open(PLAY, game))

    def _live(self) -> Document:
        """The player may have put it aside, and it must be up to date if they bring it back."""
        visit, on_board = self._visit, self._commands.desk.game
        game = on_board if on_board.family == visit.hosted else visit.library.find(visit.hosted)
        if not (game and game.spec.is_remote):
            raise ValueError("there is no game with a remote seat: send new-game")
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
        elif game is self._commands.desk.game:
            self._commands.stack.play.record(line)
            self._go_on(game)
        else:
            game.play(line)
            self._visit.library.save(game)

    def _resign(self, message: dict[str, object]) -> None:
        player, game, library = message.get("player"), self._live(), self._visit.library
        if len(game.spec.seats) != 2 or type(player) is not int or player not in (0, 1):
            raise ValueError("player must be 0 or 1, in a game for two")
        if game.resigned == player:
            return
        copies = copies_of(game.spec, game.position.moves, self._visit)
        known = [
            each for each in copies if each.resigned == player and each.steps() == game.steps() + 1
        ]
        if not (known or game.spec.seats[player].is_remote):
            raise ValueError("player must have a remote seat")
        if game.outcome():
            raise ValueError("the game is over")
        for copy in known[:1]:  # it is told again, after a reload
            game.title = copy.title
            library.remove(copy.id)
        game.resign(player)
        library.save(game)
        if game is self._commands.desk.game:
            self._commands.stack.play.drew(False)
            self._go_on(game)

    def _go_on(self, game: Document) -> None:
        """Whatever covers the game keeps its own jobs."""
        stack = self._commands.stack
        if game.outcome() and stack.sheet and stack.sheet.opener is RESIGN:
            stack.open(None)
        if not stack.covers:
            stack.wake()

    def _restore(self, message: dict[str, object]) -> None:
        if not self._saver:
            raise ValueError("restore needs saves=host in the address")
        data = message.get("data", "")
        self._saver.restore(data if data is None or isinstance(data, str) else "")
