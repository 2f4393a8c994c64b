"""A host's commands, and what it is told. A bad command is an `error`, and changes nothing."""

import json

from game.app.documents.document import Document
from game.app.events import Event, GameEnded
from game.app.hosting.games import HostedGames, asked_settings
from game.app.hosting.live import LiveGame
from game.app.hosting.messages import Reporter, outgoing
from game.app.hosting.saver import Saver
from game.app.hosting.storage import HostStorage
from game.app.intents import MUTED, PAUSED, Callback, Intent, SetCondition, SwitchLanguage
from game.app.routing.route import BOARD
from game.app.screens.scene import Scene
from game.app.session import Session
from game.text.language import AUTO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app.hosting.games import Command

MOST_CHARACTERS = 4096


class Host:
    """A host that `is_adapter` is a portal's script in this very page."""

    def __init__(
        self, session: Session, tell: "Callable[[str], None]", is_adapter: bool = False
    ) -> None:
        self._session = session
        self._current = session.current
        self._library = session.library
        self._tell = tell
        self.live = LiveGame(session)
        self._reporter = Reporter()
        self._games = HostedGames(session.library, session.maker, session.usual, session.platform)
        self._saver: Saver | None = None
        self._has_told_not_saved = False
        self._own_languages = {AUTO}  # The host may change any language that it has set itself.
        storage = session.platform.storage
        if isinstance(storage, HostStorage):
            self._saver = Saver(session, storage, self._games, tell, is_adapter)
        self._commands: dict[str, Callable[[Command], Intent | None]] = {
            "new-game": self._new_game,
            "move": self._move,
            "resign": self._resign,
            "restore": self._restore,
            "not-saved": self._not_saved,
            "language": self._language,
            "pause": lambda _: SetCondition(PAUSED, True),
            "resume": lambda _: SetCondition(PAUSED, False),
            "mute": lambda _: SetCondition(MUTED, True),
            "unmute": lambda _: SetCondition(MUTED, False),
        }
        tell(outgoing("ready"))

    def hear(self, text: str, data: str = "") -> None:
        """Takes a command as JSON. Any `data` comes apart from it, since that may be long."""
        self._session.send(Callback(lambda: self._obey(text, data)))

    def show(self, scene: Scene, events: list[Event]) -> None:
        """A host may close the frame at `end`, so the save with the result goes before that."""
        live = self.live
        aside = list(live.events)
        live.events.clear()
        if self._saver and any(isinstance(event, GameEnded) for event in events + aside):
            self._saver.save(is_urgent=True)
        for message in self._reporter.messages(scene, events, aside, live.under_way()):
            self._tell(message)
        if self._saver:
            self._saver.save()
        live.follow()

    def _obey(self, text: str, data: str) -> Intent | None:
        try:
            if len(text) > MOST_CHARACTERS:
                raise ValueError(f"a command can have at most {MOST_CHARACTERS} characters")
            command = json.loads(text)
            obey = self._commands.get(str(command.get("type")))
            if not obey:
                raise ValueError("type must be one of " + ", ".join(sorted(self._commands)))
            return obey(dict(command, data=data) if data else command)
        except ValueError as error:
            self._tell(outgoing("error", message=str(error)))
            return None

    def _new_game(self, command: "Command") -> None:
        session = self._session
        game = self._games.asked_game(command, self.live.find() or self._current.game)
        session.preferences.override(asked_settings(command))
        if len(game.spec.seats) > 2:
            session.limits.is_for_two = False
        session.limits.hosted_game = game.id
        self._current.replace(game)
        session.router.open(BOARD)
        self._current.announce_ending()

    def _live_game(self) -> Document:
        """The player may have put it aside, and it must be up to date if they bring it back."""
        self._current.follow()
        game = self.live.find()
        if not game:
            raise ValueError("there is no game with a remote seat: send new-game")
        return game

    def _move(self, command: "Command") -> None:
        game = self._live_game()
        moves = game.position.moves
        line = command.get("line")
        number = command.get("number")
        if type(line) is not int or type(number) is not int or number < 1:
            raise ValueError("line must be a line's id, and number must count from 1")
        if number <= len(moves):
            if moves[number - 1] != line:
                raise ValueError(f"number {number} is line {moves[number - 1]} already")
            return
        if number > len(moves) + 1:
            raise ValueError(f"number {len(moves) + 1} is missing")
        if game.outcome() or not game.mover().is_remote:
            raise ValueError("it is not a remote seat's turn")
        if not game.position.is_open(line):
            raise ValueError(f"line {line} is not open")
        self.live.draw(game, line)

    def _resign(self, command: "Command") -> None:
        game = self._live_game()
        player = command.get("player")
        if len(game.spec.seats) != 2 or type(player) is not int or player not in (0, 1):
            raise ValueError("player must be 0 or 1, in a game for two")
        if game.resigned == player:
            return
        # After a reload the host tells of a resignation again, and the stored copy has it already.
        copies = self._games.copies_of(game.spec, game.position.moves)
        resigned = [copy for copy in copies if copy.resigned == player]
        earlier = [copy for copy in resigned if copy.position.moves == game.position.moves]
        if not (earlier or game.spec.seats[player].is_remote):
            raise ValueError("player must have a remote seat")
        if game.outcome():
            raise ValueError("the game is over")
        if earlier:
            self._library.move(earlier[0].id, game.with_fields(title=earlier[0].title))
        self.live.resign(game, player)

    def _restore(self, command: "Command") -> Intent | None:
        if not self._saver:
            raise ValueError("restore needs saves=host in the address")
        data = command.get("data", "")
        return self._saver.restore(data if data is None or isinstance(data, str) else "")

    def _not_saved(self, _: "Command") -> None:
        """The player is told once, as they are when a browser refuses."""
        if not self._has_told_not_saved:
            self._has_told_not_saved = True
            self._session.alert.show_not_saved(is_blocked=True)

    def _language(self, command: "Command") -> Intent | None:
        """The host's language stands in for the browser's, so any choice of the player's wins."""
        tag = command.get("lang")
        if not isinstance(tag, str):
            raise ValueError('lang must be a text such as "pt-BR"')
        preferences = self._session.preferences
        code = tag.lower().replace("_", "-").partition("-")[0]
        is_saved = preferences.saved()["lang"] not in ("", AUTO)
        is_chosen = is_saved or preferences["lang"] not in self._own_languages
        if is_chosen or code not in self._session.platform.languages:
            return None
        self._own_languages.add(code)
        return SwitchLanguage(code, is_chosen=False)
