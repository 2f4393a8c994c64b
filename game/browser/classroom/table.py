"""The class's results as a table, on the screen or on paper."""

from game.app.classroom.pupil.page import in_words
from game.app.classroom.teacher.table import ClassTable
from game.app.storage.attempts import Attempt
from game.app.storage.summaries import Summary
from game.browser.classroom.items import item_picture
from game.browser.dom import append
from game.browser.forms import name_button
from game.text import classroom as say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Element

_GLYPH = '<svg class="glyph" aria-hidden="true"><use href="#i-{}"/></svg>'


def fill_table(element: "Element", table: ClassTable, is_on_paper: bool) -> None:
    element.replaceChildren()
    if not table.summaries:
        return
    _add_head(element.createTHead().insertRow(), table)
    body = element.createTBody()
    cells: dict[tuple[int, int, bool], Element] = {}
    for summary in table.summaries:
        row = body.insertRow()
        append(row, "th", table.called(summary), scope="row", dir="auto")
        row.append(*[_cell_for(row, attempt, cells) for attempt in summary.attempts])
        total = append(row, "td", f"{summary.done()}/{len(table.items)}")
        if not is_on_paper:
            _add_remover(total, table, summary)
            row.setAttribute("data-pupil", summary.pupil)
    foot = element.createTFoot().insertRow()
    append(foot, "th", say.PUPILS_DONE(), scope="row")
    for column in range(len(table.items)):
        append(foot, "td", f"{table.done(column)}/{len(table.summaries)}")
    append(foot, "td")


def _add_head(row: "Element", table: ClassTable) -> None:
    append(row, "th", say.NAME(), scope="col")
    hardest = table.hardest()
    for column, item in enumerate(table.items):
        title = table.item_title(column)
        head = append(row, "th", column + 1, scope="col", title=title, aria_label=title)
        head.insertAdjacentHTML("afterbegin", item_picture(item))
        head.toggleAttribute("data-hardest", column == hardest)
    append(row, "th", say.ITEMS_DONE(), scope="col")


def _cell_for(
    row: "Element", attempt: Attempt, made: "dict[tuple[int, int, bool], Element]"
) -> "Element":
    """A class has hundreds of cells and few kinds, so each kind is made once and then copied."""
    kind = attempt.misses, attempt.hints, attempt.is_solved
    if kind not in made:
        words = in_words(attempt)
        cell = made[kind] = append(row, "td", title=words, data_work=_grade(attempt))
        cell.innerHTML = f'<span aria-hidden="true">{_signs(attempt)}</span>'
        append(cell, "span", words, class_="unseen")
        cell.remove()
    return made[kind].cloneNode(True)


def _grade(attempt: Attempt) -> str:
    if attempt.misses and not attempt.is_solved:
        return "stuck"
    if attempt.misses or attempt.hints:
        return "struggled"
    return "clean" if attempt.is_solved else "none"


def _signs(attempt: Attempt) -> str:
    """The markup that a cell shows, which holds only numbers."""
    mark = "✓" if attempt.is_solved else "✗"
    signs = f"{mark} {attempt.tries()}" if attempt.tries() else "–"
    return f"{signs} {_GLYPH.format('hint')}{attempt.hints}" if attempt.hints else signs


def _add_remover(cell: "Element", table: ClassTable, summary: Summary) -> None:
    button = append(cell, "button", class_="icon", value=summary.pupil)
    button.innerHTML = _GLYPH.format("bin")
    name_button(button, say.TAKE_OUT(title=table.called(summary)))
