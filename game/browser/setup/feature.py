"""The set-up sheet."""

from game.ai.levels import LEVELS
from game.app.documents.seats import HUMAN
from game.app.events import Event
from game.app.intents import Intent
from game.app.screens.scene import Scene
from game.app.setup.sheet import EditForm, Form, PickOpponent, SetUpSheet, StartGame, SwapSeats
from game.browser.board.view import HALF, MARGIN
from game.browser.dom import Face, Panel, Slot, by_id, each, on_click
from game.browser.forms import on_enter
from game.browser.mounting import PageParts
from game.rules.setup import MOST_PLAYERS
from game.text import names as called

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Element, Send

LEAST_TARGET_PX = 23  # Each line's target is half a box across.


def panels(page: PageParts) -> list[Panel]:
    return [_SetUp(page.send)]


class _SetUp(Panel):
    def __init__(self, send: "Send") -> None:
        self._send = send
        self._dialog = Slot("setup")
        self._form: Form
        self._dialog.element.addEventListener("input", lambda event: send(_asked_by(event.target)))
        on_enter(self._dialog.element, self._start)
        on_click("setup-begin", self._start)

    def show(self, scene: Scene, events: list[Event]) -> None:
        sheet = scene.sheet
        if not isinstance(sheet, SetUpSheet) or not self._dialog.changes(
            "form", (sheet, sheet.form)
        ):
            return
        form = self._form = sheet.form
        for seat, colour in enumerate(sheet.colours):
            _show_seat(sheet, seat, str(colour()))
        _field("rows").value, _field("cols").value = form.size
        _field("players").value = form.players
        _field("players").parentNode.hidden = sheet.is_for_two
        _field("start").value = form.start
        _field("head").value = form.head_start
        _field("helped").value = form.helped
        _field("starter").checked = form.takes_turns
        _show_ladder(sheet)
        half_boxes = 2 * (max(form.size) + MARGIN / HALF)
        target_px = by_id("board").parentNode.clientWidth / half_boxes
        _field("cramped").hidden = target_px >= LEAST_TARGET_PX

    def _start(self) -> None:
        self._send(StartGame(self._form))


def _field(name: str, seat: int | None = None) -> "Element":
    return by_id(f"setup-{name}" if seat is None else f"setup-{name}-{seat}")


def _show_ladder(sheet: SetUpSheet) -> None:
    opponent = sheet.form.opponent()
    for step in each(_field("ladder"), "input"):
        step.checked = step.value == opponent
        step.disabled = step.value in sheet.too_strong
        step.parentNode.toggleAttribute("data-beaten", step.value in sheet.beaten)
    for manner in each(_field("manners"), "[data-level]"):
        manner.hidden = manner.dataset.level != opponent
    _field("first").parentNode.hidden = not sheet.form.is_duel()
    _field("first").checked = sheet.form.kinds[0] != HUMAN


def _show_seat(sheet: SetUpSheet, seat: int, colour: str) -> None:
    kind = sheet.form.kinds[seat]
    name = sheet.form.names[seat]
    is_level = kind in LEVELS
    is_unused = seat >= sheet.form.players
    _field("seat", seat).hidden = is_unused
    Face(_field("seat", seat)).show(kind if is_level else HUMAN)

    for option in each(_field("kind", seat), "option"):
        option.disabled = option.value in sheet.too_strong
    _field("kind", seat).value = kind

    name_field = _field("name", seat)
    if name_field.value != name:  # Otherwise the caret would jump.
        name_field.value = name
    name_field.placeholder = colour
    name_field.hidden = is_level

    as_helped = _field("helped").item(seat)
    as_helped.hidden = is_unused
    as_helped.disabled = is_unused
    as_helped.textContent = str(called.LEVELS[kind]()) if is_level else name.strip() or colour


def _asked_by(field: "Element") -> Intent:
    if field.type == "radio":
        return PickOpponent(field.value)
    if field.id == "setup-first":
        return SwapSeats()
    form = Form(
        size=(int(_field("rows").value), int(_field("cols").value)),
        players=int(_field("players").value),
        kinds=[_field("kind", seat).value for seat in range(MOST_PLAYERS)],
        names=[_field("name", seat).value for seat in range(MOST_PLAYERS)],
        start=_field("start").value,
        head_start=int(_field("head").value),
        helped=int(_field("helped").value),
        takes_turns=_field("starter").checked,
    )
    return EditForm(form)
