"""Who is winning, as a bar, and the engine's best few lines with how play goes on."""

from game.ai.protocol import PositionValues
from game.app.analysis.intents import TryVariation
from game.app.analysis.panel import WorkspacePanel
from game.app.coach.review import Standing
from game.browser.analysis.chart import advantage
from game.browser.analysis.values import figure_of, tint_of
from game.browser.dom import Slot, by_id, each
from game.rules.notation import line_name
from game.rules.position import Position
from game.text import analysis as say
from game.text import review
from game.text.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import DomEvent, Send


class BestLines:
    def __init__(self, send: "Send") -> None:
        self._send = send
        self._bar = Slot("winning")
        self._list = Slot("best-lines")
        self._rows = each(self._list.element, "button")
        by_id("best-lines").addEventListener("click", self._pick)

    def show(self, panel: WorkspacePanel, names: list[Message]) -> None:
        standing = panel.standing or Standing(None)
        self._bar.reveal(panel.standing is not None)
        share = f"{50 + 50 * (advantage(standing) or 0):.0f}%"
        if self._bar.changes("share", share):
            self._bar.element.style.setProperty("--share", share)
        self._bar.set("aria-label", str(_in_words(standing, names)))
        self._bar.flag("data-proven", standing.is_proven)
        self._list.reveal(panel.evaluation is not None)
        if panel.evaluation and self._list.changes("values", panel.evaluation):
            self._fill(panel.node.position, panel.evaluation)

    def _fill(self, position: Position, found: PositionValues) -> None:
        for rank, row in enumerate(self._rows):
            row.hidden = rank >= len(found.variations)
            if not row.hidden:
                lines = found.variations[rank]
                value = found.values[lines[0]]
                row.firstChild.textContent = figure_of(value) or "…"
                row.firstChild.setAttribute("data-tint", tint_of(value))
                row.lastChild.innerHTML = _markup(position, lines)

    def _pick(self, event: "DomEvent") -> None:
        if button := event.target.closest("button"):
            self._send(TryVariation(int(button.value)))


def _markup(position: Position, lines: list[int]) -> str:
    """Each line has its player's colour. The markup holds only numbers and the names of lines."""
    parts = []
    for line in lines:
        parts.append(f' <i data-player="{position.turn}">{line_name(position.board, line)}</i>')
        position = position.play(line)
    return "".join(parts)


def _in_words(standing: Standing, names: list[Message]) -> Message:
    if standing.is_proven:
        return review.WILL_WIN(name=names[standing.leader()]) if standing.margin else say.DRAWN()
    if standing.chance is None:
        return say.NOT_KNOWN()
    chance = standing.chance
    return say.CHANCES(first=names[0], percent=chance, second=names[1], rest=100 - chance)
