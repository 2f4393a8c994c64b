import re

import pytest
from playwright.sync_api import expect

from game.browser.board.aim import step
from game.rules.board import Board

PHONE = {"size": (320, 568), "has_touch": True, "is_mobile": True}
# Holds back the page's timers until the test calls `release`, so the computer stays thinking.
HOLD_TIMERS = """
const [held, set] = [[], setTimeout];
window.setTimeout = (action, ms) => (ms >= 200 && ms < 500 ? held.push(action) : set(action, ms));
window.release = () => { window.setTimeout = set; held.splice(0).forEach((action) => action()); };
"""


def test_a_click_draws_exactly_the_previewed_line(visit):
    player = visit()
    mouse, (x, y) = player.page.mouse, player.centre(12)
    for dx, dy, line in ((0, 30, 12), (-45, 20, 44), (45, -20, 39)):
        mouse.move(x + dx, y + dy)
        assert player.lines("[data-preview]") == [line]
        mouse.down()
        assert line not in player.lines()
        mouse.up()
        assert line in player.lines()
        assert player.lines("[data-preview]") == []
    mouse.click(x, y + 30)
    assert player.lines() == [12, 39, 44]


def test_the_preview_follows_the_board_under_a_resting_pointer(visit):
    player = visit()
    (x, y), (_, below) = player.centre(12), player.centre(17)
    player.page.mouse.move(x, y)
    player.page.evaluate("(pixels) => scrollBy(0, pixels)", below - y)
    expect(player["[data-preview]"]).to_have_attribute("data-line", "17")


def test_the_preview_has_the_movers_colour(visit):
    player = visit()
    for line in (0, 9):
        player.line(line).hover()
        previewed = player.line(line).locator(".ink").evaluate("(e) => getComputedStyle(e).stroke")
        expect(player[".seat[data-active]"]).to_have_css("border-top-color", previewed)
        player.draw(line)


def test_clicks_that_must_draw_nothing_extra(visit):
    player = visit()
    mouse, (x, y) = player.page.mouse, player.centre(12)
    mouse.click(x, y, button="right")
    mouse.click(x, y, button="middle")
    mouse.move(x, y)
    mouse.down()
    mouse.move(5, y, steps=4)
    mouse.up()
    assert player.lines() == []
    mouse.dblclick(x, y)
    assert player.lines() == [12]


def test_a_double_click_that_strays_over_a_border_draws_one_line(visit):
    player = visit(script="Object.defineProperty(Event.prototype, 'timeStamp', {get: () => 1})")
    (x, y), (left, middle) = player.centre(12), player.centre(44)
    player.page.mouse.click((x + left) / 2 + 1, (y + middle) / 2 - 1)
    player.page.mouse.click((x + left) / 2 - 1, (y + middle) / 2 + 1)
    assert player.lines() == [12]


def test_dragging_from_dot_to_dot_draws_that_line(visit):
    player = visit(**PHONE)
    (left, _), (right, _), (_, y) = player.centre(44), player.centre(45), player.centre(12)
    player.swipe((left, y), (right, y))
    player.swipe((right, y), (right, y + right - left))
    player.page.mouse.move(left, y)
    player.page.mouse.down()
    player.page.mouse.move(left, y - (right - left), steps=5)
    assert player.lines("[data-preview]") == [38]
    player.page.mouse.up()
    assert player.lines() == [12, 38, 45]


def test_every_quick_tap_nine_pixels_off_hits_its_line(visit):
    player = visit("?size=6", **PHONE)
    centres = [player.centre(line) for line in range(84)]
    for line, (x, y) in enumerate(centres):
        player.page.touchscreen.tap(x + (9 if line % 2 else -9), y + (9 if line % 4 < 2 else -9))
        assert player.lines()[-1] == line
        assert player.lines("[data-preview]") == []
    player.wait_for("over")


def test_a_pinch_or_a_scroll_draws_nothing(visit):
    player = visit(**PHONE)
    (x, y), other = player.centre(12), player.centre(22)
    player.touch("touchStart", (x, y))
    player.touch("touchStart", (x, y), other)
    player.touch("touchMove", (x, y - 4), (other[0], other[1] + 4))
    player.touch("touchEnd")
    player.swipe(other, (x, y - 60))
    player.page.wait_for_function("() => scrollY > 0")
    assert player.lines() == []


def test_a_press_in_the_computers_turn_draws_nothing_even_if_released_after(visit):
    player = visit("?opponent=classic&seed=1", script=HOLD_TIMERS)
    player.draw(0)
    player.line(1).click()
    player.line(2).hover()
    assert player.lines("[data-preview]") == []
    player.page.mouse.down()
    player.page.evaluate("release()")
    player.wait_for("playing")
    player.page.mouse.up()
    assert player.lines('[data-owner="0"]') == [0]


@pytest.mark.parametrize("control", ["New game", "4×4", "2 Players"])
def test_no_stale_line_gets_into_a_new_game(visit, control):
    player = visit("?opponent=classic", script=HOLD_TIMERS)
    player.draw(0)
    player.press(control)
    player.page.evaluate("release()")
    player.draw(3)
    player.wait_for("playing")
    assert len(player.lines()) == (1 if control == "2 Players" else 2)
    assert player.lines('[data-owner="0"]') == [3]


def test_a_whole_game_by_keyboard_from_one_tab_stop(visit):
    player, board = visit("?size=3"), Board(3, 3)
    keyboard = player.page.keyboard
    player.button("Menu and settings").focus()
    keyboard.press("Tab")
    at = 0
    for target in range(24):
        routes = {at: []}
        while target not in routes:
            for line, keys in list(routes.items()):
                for key in ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"):
                    routes.setdefault(step(board, line, key), [*keys, key])
        for key in [*routes[target], "Enter" if target % 2 else "Space"]:
            keyboard.press(key)
        at = target
        expect(player.line(at)).to_be_focused()
        assert (player.lines()[-1], player.lines('[tabindex="0"]')) == (at, [at])
    assert player.page.evaluate("scrollY") == 0
    keyboard.press("Tab")
    expect(player.button("Play again")).to_be_focused()
    keyboard.press("Enter")
    expect(player.line(at)).to_be_focused()
    assert player.lines() == []


def test_a_screen_reader_can_name_and_press_a_line(visit):
    player = visit()
    name = (
        "f3, horizontal line, row 2, column 3, open. Box above has 0 sides. Box below has 0 sides."
    )
    player.button(name).dispatch_event("click")
    expect(player.status).to_have_text("Blue drew f3. Coral’s turn")
    expect(player.line(7)).to_have_accessible_name(re.compile("by Blue. Box above has 1 side."))
    expect(player.line(2)).to_have_accessible_name(re.compile("Box below has 1 side."))
    player.line(8).dispatch_event("click", {"detail": 1})  # as Firefox sends it
    player.line(8).press("Enter")
    expect(player.status).to_have_text("h3 is already drawn. Blue’s turn")
    expect(player.board).to_have_accessible_description(re.compile("b1 is the first line"))


@pytest.mark.parametrize("by_touch", [False, True])
def test_tapping_a_dot_and_then_its_neighbour_draws_the_line_between(visit, by_touch):
    player = visit(**PHONE)
    (left, _), (right, _), (_, y) = player.centre(44), player.centre(45), player.centre(12)
    tap = player.page.touchscreen.tap if by_touch else player.page.mouse.click
    tap(left + 3, y - 2)
    expect(player["#chosen-dot"]).to_be_visible()
    assert player.lines() == []
    tap(right + 4, y + 5)
    expect(player["#chosen-dot"]).to_be_hidden()
    assert player.lines() == [12]


def test_a_tap_just_under_the_board_presses_no_control(visit):
    player = visit(**PHONE | {"size": (360, 640)})
    player.draw(0)
    for line in range(25, 30):
        x, y = player.centre(line)
        player.page.touchscreen.tap(x, y + 20)
    assert 0 in player.lines()
    expect(player["html"]).to_have_css("overscroll-behavior-y", "contain")
