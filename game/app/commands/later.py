"""The intents of the part that loads later. Any that has no row goes to the sheet or the view."""

from game.app import intents
from game.app.coaching.review import Review
from game.app.commands.arrivals import Arrivals
from game.app.commands.drills import Drills
from game.app.commands.first import ALWAYS, UNPAUSED, Commands
from game.app.commands.shelf import Shelf
from game.app.documents.names import read_name
from game.app.documents.seats import BY_LINK, HUMAN
from game.app.intents import ANALYSIS, PLAY, REVIEWING, Intent, Open
from game.app.line_up import choices_like, new_game, seat_choices
from game.app.scenes.scene import Sheet
from game.app.sheets import share
from game.app.sheets.friend import FriendSheet, NameSheet, ResignSheet
from game.app.sheets.progress import ResultsSheet
from game.app.sheets.set_up import SetUpSheet, read_set_up
from game.app.views.analysis import AnalysisView
from game.app.views.coach import Coach
from game.app.views.play import PlayView
from game.rules.starts import EMPTY, QUICK
from game.text.message import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app.commands.first import Table


def _equip(view: PlayView) -> None:
    view.coach = Coach(view)


class LaterCommands:
    def __init__(self, first: Commands) -> None:
        self._first = first
        self._visit, self._stack, self._desk = first.visit, first.stack, first.desk
        self._stack.equip = _equip
        _equip(self._stack.play)

    def table(self) -> "Table":
        visit, stack = self._visit, self._stack
        sheets: dict[Intent, Callable[[], Sheet | None]] = {
            intents.RESULTS: lambda: ResultsSheet(visit),
            intents.SET_UP: lambda: SetUpSheet(visit, choices_like(visit, self._desk.game)),
            intents.PASTE: share.PasteSheet,
            intents.SHARE: lambda: share.of_view(stack.top(), False),
            intents.SEND: lambda: share.of_view(stack.top(), True),
            intents.SHARE_RESULT: lambda: share.of_result(stack.top()),
            intents.PLAY_A_FRIEND: lambda: FriendSheet(visit, self._desk.game.spec),
            intents.NAME_YOURSELF: lambda: NameSheet(visit),
            intents.RESIGN: lambda: ResignSheet(stack.play) if self._can_resign() else None,
        }
        table: Table = {
            ANALYSIS: (self._look_at, ALWAYS),
            REVIEWING: (self._look_at, ALWAYS),
            intents.LEAVE: (self._leave, UNPAUSED),
            intents.ANALYSE: (self._from_sheet, UNPAUSED),
            intents.GIVE_UP: (self._from_sheet, UNPAUSED),
            intents.Begin: (self._set_up, UNPAUSED),
            intents.Invite: (self._invite, UNPAUSED),
            intents.Sign: (self._sign, UNPAUSED),
        }
        for opener in sheets:
            table[opener] = lambda each: stack.open(sheets[each]()), UNPAUSED
        table.update(Arrivals(self._first).table())
        table.update(Drills(self._first).table())
        table.update(Shelf(self._first).table())
        return table

    def _can_resign(self) -> bool:
        return not self._stack.covers and self._stack.play.can_resign()

    def _look_at(self, door: Open) -> None:
        """A game goes on the board beneath its analysis. A study leaves the game there alone."""
        document = door.document
        if not document.is_study and document is not self._desk.game:
            self._first.play(Open(PLAY, document))
        review = Review(document.record) if door.view == REVIEWING else None
        self._stack.sheet = None
        self._stack.cover([AnalysisView(self._visit, document, review, door.moves)])

    def _leave(self, _: Intent) -> None:
        if self._stack.covers:
            self._visit.clear_alert()
            self._stack.cover(self._stack.covers[:-1])

    def _from_sheet(self, intent: Intent) -> None:
        """A sheet may offer these to the view beneath it."""
        stack, self._stack.sheet = self._stack, None
        if cover := stack.top().handle(intent):
            stack.cover(stack.covers + [cover])

    def _set_up(self, form: intents.Begin) -> None:
        self._visit.clear_alert()
        try:
            chosen = read_set_up(form, self._visit)
        except Refusal as refusal:
            self._visit.warn(*refusal.messages)
        else:
            self._first.start(chosen, dict(self._visit.preferences.values(), name=""))

    def _invite(self, form: intents.Invite) -> None:
        """The friend draws first, so that the invitation is already their turn."""
        visit, name = self._visit, self._own_name(form.name)
        if name is None:
            return
        start = QUICK if form.is_by_link and form.is_quick else EMPTY
        choices = dict(visit.preferences.values(), size=form.size, start=start, head="0")
        choices.update(seat_choices([BY_LINK, HUMAN] if form.is_by_link else [HUMAN, HUMAN]))
        choices["names"] = "," + name if form.is_by_link else name + ","
        game = new_game(visit, choices, None)
        self._first.play(Open(PLAY, game))
        if form.is_by_link:
            self._stack.open(share.of_view(self._stack.play, False))

    def _sign(self, intent: intents.Sign) -> None:
        game, name = self._desk.game, self._own_name(intent.name)
        if name is not None:
            game.spec = game.spec.named([name * seat.is_human for seat in game.spec.seats])
            self._stack.open(None)

    def _own_name(self, text: str) -> str | None:
        """It is remembered for next time. None if it is refused, and then the alert says why."""
        self._visit.clear_alert()
        try:
            name = read_name(text, self._visit.platform)
        except Refusal as refusal:
            self._visit.warn(*refusal.messages)
            return None
        self._visit.preferences.choose({"name": name})
        return name
