"""The set-up sheet."""

from game.ai.levels import LEVELS
from game.app.documents.seats import HUMAN
from game.app.facts import Fact
from game.app.intents import SWAP, Fill, Intent, Oppose
from game.app.scenes.scene import Scene
from game.app.sheets.set_up import SetUpSheet
from game.browser.board.view import HALF, MARGIN
from game.browser.dom import Face, Panel, Slot, by_id, each, on_click
from game.browser.panels.forms import on_enter
from game.browser.panels.mounting import mount
from game.rules.setup import MOST_PLAYERS
from game.text import names as called

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Element, Send

LEAST_TARGET_PX = 23  # each line's target is half a box across
_AS_THEY_ARE = ("players", "start", "head", "helped")


def _field(name: str, seat: int | None = None) -> "Element":
    return by_id("setup-" + name + ("" if seat is None else f"-{seat}"))


class SetUp(Panel):
    def __init__(self, send: "Send") -> None:
        mount(__file__)
        self._send = send
        self._dialog = Slot("setup")
        self._sheet: SetUpSheet
        self._dialog.element.addEventListener("input", lambda event: send(_asked_by(event.target)))
        on_enter(self._dialog.element, self._begin)
        on_click("setup-begin", self._begin)

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        sheet = scene.sheet
        if not isinstance(sheet, SetUpSheet) or not self._dialog.changes("form", sheet.form):
            return
        form, self._sheet = sheet.form, sheet
        sides = [int(side) for side in form.choices["size"].split("x")]
        _field("rows").value, _field("cols").value = sides[0], sides[-1]
        _field("players").parentNode.hidden = sheet.is_for_two
        _field("starter").checked = form.choices["starter"] == "turns"
        for seat, colour in enumerate(sheet.colours):
            _show_seat(sheet, seat, str(colour()))
        for name in _AS_THEY_ARE:
            _field(name).value = form.choices[name]
        self._show_ladder(sheet)
        stage = by_id("board").parentNode.clientWidth
        _field("cramped").hidden = stage / (2 * (max(sides) + MARGIN / HALF)) >= LEAST_TARGET_PX

    def _show_ladder(self, sheet: SetUpSheet) -> None:
        for step in each(_field("ladder"), "input"):
            step.checked, step.disabled = (
                step.value == sheet.opponent(),
                step.value in sheet.too_strong,
            )
            step.parentNode.toggleAttribute("data-beaten", step.value in sheet.beaten)
        for manner in each(_field("manners"), "[data-level]"):
            manner.hidden = manner.dataset.level != sheet.opponent()
        _field("first").parentNode.hidden = not sheet.is_duel()
        _field("first").checked = sheet.form.kinds[0] != HUMAN

    def _begin(self) -> None:
        self._send(self._sheet.begin())


def _show_seat(sheet: SetUpSheet, seat: int, colour: str) -> None:
    kind, name = sheet.form.kinds[seat], sheet.form.names[seat]
    field, choice = _field("name", seat), _field("helped").item(seat)
    _field("seat", seat).hidden = choice.hidden = choice.disabled = seat >= sheet.players
    for option in each(_field("kind", seat), "option"):
        option.disabled = option.value in sheet.too_strong
    _field("kind", seat).value = kind
    if field.value != name:  # or the caret would jump
        field.value = name
    field.placeholder, field.hidden = colour, kind in LEVELS
    Face(_field("seat", seat)).show(kind if kind in LEVELS else HUMAN)
    choice.textContent = str(called.LEVELS[kind]()) if kind in LEVELS else name.strip() or colour


def _asked_by(field: "Element") -> Intent:
    if field.type == "radio":
        return Oppose(field.value)
    if field.id == "setup-first":
        return SWAP
    choices = {name: _field(name).value for name in _AS_THEY_ARE}
    choices["size"] = _field("rows").value + "x" + _field("cols").value
    choices["starter"] = "turns" if _field("starter").checked else "same"
    seats = range(MOST_PLAYERS)
    kinds, names = [[_field(name, seat).value for seat in seats] for name in ("kind", "name")]
    return Fill(choices, kinds, names)
