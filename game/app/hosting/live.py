"""The host's game with a remote seat. It goes on whatever the player is looking at."""

from game.app.documents.document import Document
from game.app.documents.operations import DrawLines, Operation, RecordResignation
from game.app.engine.jobs import Jobs
from game.app.events import Event, GameEnded, LineDrawn
from game.app.intents import Intent, Open
from game.app.routing.route import BOARD, PLAY, Route
from game.app.screens.screen import Services
from game.app.screens.turns import TurnsScreen
from game.app.session import Session
from game.text import play as say
from game.text.message import Message


class LiveGame:
    """On the board, the current game plays and tells of it. Put aside, it has `events` of its own.

    Those are only for the host, since the page would take them for the game that is on the board.
    """

    def __init__(self, session: Session) -> None:
        self.events: list[Event] = []
        self._session = session
        self._current = session.current
        self._library = session.library
        # The screen on show may be using the page's own worker.
        jobs = Jobs(session.platform, session.send, session.conditions)
        self._services = Services(jobs, session.alert, self.events, session.casting)
        self._unseen_at: object = None  # How things stood when its level was last set to think.

    def find(self) -> Document | None:
        game = self._library.find(self._session.limits.hosted_game)
        return game if game and game.spec.is_remote else None

    def under_way(self) -> Document | None:
        game = self.find()
        return game if game and self._session.limits.is_live(game) else None

    def draw(self, game: Document, line: int) -> None:
        if game.id == self._current.game.id:
            self._current.draw(line)
        else:
            game = self.change(game, DrawLines(game.position.moves, line))
            self.events.append(LineDrawn(game.position, by_human=False, is_game=True))
            self._note_ending(game)

    def resign(self, game: Document, player: int) -> None:
        if game.id == self._current.game.id:
            self._current.resign(player)
        else:
            self._note_ending(self.change(game, RecordResignation(player)))

    def change(self, game: Document, operation: Operation) -> Document:
        return self._library.change(game.id, operation) or game

    def follow(self) -> None:
        """While the game is not on show, its level is played by a screen that nobody sees."""
        jobs = self._services.jobs
        game = self._out_of_sight()
        state = (game.id, game.position.moves, jobs.is_paused()) if game else None
        if state != self._unseen_at:
            self._unseen_at = state
            jobs.cancel()
            if game:
                jobs.seed = self._current.seed
                _UnseenTurns(self._services, game, self).restart()

    def way_back(self) -> tuple[Message, Intent] | None:
        """The words and the intent of a button that leads back, if the player needs one."""
        game = self._out_of_sight()
        if not game:
            return None
        is_put_aside = game.id != self._current.game.id
        intent = Open(Route(PLAY, document=game.id) if is_put_aside else BOARD)
        if game.mover().is_human:
            return say.YOUR_LIVE_TURN(), intent
        offered = self._current.offered_game()
        has_bring_it_back = offered is not None and offered.id == game.id
        return (say.BACK_TO_LIVE(), intent) if is_put_aside and not has_bring_it_back else None

    def _out_of_sight(self) -> Document | None:
        game = self.under_way()
        is_on_show = (
            game and game.id == self._current.game.id and self._session.router.is_on_board()
        )
        return None if is_on_show else game

    def _note_ending(self, game: Document) -> None:
        if outcome := game.outcome():
            self.events.append(GameEnded(game, outcome))


class _UnseenTurns(TurnsScreen):
    """It draws one line for a level. The live game then makes another for the next."""

    def __init__(self, services: Services, game: Document, live: LiveGame) -> None:
        super().__init__(services, game)
        self._live = live

    def change(self, operation: Operation) -> None:
        self.game = self._live.change(self.game, operation)

    def record(self, line: int) -> None:
        self._live.draw(self.game, line)
