import csv
import io
import textwrap
from urllib.parse import quote

import pytest

from game.app.classroom.links import summary_route
from game.app.classroom.pupil.page import NamePupil, OpenItem
from game.app.classroom.ready import READY_TASKS
from game.app.classroom.teacher.page import ClearTable, PasteSummaries, RemoveSummary
from game.app.friends.pasting import Paste
from game.app.intents import Hint, Leave, ShareResult, TryAgain, Undo
from game.app.storage.attempts import Attempt
from game.app.storage.summaries import Summary
from game.text import classroom
from tests.app.helpers import file_of, loaded
from tests.tabs import Tab

SITE = "https://a.example/"
CLEAN, UNTRIED = (0, 0, True), (0, 0, False)


def sent(name, *work, pupil=None, time=5, chapter=4):
    """The link of a summary. Each item's work is its misses, its hints and whether it is done."""
    task = READY_TASKS[chapter - 1]
    attempts = [Attempt(*each) for each in work + (UNTRIED,) * (len(task.codes) - len(work))]
    summary = Summary(pupil or name.encode().hex()[:20], name, attempts, time)
    return summary_route(task, summary).link(Tab().platform)


def pasted(*texts, tab=None):
    return (tab or Tab("?view=class")).send(*[PasteSummaries(text) for text in texts])


def rows(tab):
    table = tab.scene.page.table
    return [(str(table.called(summary)), summary.done()) for summary in table.summaries]


def test_a_summarys_words_and_link_say_the_same(link, title, solve, miss):
    name = "Alexandra Johnson-Lee"
    pupil = miss(Tab(link).send(NamePupil(name), OpenItem(2))).send(TryAgain(), Hint())
    sheet = solve(pupil).send(Leave(), ShareResult()).scene.sheet
    words = [str(row) for row in sheet.preface]
    assert words[:2] == [title, "Alexandra Johnson-Lee has done 1 of 5."]
    assert words[3] == "2. Double-cross 1 — Done. Tries: 2. Help: 1."
    assert sheet.link.partition("#")[0] == link.replace("view=task", "view=class")

    teacher = Tab(sheet.link)
    (summary,) = teacher.scene.page.table.summaries
    work = [(each.misses, each.hints, each.is_solved) for each in summary.attempts]
    assert (summary.name, work) == (name, [UNTRIED, (1, 1, True), UNTRIED, UNTRIED, UNTRIED])
    assert str(teacher.scene.page.news) == f"The summary from {name} is in the table."
    assert "#" not in teacher.address
    assert rows(teacher.reload("?view=class")) == [(name, 1)]


def test_a_summary_opens_in_a_tab_that_shows_its_task_already():
    tab = Tab(sent("Ann", CLEAN)).go(sent("Bo")).go(sent("Cy").replace("#", "%23"))
    assert rows(tab) == [("Ann", 1), ("Bo", 0), ("Cy", 0)]
    assert tab.address == "?view=class&chapter=4"


@pytest.mark.parametrize(
    "post",
    [
        lambda link: link,
        lambda link: f"Done 100%! ({link}).",
        lambda link: textwrap.indent("\r\n".join(textwrap.wrap(link, 31)), "> > ") + "\r\nThanks",
        lambda link: "https://filter.example/?url=" + quote(link, safe="") + "&x=1",
        lambda link: link.replace("&", "&amp;").replace("#", "%23"),
    ],
)
@pytest.mark.parametrize("intent", [PasteSummaries, Paste])
def test_any_number_of_summaries_survive_the_post(post, intent):
    names = ["#1 fan & co", "Ann", "李明"]
    text = "\n".join(post(SITE + sent(name, CLEAN)) for name in names)
    tab = Tab("?view=class").send(intent(text))
    assert (rows(tab), tab.alerts()) == ([(name, 1) for name in names], [])


def test_a_summary_that_is_cut_or_changed_is_named_and_the_rest_are_read():
    link = sent("Ann", (3, 0, False))
    for end in range(link.index("pupil=") + 6, len(link)):
        assert Tab(link[:end]).alerts() == [classroom.DAMAGED_SUMMARY], end
    tab = pasted(" ".join([link[:-9], sent("Bo"), link.replace("3n0", "0d0")]))
    assert rows(tab) == [("Bo", 0)]
    assert [str(each) for each in tab.scene.alert] == [
        "2 summaries are cut short or changed. Ask for them again.",
        "From: Ann, Ann.",
    ]
    assert pasted("Ann has done 4 of 5.").alerts() == [classroom.NO_SUMMARY]
    assert pasted(link * 3000).alerts() == [classroom.TOO_MUCH]


@pytest.mark.parametrize("order", [1, -1])
def test_a_later_summary_replaces_an_earlier_one_and_namesakes_stay_two(order):
    links = [
        sent("An", CLEAN, pupil="1", time=9),
        sent("An", CLEAN, CLEAN, pupil="1", time=2),  # The device's clock has been put back.
        sent("Ann", CLEAN, CLEAN, pupil="1", time=3),
        sent("Ann", pupil="2"),
    ]
    assert rows(pasted(*links[::order])) == [("Ann (1)", 2), ("Ann (2)", 0)]


def test_each_task_has_its_own_table():
    tab = pasted(sent("Ann") + " " + sent("Bo", chapter=2))
    assert (rows(tab), tab.address) == ([("Bo", 0)], "?view=class&chapter=2")
    assert rows(Tab("?view=class&chapter=4", tab.storage)) == [("Ann", 0)]


def test_the_hardest_item_has_troubled_the_most_pupils():
    tab = pasted(sent("Ann", CLEAN, CLEAN))
    assert tab.scene.page.table.hardest() is None
    pasted(sent("Bo", (3, 8, True), (1, 1, False)), sent("Cy", CLEAN, (0, 2, True)), tab=tab)
    assert str(tab.scene.page.texts()["class-hardest"]) == "Hardest: 2. Double-cross 1"


def test_the_table_is_in_the_backup_and_other_tabs_follow_it():
    tab = pasted(sent("Ann", CLEAN), sent("Bo"))
    other = pasted(sent("Ann"), sent("Bo", CLEAN, CLEAN))
    beside = Tab("?view=class", other.storage)
    loaded(other, file_of(tab))
    assert rows(beside) == [("Ann", 1), ("Bo", 2)]


def test_rows_are_removed_and_brought_back():
    tab = pasted(sent("Ann", pupil="1"), sent("Bo"))
    assert rows(tab.send(RemoveSummary("1"))) == [("Bo", 0)]
    assert rows(tab.send(Undo(), ClearTable())) == []
    assert rows(tab.send(Undo()).reload()) == [("Ann", 0), ("Bo", 0)]


def test_in_csv_a_name_stays_text():
    names = ['=HYPERLINK("x")', "+1", "-2", "@a", "＝3", "007", 'Li, "Ann"', "Zoë"]
    text = pasted(*[sent(name, (2, 1, True)) for name in names]).scene.page.table.csv()
    head, *lines = csv.reader(io.StringIO(text.encode().decode("utf-8-sig"), newline=""))
    assert head[:3] == ["Name", "Items done", "1. The double-cross: done"]
    assert {line[0] for line in lines} == {"'" + name for name in names[:6]} | set(names[6:])
    assert {tuple(line[1:6]) for line in lines} == {("1", "1", "3", "1", "0")}
    assert {len(line) for line in lines} == {len(head)} == {2 + 3 * 7}
