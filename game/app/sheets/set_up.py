"""Any board and any table."""

from game.ai.levels import LEVELS
from game.app.documents.names import read_name, written_names
from game.app.documents.seats import (
    FRIEND,
    HUMAN,
    STRONGEST_FOR_MANY,
    is_too_strong,
    kinds_against,
    seated,
)
from game.app.intents import SET_UP, SWAP, Begin, Fill, Intent, Oppose
from game.app.line_up import as_if_human_first, chosen_seats, seat_choices
from game.app.scenes.scene import Sheet
from game.app.visit import Visit
from game.rules.board import Board
from game.rules.notation import read_size
from game.rules.setup import MOST_PLAYERS
from game.text import setups
from game.text.message import Refusal
from game.text.names import PALETTES

_FIELDS = ("size", "players", "start", "head", "helped", "starter")


class SetUpSheet(Sheet):
    """`form` is a draft with every seat in it, in use or not. It is always one that can be."""

    def __init__(self, visit: Visit, choices: dict[str, str]) -> None:
        super().__init__(SET_UP)
        seats, usual = chosen_seats(visit, choices), visit.preferences["names"].split(",")
        fields = {name: choices[name] for name in _FIELDS}
        fields["helped"] = str(as_if_human_first(int(fields["helped"]), seats))
        kinds = [seat.kind for seat in seats] + [HUMAN] * MOST_PLAYERS
        names = [seat.name for seat in seats] + usual[len(seats) :] + [""] * MOST_PLAYERS
        self.colours = PALETTES[visit.preferences["colors"]]
        self.is_for_two = visit.is_for_two
        self.beaten = visit.progress.beaten()
        self._fit(Fill(fields, kinds[:MOST_PLAYERS], names[:MOST_PLAYERS]))

    def after(self, intent: Intent) -> Sheet:
        if isinstance(intent, Fill):
            self._fit(intent)
        elif isinstance(intent, Oppose):
            self._oppose(intent.opponent)
        elif intent is SWAP and self.is_duel():
            self._swap()
        return self

    def opponent(self) -> str:
        """The step of the ladder that the seats come to, if any."""
        others = {kind for kind in self.form.kinds[: self.players] if kind != HUMAN}
        return FRIEND if not others else others.pop() if len(others) == 1 else ""

    def is_duel(self) -> bool:
        return self.players == 2 and self.opponent() in LEVELS and HUMAN in self.form.kinds[:2]

    def begin(self) -> Begin:
        kinds = self.form.kinds[: self.players]
        names = ["" if kind in LEVELS else name for kind, name in zip(kinds, self.form.names)]
        return Begin(self.form.choices, kinds, names)

    def _oppose(self, opponent: str) -> None:
        """The first human keeps their seat, and the opponent takes the others."""
        form, kinds = self.form, self.form.kinds[: self.players]
        seated_so = kinds_against(
            opponent, kinds.index(HUMAN) if HUMAN in kinds else 0, MOST_PLAYERS
        )
        self._fit(Fill(form.choices, seated_so, form.names))

    def _swap(self) -> None:
        """The two change seats, and a head start stays with its player."""
        choices, kinds, names = self.form.choices, self.form.kinds, self.form.names
        choices = dict(choices, helped=str(1 - int(choices["helped"])))
        self._fit(Fill(choices, [kinds[1], kinds[0]] + kinds[2:], [names[1], names[0]] + names[2:]))

    def _fit(self, form: Fill) -> None:
        """Each field offers only what the others leave possible."""
        self.players = int(form.choices["players"])
        self.too_strong = [level for level in LEVELS if is_too_strong(level, self.players)]
        kinds = [STRONGEST_FOR_MANY if kind in self.too_strong else kind for kind in form.kinds]
        helped = form.choices["helped"] if int(form.choices["helped"]) < self.players else "0"
        self.form = Fill(dict(form.choices, helped=helped), kinds, form.names)


def read_set_up(form: Begin, visit: Visit) -> dict[str, str]:
    """The choices that it asks for. Raises Refusal."""
    seats = seated(form.kinds, [read_name(name, visit.platform) for name in form.names])
    choices = dict(form.choices)
    board = Board(*read_size(choices["size"]) or (0, 0))
    if int(choices["head"]) >= board.box_count:
        raise Refusal(setups.BIG_HEAD_START(boxes=board.box_count))
    if len(seats) > 2 and visit.is_for_two:
        raise Refusal(setups.TWO_IN_FRAME())
    choices.update(seat_choices(form.kinds))
    choices["size"], choices["names"] = board.size(), written_names([seat.name for seat in seats])
    choices["helped"] = str(as_if_human_first(int(choices["helped"]), seats))
    if len(seats) == 2 and choices["opponent"] != FRIEND:
        choices["first"] = "computer" if seats[0].is_computer else "human"
    return choices
