"""Addresses and pastes: each becomes the intent that opens what it names."""

from game.app import intents
from game.app.commands.first import ALWAYS, UNPAUSED, Commands
from game.app.intents import ANALYSIS, PLAY, REVIEWING, Intent, Open, Study
from game.app.line_up import new_game
from game.app.opening import mended, opened, position_in
from game.app.outside.address import DAILY, TASK, TRAIN, Address, may_have_record, not_one_of, tidy
from game.app.sheets.share import PasteSheet
from game.app.training.intents import OpenDay, OpenTask, Train
from game.app.training.task import read_task
from game.app.views.analysis import study_of
from game.app.views.drills.drill import check_puzzle
from game.content.days import read_day, written_day
from game.content.lessons import LESSONS, lesson_named
from game.content.puzzles import puzzle_at
from game.content.themes import THEMES
from game.paste.links import links_in
from game.rules.notation import write_record
from game.rules.record import MAX_BYTES, NoSizeError, games_in
from game.text import library, play, problems, records, sheets
from game.text.message import Refusal, shortened

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.commands.first import Table


class Arrivals:
    def __init__(self, first: Commands) -> None:
        self._first = first
        self._visit = first.visit

    def table(self) -> "Table":
        return {intents.Follow: (self._follow, ALWAYS), intents.Paste: (self._paste, UNPAUSED)}

    def _follow(self, intent: intents.Follow) -> Intent | None:
        first, visit, text = self._first, self._visit, intent.address
        address = Address(mended(text) if may_have_record(text) else text, visit.platform)
        if address.names_players():
            visit.is_for_two = False
        if not (address.record or address.view != PLAY or address.is_exercise()):
            return self._beneath()
        visit.clear_alert()
        visit.warn(*address.problems)
        try:
            return self._named_by(address)
        except Refusal as refusal:
            visit.warn(*([records.BAD_LINK()] if address.record else []), *refusal.messages)
            first.trail.hold()
            return None

    def _beneath(self) -> Intent | None:
        """An entry of the history that had only a game on show."""
        first = self._first
        if not first.trail.game:  # an anchor in the page
            return None
        first.stack.open(None)
        first.stack.cover([])
        if first.trail.game == first.desk.game.id:
            return None
        game = self._visit.library.find(first.trail.game)
        return Open(PLAY, game or new_game(self._visit, self._visit.preferences.values(), None))

    def _named_by(self, address: Address) -> Intent:
        """Raises Refusal."""
        visit = self._visit
        if address.is_exercise():
            return self._exercise_at(address)
        if address.record:
            return opened(position_in(address.text), address, visit)
        if address.view == REVIEWING:
            raise Refusal(records.EMPTY())
        game = new_game(visit, visit.preferences.values(), None)
        if len(game.spec.seats) > 2:
            raise Refusal(play.REVIEW_FOR_TWO())
        return Open(ANALYSIS, study_of(game, visit))

    def _exercise_at(self, address: Address) -> Intent:
        """Raises Refusal."""
        fields, platform = address.fields, self._visit.platform
        if "lesson" in fields:
            return Study(lesson_named(_one_of([each.name for each in LESSONS], "lesson", fields)))
        if address.view == TRAIN:
            themes = [each.name for each in THEMES]
            return Train(_one_of(themes, "topic", fields) if "topic" in fields else "")
        if address.view == TASK:
            if not any(name in fields for name in ("named", "items")):
                return intents.SET_TASK
            number = fields.get("item", "")[:2]
            return OpenTask(read_task(fields, platform), int(number) if number.isdigit() else 0)
        if address.view == DAILY:
            day = read_day(fields["day"]) if "day" in fields else platform.today()
            if day is None:
                raise Refusal(problems.BAD_DAY(name="day", text=shortened(fields["day"])))
            if day > platform.today() + 1:  # somewhere it is tomorrow already
                raise Refusal(sheets.NOT_YET(day=written_day(day)))
            return OpenDay(day)
        if not address.record:
            raise Refusal(records.EMPTY())
        position = position_in(address.text)
        check_puzzle(position)
        return Study(puzzle_at(write_record(position)))

    def _paste(self, intent: intents.Paste) -> Intent | None:
        self._visit.clear_alert()
        try:
            return self._pasted(intent.text, intent.size)
        except NoSizeError as error:
            self._first.stack.open(PasteSheet((error.rows, error.cols)))
        except Refusal as refusal:
            self._visit.warn(*refusal.messages)
        return None

    def _pasted(self, text: str, size: str) -> Intent:
        """Of several games the last opens, and all are kept. Raises Refusal."""
        visit = self._visit
        rows = "".join([row.lstrip("> ").rstrip() for row in text[:MAX_BYTES].split("\n")])
        text = rows if "view=" + TASK in rows else text  # its check tells where it ends
        links = links_in(text) if len(text) <= MAX_BYTES else []
        addresses = [Address(link.address(), visit.platform) for link in links if not link.is_cut]
        if len(addresses) == 1 and addresses[0].is_exercise():
            return self._named_by(addresses[0])
        doors = []
        for position, link in games_in(text, size):
            address = Address(link.address(), visit.platform)
            visit.warn(*address.problems)
            doors.append(opened(position, address, visit))
        if len(doors) > 1:
            for door in doors:
                if not door.document.changed:
                    visit.library.keep_apart(door.document)
            visit.warn(library.OTHERS_KEPT(count=len(doors) - 1))
        return doors[-1]


def _one_of(allowed: list[str], name: str, fields: dict[str, str]) -> str:
    """Raises Refusal."""
    if tidy(fields[name]) not in allowed:
        raise not_one_of(tuple(allowed), name, fields[name])
    return tidy(fields[name])
