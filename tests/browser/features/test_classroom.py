import csv
import io

import pytest
from playwright.sync_api import expect

from game.rules.notation import write_record
from tests.app.classroom.test_results import CLEAN, sent
from tests.browser.player import NO_PACE
from tests.browser.test_layout import FEW_CASES, assert_screens_fit
from tests.games import THREE_AND_SIX

COUNT_PRINTS = "window.prints = 0; window.print = () => void prints++; 0"


def set_task(player):
    player.press("For teachers")
    player.press("Set a task")
    player["#draft-title"].fill("<b>Week 3")
    player.click(player["[data-browse=chapter][value='2']"])
    player.press("Two boxes with one line")
    for tab in ("themes", "matches"):
        player.click(player["#tab-" + tab])
        expect(player["#tab-" + tab]).to_have_attribute("aria-selected", "true")
        player.click(player["#gallery [value=toggle]"].first)
    player.click(player["#tab-own"])
    player["#own-position"].fill(write_record(THREE_AND_SIX))
    player.press("Add this position")
    expect(player["#draft li"]).to_have_count(4)
    expect(player.button("Finish the task")).to_be_enabled()


def printed(player, button):
    """The papers that a press on this button prints."""
    player.page.evaluate(COUNT_PRINTS)
    player.press(button)
    player.page.wait_for_function("() => prints === 1")
    player.page.emulate_media(media="print")
    return player["#paper section"]


def walk(player):
    """Yields the name of each screen while it is on show."""
    player["#summaries"].fill(sent("Alexandra Johnson-Lee", CLEAN, (2, 1, False)) + sent("Bo"))
    expect(player["[data-pupil]"]).to_have_count(2)
    yield "results"
    set_task(player)
    player.click(player["#tab-chapters"])
    yield "setting"
    player.press("Finish the task")
    expect(player["#class-qr"]).to_be_visible()
    yield "own task"
    player.press("Learn")
    player["#task-code"].fill("117")
    player["#task-code"].press("Enter")
    player["#task-name"].fill("Anna Johnson-Lee-Smith")
    yield "task"
    player.click(player["[data-item='8']"])
    yield "match"
    player.press("Leave")
    player.press("Send your summary")
    expect(player["#share-code"]).to_be_visible()
    yield "summary"
    player.press("Close")
    player.press("Next pupil")
    yield "who"
    player.press("For teachers")
    player.click(player["#ready-tasks button"].first)
    player.press("Show the class")
    expect(player["#whiteboard-qr"]).to_be_visible()
    yield "whiteboard"
    player.press("Begin")
    yield "projector"


@pytest.mark.parametrize(("size", "query"), FEW_CASES)
def test_every_screen_fits(visit, languages, size, query):
    player = visit("?view=class&lang=" + query, size=size, reduced_motion="reduce")
    player.language = languages[query[:2]]
    assert_screens_fit(player, walk(player), with_axe=size[0] > 1000)


def test_a_task_of_ones_own_goes_to_paper_and_to_a_pupil_who_gets_no_answers(visit, address):
    teacher = visit()
    set_task(teacher)
    teacher.press("Add this position")
    expect(teacher.alert).to_be_in_viewport(ratio=1)
    teacher.press("Move 3. Beat Easy on 4×4 down")
    expect(teacher.button("Move 4. Beat Easy on 4×4 down")).to_be_focused()
    teacher.press("Finish the task")
    questions = printed(teacher, "Print the worksheet")
    expect(questions).not_to_contain_text("Answers")
    expect(questions.locator("svg")).to_have_count(3)
    expect(questions.locator("li").first).to_contain_text("Blue to moveThe two shaded boxes")
    teacher.page.emulate_media(media="screen")
    answers = printed(teacher, "Print the answers")
    dashed = answers.locator("li").first.locator("[stroke-dasharray]")
    expect(dashed).to_have_attribute("d", "M100 0v100")
    teacher.page.emulate_media(media="screen")
    teacher.press("Get the link")

    pupil = visit(teacher["#share-link"].input_value().removeprefix(address))
    expect(pupil["#task-title"]).to_have_text("<b>Week 3")
    pupil.page.emulate_media(media="print")
    expect(pupil["#paper section"]).to_have_count(1)
    pupil.page.emulate_media(media="screen")
    pupil.click(pupil["[data-item='1']"])
    pupil.page.emulate_media(media="print")
    expect(pupil["#printout"]).to_contain_text("missing the very same side")
    expect(pupil["#paper"]).to_be_hidden()


def test_a_class_goes_from_the_whiteboard_to_the_table(visit, address):
    teacher = visit("?view=class", size=(1280, 720))
    teacher.press("Show the class")
    expect(teacher["#whiteboard-address"]).to_have_text(address + "?view=task&chapter=1")
    code = teacher["#whiteboard-code"].text_content()
    teacher.press("Leave")

    pupil = visit("?view=learn")
    pupil.frame.get_by_label("A code from your teacher").fill(code)
    pupil.press("Open the task")
    pupil.page.evaluate(NO_PACE)
    pupil.click(pupil["[data-item='3']"])
    pupil.solve()
    pupil.press("Leave")
    pupil.press("Send your summary")
    expect(pupil["#task-name"]).to_be_focused()
    pupil.page.keyboard.type("Alexandra Johnson-Lee")
    pupil.press("Send your summary")
    summaries = [pupil["#share-link"].input_value()]
    pupil.press("Close")
    pupil.press("Next pupil")
    pupil.press("Someone new")
    pupil["#task-name"].fill("Bo")
    pupil.press("Next pupil")
    pupil.press("Rename Bo")
    pupil.frame.get_by_role("textbox", name="Name", exact=True).fill("=Bob")
    pupil.page.keyboard.press("Enter")
    pupil.press("=Bob has done 0 of 8.")
    pupil.press("Send your summary")
    summaries.append(pupil["#share-link"].input_value())

    teacher.page.goto(summaries[0].split()[-1])
    expect(teacher["[data-pupil] th"]).to_have_text(["Alexandra Johnson-Lee"])
    teacher.frame.get_by_label("Paste summaries").fill("\n".join(summaries))
    expect(teacher["#summaries"]).to_be_empty()
    expect(teacher.reload()["[data-pupil] th"]).to_have_text(["=Bob", "Alexandra Johnson-Lee"])
    expect(teacher["#class-hardest"]).to_have_text("Hardest: 3. Take the box 1")
    with teacher.page.expect_download() as download:
        teacher.press("Save as CSV")
    rows = list(csv.reader(io.StringIO(download.value.path().read_bytes().decode("utf-8-sig"))))
    assert [row[:2] for row in rows[1:]] == [["'=Bob", "0"], ["Alexandra Johnson-Lee", "1"]]
    expect(printed(teacher, "Print the table").locator("tbody tr")).to_have_count(2)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_plan_is_one_page(visit, languages, paper):
    teacher = visit("?view=class&chapter=5&lang=de")
    teacher.language = languages["de"]
    expect(printed(teacher, "Print the plan").locator("li svg")).to_have_count(3)
    assert teacher.page.pdf(format=paper).count(b"/Type /Page\n") == 1


def test_the_projector_hides_the_answer_until_it_is_asked_for(visit):
    player = visit("?view=analysis#" + write_record(THREE_AND_SIX), size=(1280, 720))
    values = player["#values text"].first
    expect(values).to_be_visible()
    player.from_menu("Projector")
    expect(player["#places"]).to_be_hidden()
    size = player["#headline"].evaluate("(words) => parseFloat(getComputedStyle(words).fontSize)")
    assert size >= 28
    expect(values).to_be_hidden()
    player.press("Show the answer")
    expect(values).to_be_visible()
    player.press("Previous line")
    expect(player["#best"]).to_be_hidden()
    player.press("End the projector")
    expect(player["#best"]).to_be_visible()
