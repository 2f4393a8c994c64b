"""Gives the game on the board its practice tools, and its lesson after a loss."""

from game.app.coach.practice import PracticeTools
from game.app.intents import Intent
from game.app.practice.advice import Adviser
from game.app.screens.scene import Scene
from game.app.screens.turns import TurnsScreen
from game.app.session import Session
from game.app.storage.preferences import Preferences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.intents import Handlers


def register(session: Session) -> None:
    assistants = session.play_assistants
    with_chains: set[str] = set()  # The ids of the games whose chains are on show.
    if session.limits.has_controls:
        assistants.append(lambda screen: _OptionalTools(screen, session.preferences, with_chains))
    assistants.append(lambda screen: Adviser(screen, session.reviews))


class _OptionalTools(PracticeTools):
    """The tools while the Practice switch is on, in a game that is played only on this device."""

    def __init__(
        self, screen: TurnsScreen, preferences: Preferences, with_chains: set[str]
    ) -> None:
        super().__init__(screen)
        self._preferences = preferences
        self._with_chains = with_chains
        self._shows_chains = screen.game.id in with_chains

    def handlers(self) -> "Handlers":
        return super().handlers() if self._is_on() else {}

    def describe(self, scene: Scene) -> None:
        if self._is_on():
            super().describe(scene)

    def _toggle_chains(self, intent: Intent) -> None:
        super()._toggle_chains(intent)
        self._with_chains ^= {self._screen.game.id}

    def _is_on(self) -> bool:
        game = self._screen.game
        is_shared = game.spec.is_by_link or game.spec.is_remote
        return self._preferences.is_on("practice") and not is_shared and game.resigned is None
