"""The practice tools: undo, redo, a hint, and the chains drawn on the board."""

from game.ai import protocol
from game.app.coaching.chains import giving_lines, runs_of, survey
from game.app.coaching.reasons import certainty, reason_for
from game.app.intents import CHAINS, HINT, REDO, UNDO, Intent
from game.app.scenes.scene import GIVING, PLAYING, SUGGESTED, Scene
from game.app.views.view import Helper, View
from game.rules.notation import line_name
from game.text import coach as say
from game.text.message import Phrase

HINT_MS = 2000


class Practice(Helper):
    """For one view's game, whose first `fixed` lines cannot be taken back."""

    def __init__(self, view: View, fixed: int = 0) -> None:
        self._view = view
        self._fixed = fixed
        self._shows_chains = False
        self._hint: protocol.Hint | Phrase | None = None  # or what to say while there is none

    def wake(self) -> None:
        self._hint = None

    def handle(self, intent: Intent) -> None:
        view = self._view
        if intent is UNDO or intent is REDO:
            count = self._undo_target() if intent is UNDO else self._redo_target()
            if count is not None:
                view.game.seek(count)
                view.game.is_assisted = True
                view.restart_jobs()
        elif intent is CHAINS:
            self._shows_chains, view.game.is_assisted = not self._shows_chains, True
        elif intent is HINT and self._can_hint() and self._hint in (None, say.NO_COACH):
            self._hint = say.LOOKING
            position = view.game.position
            view.visit.jobs.think(protocol.HINT, position, HINT_MS, self._hear, self._fail)

    def describe(self, scene: Scene) -> None:
        position, hint = scene.position, self._hint
        scene.actions[UNDO] = self._undo_target() is not None
        scene.actions[REDO] = self._redo_target() is not None
        if len(scene.seats) == 2:
            scene.actions[HINT] = self._can_hint()
        scene.actions[CHAINS] = True
        if isinstance(hint, Phrase):
            scene.hint = [hint()]
        elif hint:
            reason = reason_for(position, hint, scene.names)
            scene.hint = [say.DOTTED()] + reason + [certainty(hint)]
            scene.recap = scene.recap + [say.LINE(line=line_name(position.board, hint.line))]
            scene.marks.append((SUGGESTED, hint.line))
        if self._shows_chains:
            scene.runs, scene.survey = runs_of(position), survey(position)
            scene.marks += [(GIVING, line) for line in giving_lines(position)]

    def _can_hint(self) -> bool:
        return self._view.status() == PLAYING and len(self._view.seats()) == 2

    def _hear(self, reply: protocol.Reply) -> None:
        self._hint, self._view.game.is_assisted = reply.hint(), True

    def _fail(self) -> None:
        self._hint = say.NO_COACH

    def _undo_target(self) -> int | None:
        """The number of lines at a human's last decision, if there was one."""
        game = self._view.game
        position = game.position.previous
        while position and not game.spec.seats[position.turn].is_human:
            position = position.previous
        return len(position.moves) if position and len(position.moves) >= self._fixed else None

    def _redo_target(self) -> int | None:
        """The number of lines at a human's next decision, or at the record's end."""
        game = self._view.game
        count, length = len(game.position.moves) + 1, len(game.record.moves)
        while count < length and not game.spec.seats[game.record.after(count).turn].is_human:
            count += 1
        return count if count <= length else None
