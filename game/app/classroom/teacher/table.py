"""A class's results at one task: a row for each pupil, and a column for each item."""

from game.app.classroom.items import Item
from game.app.screens.cast import as_given
from game.app.storage.summaries import Summary
from game.text import classroom as say
from game.text.exercises import NUMBERED
from game.text.message import Message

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
        return as_given(self._distinct_name(summary))

    def item_title(self, column: int) -> Message:
        return NUMBERED(number=column + 1, title=self.items[column].title())

    def done(self, column: int) -> int:
        """How many pupils have done an item."""
        return len([each for each in self.summaries if each.attempts[column].is_solved])

    def hardest(self) -> int | None:
        """The column at which the most pupils have missed or had help, if any pupil has."""
        column = max(range(len(self.items)), key=self._trouble)
        return column if any(self._trouble(column)) else None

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
            rows.append(
                [_quoted(_as_text(self._distinct_name(summary)))] + [str(each) for each in numbers]
            )
        return _BYTE_ORDER_MARK + "".join([",".join(row) + "\r\n" for row in rows])

    def _distinct_name(self, summary: Summary) -> str:
        namesakes = [each for each in self.summaries if each.name == summary.name]
        if len(namesakes) == 1:
            return summary.name
        return f"{summary.name} ({namesakes.index(summary) + 1})"

    def _trouble(self, column: int) -> tuple[int, int]:
        """How many pupils have missed or had help at an item, and how often in all."""
        attempts = [summary.attempts[column] for summary in self.summaries]
        counts = [each.misses + each.hints for each in attempts if each.misses or each.hints]
        return len(counts), sum(counts)


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from taking a name for a formula, a number or a date.

    >>> _as_text("=1+1"), _as_text("007"), _as_text("Zoë")
    ("'=1+1", "'007", 'Zoë')
    """
    first = name[:1]
    return "'" + name if first in _FORMULA_SIGNS or (first < "A") else name


def _quoted(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'
