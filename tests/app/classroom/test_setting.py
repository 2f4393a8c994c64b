from urllib.parse import quote

import pytest

from game.app.classroom.intents import EnterCode, ForgetTask
from game.app.classroom.items import items_of
from game.app.classroom.ready import READY_TASKS
from game.app.classroom.teacher.page import CopyTask, DeleteTask, PreviewItem, ShowTask
from game.app.classroom.teacher.setter import (
    AddBoard,
    AddPasted,
    Browse,
    FinishTask,
    MoveItem,
    NameTask,
    SetTask,
    ToggleItem,
    TryItem,
)
from game.app.coach.exercise import NextPart
from game.app.friends.pasting import Paste
from game.app.intents import Leave, Undo
from game.content.chapters import CHAPTERS
from game.content.plans import PLANS
from game.content.rated import PARTS, puzzles_in
from game.rules.notation import named_lines, write_record
from game.rules.record import read_record
from game.text import classroom, exercises, problems
from tests.games import THREE_AND_SIX
from tests.tabs import Tab


def codes(tab):
    return [item.code for item in tab.scene.page.items]


def test_the_link_is_the_whole_task(teacher, link, title):
    pupil = Tab(link)
    assert (str(pupil.scene.title), pupil.address) == (title, link)
    own = write_record(THREE_AND_SIX)
    assert codes(pupil) == codes(teacher) == ["two-boxes", "p0", "r3", "beat-easy-3", own]


@pytest.mark.parametrize(
    "post",
    [
        lambda link: f"Homework: ({link}).",
        lambda link: f"> {link[:60]}\r\n> {link[60:]}\r\nThanks",
        lambda link: "https://filter.example/?url=" + quote(link, safe="") + "&x=1",
    ],
)
def test_a_tasks_link_survives_the_post(link, post, title):
    assert str(Tab().send(Paste(post("https://a.example/" + link))).scene.title) == title


def test_no_part_of_a_link_passes_for_the_whole(link):
    for end in range(link.index("=", 12) + 1, len(link)):
        assert Tab(link[:end]).alerts() == [classroom.DAMAGED], end
    assert Tab(link.replace("p0", "p1")).alerts() == [classroom.DAMAGED]


def test_a_ready_task_is_its_chapter():
    tab = Tab("?View=Task&Chapter=1")
    assert (str(tab.scene.title), tab.address) == ("Take boxes", "?view=task&chapter=1")
    titles = [str(item.title()) for item in tab.scene.page.items]
    assert titles[:3] == ["Claim and move again", "Safe lines", "Take the box 1"]
    assert titles[6:] == ["Take the box 5", "Beat Easy on 4×4"]
    assert Tab("?view=task&chapter=10").alerts() == [problems.BAD_CHOICE]
    pasted = Tab().send(Paste("Today:\nhttps://a.example/?view=task&chapter=4\nThanks"))
    assert pasted.address == "?view=task&chapter=4"


def test_the_ready_tasks_keep_the_ids_under_which_results_are_stored():
    released = "116c0f3fb5 f11249109a 0bfef6aea8 f7cf5795c3 330f14103b 51faca12e0 67c1b40d34"
    assert [task.id for task in READY_TASKS] == [*released.split(), "182521000e", "a532640033"]


def test_a_ready_task_is_made_of_its_own_chapter():
    for chapter, task in zip(CHAPTERS, READY_TASKS, strict=True):
        *exercises, match = items_of(task.codes, Tab().session.loader)
        assert {item.exercise for item in exercises} <= {*chapter.lessons, *chapter.puzzles}
        assert (match.level, match.side) == (chapter.level, chapter.side)


@pytest.mark.parametrize("typed", ["438", " 4 3-8 ", "Code 438.", "４３８", "٤٣٨"])
def test_a_short_code_opens_its_chapter_and_lists_it(typed):
    tab = Tab("?view=learn").send(EnterCode(typed))
    assert tab.address == "?view=task&chapter=4"
    assert tab.send(Leave()).scene.page.tasks == [READY_TASKS[3]]


def test_no_slip_of_one_digit_opens_another_task():
    tab = Tab("?view=learn")
    slips = {"438"[:at] + digit + "438"[at + 1 :] for at in range(3) for digit in "0123456789"}
    for typed in slips - {"438"} | {""}:
        assert tab.send(EnterCode(typed)).alerts() == [classroom.NO_SUCH_CODE]


def test_a_ready_match_on_three_by_three_has_the_seat_that_can_win():
    tab = Tab("?view=preview&chapter=9&item=7")
    assert [seat.kind for seat in tab.scene.seats] == ["master", "human"]


def test_a_plans_dashed_lines_are_all_the_best_ones(true_margins):
    assert [len(plan.questions) for plan in PLANS] == [3] * 5
    for question in [question for plan in PLANS for question in plan.questions]:
        position = read_record(question.record)
        margins = true_margins(position)
        best = {line for line in margins if margins[line] == max(margins.values())}
        assert set(named_lines(position.board, question.lines)) == best


def test_the_gallery_pages_through_every_puzzle_of_a_theme_from_easy_to_hard():
    tab = Tab().send(SetTask(), Browse("tab", "themes"), Browse("theme", "loop"))
    seen = []
    for third in "012":
        tab.send(Browse("third", third))
        seen += tab.scene.page.gallery.items
        while (gallery := tab.scene.page.gallery).has_more:
            seen += tab.send(Browse("page", str(gallery.page + 1))).scene.page.gallery.items
    loops = [each for part in PARTS for each in puzzles_in(part) if "loop" in each.themes]
    assert [item.exercise.record for item in seen] == [each.record for each in loops]


def test_items_are_added_moved_and_taken_out():
    tab = Tab().send(SetTask(), *[ToggleItem(code) for code in ("claim", "loops", "nim", "p1")])
    tab.send(MoveItem("nim", -1), MoveItem("claim", -1), MoveItem("p1", 1), ToggleItem("loops"))
    assert codes(tab.reload()) == ["claim", "nim", "p1"]
    tab.send(*[ToggleItem(f"p{number}") for number in range(2, 24)])
    assert (tab.alerts(), len(codes(tab))) == ([classroom.FULL], 24)


def test_trying_an_item_stores_nothing_and_leads_back_to_the_same_shelf(solve):
    tab = Tab().send(SetTask(), Browse("chapter", "5"), Browse("page", "1"))
    shelf, stored = [item.code for item in tab.scene.page.gallery.items], dict(tab.storage.items)
    assert solve(tab.send(TryItem("claim"))).scene.is_exercise_done
    tab.send(tab.scene.panel.onward, TryItem("beat-easy-3")).draw(0).settle()
    moves = tab.moves
    assert (tab.reload().moves, len(moves)) == (moves, 2)
    assert [item.code for item in tab.travel(-1).scene.page.gallery.items] == shelf
    assert tab.storage.items == stored


def test_next_leads_a_teacher_through_the_task(teacher, solve):
    solve(teacher.send(PreviewItem(1))).send(NextPart())
    assert str(teacher.send(teacher.scene.panel.onward).scene.title) == "Double-cross 1"
    assert teacher.send(Leave()).scene.mode == "class"


def test_the_answer_sheet_has_every_right_line(teacher, true_margins):
    page = teacher.scene.page
    assert page.has_answers()
    for exercise in [item.exercise for item in page.items if item.exercise]:
        margins = true_margins(read_record(exercise.on_paper()[0]))
        least = max(margins.values()) if exercise.kind == "lesson" else 1
        right = [line for line in sorted(margins) if margins[line] >= least]
        assert page.answers.lines[exercise.key] == right


@pytest.mark.parametrize("name", ["double-cross", "loops", "why-count"])
def test_on_paper_a_lesson_asks_for_its_double_cross(name):
    page = Tab().send(SetTask(), ToggleItem(name), FinishTask()).settle().scene.page
    exercise = page.items[0].exercise
    record, prompt = exercise.on_paper()
    position, (line,) = read_record(record), page.answers.lines[exercise.key]
    assert (bool(position.captures()), position.play(line).claimed()) == (True, 0)
    assert prompt.phrase.english[0].startswith(("Stop!", "Now double-cross"))


def test_a_position_with_no_win_is_refused_and_no_link_is_given_until_that_is_known():
    lost = THREE_AND_SIX.play(21).play(22).play(11)
    tab = Tab("?view=analysis#" + write_record(lost)).open("class")
    tab.send(SetTask(), SetTask(), ToggleItem("claim"), AddBoard())
    assert tab.send(FinishTask()).scene.mode == "task"
    assert (tab.settle().alerts(), codes(tab)) == ([exercises.NO_WIN], ["claim"])
    won = AddPasted(write_record(THREE_AND_SIX))
    assert tab.send(won, won).alerts() == [classroom.ALREADY_IN]
    assert tab.send(Leave(), Leave()).scene.mode == "analysis"


def test_no_task_is_lost_by_changing_a_copy_or_by_a_slip(teacher, title):
    task = teacher.scene.page.task
    teacher.send(SetTask(), ToggleItem("nim"), Leave(), CopyTask())
    assert teacher.scene.page.task == task
    page = teacher.send(NameTask("Week 4"), FinishTask()).settle().send(FinishTask()).scene.page
    assert [each.title for each in page.own_tasks] == ["Week 4", "", title]
    assert len(teacher.send(ShowTask(task), DeleteTask()).scene.page.own_tasks) == 2
    assert task in teacher.send(Undo()).scene.page.own_tasks


def test_a_task_is_listed_for_whoever_set_it_or_opened_it(teacher, link):
    def lists(tab):
        return [tab.open("class").scene.page.own_tasks, tab.open("learn").scene.page.tasks]

    task, pupil = teacher.scene.page.task, Tab(link)
    assert (lists(teacher), lists(pupil)) == ([[task], []], [[], [task]])
    assert lists(teacher.go(link)) == [[task], [task]]
    assert lists(teacher.send(ForgetTask(task))) == [[task], []]
    assert lists(pupil.send(ForgetTask(task))) == [[], []]


@pytest.mark.parametrize("is_frozen", [False, True])
def test_two_tabs_that_set_a_task_add_to_the_same_one(is_frozen):
    one = Tab().send(SetTask())
    two = Tab(storage=one.storage).send(SetTask())
    one.is_frozen = two.is_frozen = is_frozen
    one.send(NameTask("Week 3"), ToggleItem("claim"))
    two.send(ToggleItem("loops"))
    assert codes(one.send(ToggleItem("nim"))) == ["claim", "loops", "nim"]
    assert one.scene.page.task.title == two.scene.page.task.title == "Week 3"
