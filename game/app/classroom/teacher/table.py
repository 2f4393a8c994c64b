"""A class's results at one task: a row for each pupil, and a column for each item."""

from game.app.classroom.items import Item
from game.app.screens.cast import as_given
from game.app.storage.summaries import Summary
from game.text import classroom as say
from game.text.exercises import NUMBERED
from game.text.message import Message
from game.text.names import ONE_OF

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform

# A spreadsheet may read these as the start of a formula, in either width.
_FORMULA_SIGNS = "=+-@＝＋－＠"
_BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel does not read a file as UTF-8.


class ClassTable:
    """Its `summaries` are in the order of their names."""

    def __init__(self, items: list[Item], summaries: list[Summary], platform: "Platform") -> None:
        self.items = items
        fitting = [each for each in summaries if len(each.attempts) == len(items)]
        self.summaries = sorted(
            fitting, key=lambda each: (platform.lower(platform.decomposed(each.name)), each.pupil)
        )

    def called(self, summary: Summary) -> Message:
        """A pupil's name, with a number if another pupil has the same."""
        namesakes = [each for each in self.summaries if each.name == summary.name]
        if len(namesakes) == 1:
            return as_given(summary.name)
        return ONE_OF(name=as_given(summary.name), count=namesakes.index(summary) + 1)

    def item_title(self, column: int) -> Message:
        return NUMBERED(number=column + 1, title=self.items[column].title())

    def done(self, column: int) -> int:
        """How many pupils have done an item."""
        return len([each for each in self.summaries if each.attempts[column].is_solved])

    def hardest(self) -> int | None:
        """The column with the most misses and hints, if any has one. Fewer done breaks a tie."""
        ranks = [(-self._trouble(at), self.done(at), at) for at in range(len(self.items))]
        trouble, _, column = min(ranks)
        return column if trouble else None

    def csv(self) -> str:
        """The table for a spreadsheet, with three numbers for each item."""
        head = [say.NAME(), say.ITEMS_DONE()]
        for column in range(len(self.items)):
            title = self.item_title(column)
            head += [phrase(title=title) for phrase in (say.DONE_IN, say.TRIES_IN, say.HELP_IN)]
        rows = [[_quoted(str(words)) for words in head]]
        for summary in self.summaries:
            numbers = [summary.done()]
            for attempt in summary.attempts:
                numbers += [int(attempt.is_solved), attempt.tries(), attempt.hints]
            rows.append([_quoted(_as_text(summary.name))] + [str(each) for each in numbers])
        return _BYTE_ORDER_MARK + "".join([",".join(row) + "\r\n" for row in rows])

    def _trouble(self, column: int) -> int:
        attempts = [summary.attempts[column] for summary in self.summaries]
        return sum([attempt.misses + attempt.hints for attempt in attempts])


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from taking a name for a formula, a number or a date.

    >>> _as_text("=1+1"), _as_text("007"), _as_text("Zoë")
    ("'=1+1", "'007", 'Zoë')
    """
    first = name[:1]
    return "'" + name if first in _FORMULA_SIGNS or (first < "A") else name


def _quoted(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'
