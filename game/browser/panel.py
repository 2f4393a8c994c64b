"""The scores, the status line and the controls around the board."""

from game.ai.levels import LEVELS
from game.app.commentary import headline, recap
from game.app.settings import CHOICES, FRIEND
from game.app.table import Table
from game.browser.dom import append, by_id, document, each, set_data, set_flag, set_text
from game.words import capitalised

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.browser.dom import Event


class Panel:
    """A control takes part by having `data-choice`, the name of its setting, and a value."""

    def __init__(self, table: Table, choose: "Callable[[str, str], None]") -> None:
        self._table = table
        self._choose = choose
        self._seats = [(seat, each(seat, "span")) for seat in each(document, ".seat")]
        self._headline, self._recap = by_id("headline"), by_id("recap")
        self._app = by_id("app")
        self._shown: object = None
        by_id("level").replaceChildren()
        for level in LEVELS:
            append(by_id("level"), "option", capitalised(level), value=level)
        document.addEventListener("click", self._clicked)
        document.addEventListener("change", self._changed)

    def show(self) -> None:
        game, settings = self._table.game, self._table.settings
        position, status, names = game.position, game.status(), settings.player_names()
        for player, (seat, (name, role, score)) in enumerate(self._seats):
            set_text(name, names[player])
            set_text(role, self._role(player))
            set_text(score, str(position.score[player]))
            active = position.winner() if status == "over" else position.turn
            set_data(seat, "active", "" if active == player else None)
        set_text(self._recap, recap(game, names))
        set_text(self._headline, headline(game, names))
        set_data(self._app, "phase", status)
        state = position.board.rows, game.seating.opponent, game.is_study, game.paused
        if state != self._shown:
            self._shown = state
            set_data(self._app, "study", "" if game.is_study else None)
            self.show_choices()

    def _role(self, player: int) -> str:
        game = self._table.game
        if game.seating.lone_human() is None:
            return ""
        if player not in game.seating.computer:
            return "You"
        return "Coach" if game.is_study else capitalised(game.seating.opponent)

    def show_choices(self) -> None:
        game, settings = self._table.game, self._table.settings
        is_computer = game.seating.opponent != FRIEND
        playing = {
            "size": str(game.position.board.rows),
            "opponent": "computer" if is_computer else FRIEND,
        }
        for control in each(document, "[data-choice]"):
            name = control.dataset.choice
            value = playing.get(name, settings[name])
            if control.tagName == "BUTTON":
                set_flag(control, "aria-pressed", control.value == value)
            elif control.tagName == "INPUT":
                control.checked = control.value == value
        level = by_id("level")
        level.value = (
            game.seating.opponent if game.seating.opponent in LEVELS else settings["level"]
        )
        level.disabled = not is_computer
        set_data(document.documentElement, "colors", settings["colors"])
        for group in each(document, "fieldset[data-live]"):
            group.disabled = game.paused

    def _clicked(self, event: "Event") -> None:
        button = event.target.closest("button[data-choice]")
        if button:
            self._choose(button.dataset.choice, button.value)

    def _changed(self, event: "Event") -> None:
        control = event.target
        if control.hasAttribute("data-choice"):
            name, is_off = (
                control.dataset.choice,
                control.type == "checkbox" and not control.checked,
            )
            self._choose(name, CHOICES[name][0] if is_off else control.value)
