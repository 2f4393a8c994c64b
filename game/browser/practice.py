"""The practice tools: undo, redo, a hint, and the chains drawn on the board."""

from game.app.practice import HINT_MS, giving_lines, redo_target, survey, undo_target
from game.app.reasons import certainty, reason_for
from game.browser.coach import enable, mark_line, mount
from game.browser.dom import append, by_id, on_click, set_flag
from game.browser.overlay import draw_runs
from game.rules.notation import line_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game.browser.page import Page


class Practice:
    def __init__(self, page: "Page") -> None:
        mount(__file__)
        self._page = page
        self._game = game = page.table.game
        self._on_loan = False
        self._shows_chains = False
        self._hinted = -1  # the ticket of the position that the hint is for
        on_click("undo", lambda: self._seek(undo_target(game)))
        on_click("redo", lambda: self._seek(redo_target(game)))
        on_click("hint", self._ask_hint)
        on_click("overlay", self._toggle_chains)
        game.listeners.append(lambda _: self._show())
        self._show()

    def lend(self, on_loan: bool) -> None:
        """A review offers these tools while a line is tried again."""
        self._on_loan = on_loan
        self._show()

    def _is_offered(self) -> bool:
        return self._on_loan if self._game.is_study else self._page.table.settings.is_on("practice")

    def _seek(self, count: int | None) -> None:
        if count is not None:
            self._game.seek(count)

    def _toggle_chains(self) -> None:
        self._shows_chains = not self._shows_chains
        self._show()

    def _show(self) -> None:
        game, offered = self._game, self._is_offered()
        by_id("practice").hidden = not offered
        enable(by_id("undo"), undo_target(game) is not None)
        enable(by_id("redo"), redo_target(game) is not None)
        enable(by_id("hint"), game.status() == "playing")
        if self._hinted >= 0 and not (offered and self._hinted == game.ticket):
            self._hinted = -1
            by_id("hint-text").textContent = ""
            by_id("marks").replaceChildren()
        set_flag(by_id("overlay"), "aria-pressed", self._shows_chains)
        by_id("survey").hidden = not self._shows_chains
        by_id("chains").replaceChildren()
        if offered and self._shows_chains:
            self._draw_chains()

    def _draw_chains(self) -> None:
        position, layer = self._game.position, by_id("chains")
        draw_runs(layer, position)
        for line in giving_lines(position):
            mark_line(layer, position.board, line, "giving")
        by_id("survey").textContent = survey(position) + " A line marked × gives boxes away."

    def _ask_hint(self) -> None:
        game, text = self._game, by_id("hint-text")
        if game.status() != "playing" or self._hinted == game.ticket:
            return

        def failed() -> None:
            self._hinted = -1
            text.textContent = "The coach could not be started. Check the connection."

        self._hinted = game.ticket
        text.textContent = "Looking…"
        self._page.table.computer.think("hint", game.position, HINT_MS, self._give_hint, failed)

    def _give_hint(self, hint: "dict[str, Any]") -> None:
        if self._hinted != self._game.ticket:
            return
        position, line, text = self._game.position, hint["line"], by_id("hint-text")
        text.textContent = ""
        append(text, "span", f"Line {line_name(position.board, line)}. ", class_="unseen")
        reason = reason_for(position, line, self._page.table.settings.player_names())
        text.append(reason + " " + certainty(hint))
        mark_line(by_id("marks"), position.board, line, "suggested")
        self._page.view.move_cursor(line)


def create(page: "Page") -> Practice:
    return Practice(page)
