from urllib.parse import quote

import pytest

from game.app import intents
from game.app.intents import Paste
from game.app.training.intents import (
    ADD_BOARD,
    NEXT_PUPIL,
    PRINT,
    AddItem,
    AddPasted,
    AddTheme,
    EditTask,
    ForgetTask,
    Label,
    SitDown,
    TakeItem,
)
from game.rules.notation import write_record
from game.rules.record import read_record
from game.text import sheets, tasks
from tests.app.saving.test_backup import file_of, loaded
from tests.games import THREE_AND_SIX
from tests.tabs import Tab

TITLE = "Woche #3: <b>ö</b> 鎖"
ITEMS = [AddItem("two-boxes"), AddItem("p0"), AddTheme("take", 0), AddItem("beat-easy-3")]
ITEMS.append(AddPasted("Look!\n" + write_record(THREE_AND_SIX).upper()))


@pytest.fixture
def teacher():
    return Tab().send(intents.SET_TASK, Label(TITLE), *ITEMS).settle()


@pytest.fixture
def link(teacher):
    return teacher.link(intents.SHARE_RESULT)


def states(tab):
    return [str(entry.state) for entry in tab.scene.task.entries]


def test_the_link_is_the_whole_task(teacher, link):
    pupil = Tab(link)
    assert (str(pupil.scene.title), pupil.address) == (TITLE, link)
    listed = [
        [(e.level, e.exercise and e.exercise.key) for e in t.scene.task.entries]
        for t in (teacher, pupil)
    ]
    assert listed[0] == listed[1]
    assert (len(listed[1]), listed[1][-1][1]) == (7, "puzzle:" + write_record(THREE_AND_SIX))


@pytest.mark.parametrize(
    "post",
    [
        lambda link: f"Homework: ({link}).",
        lambda link: f"> {link[:60]}\r\n> {link[60:]}\r\nThanks",
        lambda link: "https://filter.example/?url=" + quote(link, safe="") + "&x=1",
    ],
)
def test_a_tasks_link_survives_the_post(link, post):
    assert str(Tab().send(Paste(post("https://a.example/" + link))).scene.title) == TITLE


def test_no_part_of_a_link_passes_for_the_whole(link):
    for end in range(link.index("=", 12) + 1, len(link)):
        assert Tab(link[:end]).alerts() == [tasks.DAMAGED], end
    assert Tab(link.replace("p0", "p1")).alerts() == [tasks.DAMAGED]


def test_work_adds_up_over_sittings_and_each_pupil_has_their_own(link, solve, miss):
    ann = miss(Tab(link).send(Label("Ann"), TakeItem(2))).send(intents.TRY_AGAIN, intents.HINT)
    assert ann.reload().scene.mode == "puzzle"
    assert states(ann.travel(-1))[1] == "Not done yet. Tries: 1. Help: 1."
    bo = Tab(link, ann.storage)
    ((identity, words),) = bo.send(TakeItem(1)).scene.task.pupils
    assert str(words) == "Ann has done 0 of 7."
    solve(bo.send(SitDown(""), TakeItem(1))).send(intents.LEAVE)
    assert states(bo)[:2] == ["Done. Tries: 1. Help: 0.", "Not done yet."]
    assert bo.send(NEXT_PUPIL).reload().scene.task.pupils
    solve(bo.send(SitDown(identity), TakeItem(2))).send(intents.LEAVE, intents.SHARE_RESULT)
    rows = [str(row) for row in bo.scene.sheet.preface]
    assert rows[:2] + rows[3:4] == [
        TITLE,
        "Ann has done 1 of 7.",
        "2. Double-cross 1 — Done. Tries: 2. Help: 1.",
    ]
    assert rows[-1] == str(tasks.NOT_PROOF())
    elsewhere = loaded(Tab(), file_of(bo)).go(link)
    assert [str(words) for _, words in elsewhere.scene.task.pupils] == [
        "Ann has done 1 of 7.",
        "Pupil 2 has done 1 of 7.",
    ]


def test_a_level_is_beaten_in_a_game_that_can_be_left(link, true_margins):
    tab = Tab(link + "&seed=1").send(TakeItem(6)).draw(0).settle()
    moves = tab.moves
    assert tab.reload().moves == moves
    tab.send(intents.MY_GAMES, intents.Pick("open", tab.stored()[0].id), intents.GIVE_UP)
    assert states(tab.go(link))[5] == "Not done yet. Tries: 1. Help: 0."
    assert tab.send(TakeItem(6)).moves == ()
    while tab.settle().scene.status == "playing":
        margins = true_margins(tab.scene.position)
        tab.draw(max(margins, key=margins.get))
    assert states(tab.send(intents.LEAVE))[5] == "Done. Tries: 2. Help: 0."


def test_the_answer_sheet_has_every_right_line(teacher, true_margins):
    assert teacher.scene.actions[PRINT]
    for entry in [each for each in teacher.scene.task.entries if each.exercise]:
        margins = true_margins(read_record(entry.exercise.on_paper()[0]))
        least = max(margins.values()) if entry.exercise.kind == "lesson" else 1
        assert entry.answer == [line for line in sorted(margins) if margins[line] >= least]


@pytest.mark.parametrize("name", ["double-cross", "loops", "why-count"])
def test_on_paper_a_lesson_asks_for_its_double_cross(name):
    (entry,) = Tab().send(intents.SET_TASK, AddItem(name)).settle().scene.task.entries
    record, prompt = entry.exercise.on_paper()
    position, (line,) = read_record(record), entry.answer
    assert (bool(position.captures()), position.play(line).claimed()) == (True, 0)
    assert prompt.phrase.english[0].startswith(("Stop!", "Now double-cross"))


def test_a_position_with_no_win_is_refused_and_no_link_is_given_until_that_is_known():
    lost = THREE_AND_SIX.play(21).play(22).play(11)
    tab = Tab("?view=analysis#" + write_record(lost)).send(intents.SET_TASK, ITEMS[0], ADD_BOARD)
    assert tab.send(intents.SHARE_RESULT).scene.sheet is None
    assert (tab.settle().alerts(), len(tab.scene.task.entries)) == ([sheets.NO_WIN], 1)
    assert tab.send(ITEMS[0]).alerts() == [tasks.ALREADY_IN]
    assert tab.send(*[AddTheme("deep", 2)] * 8).alerts() == [tasks.FULL]
    assert (len(tab.scene.task.entries), tab.send(intents.LEAVE).scene.mode) == (22, "analysis")


def test_no_task_that_was_being_set_is_lost(teacher):
    assert len(teacher.reload().send(TakeItem(1)).scene.task.entries) == 6
    assert teacher.send(intents.CLEAR).scene.task.entries == []
    (task,) = teacher.send(ITEMS[0], intents.LEARN).scene.sheet.tasks
    assert teacher.send(EditTask(task)).scene.task.label == TITLE
    assert [each.codes for each in teacher.send(ForgetTask(task)).scene.sheet.tasks] == [
        ["two-boxes"]
    ]
