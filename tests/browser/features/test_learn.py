import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.player import NO_PACE, Player
from tests.browser.test_layout import FEW_CASES, assert_screens_fit


def walk(player):
    """Yields the name of each screen while it is on show."""
    player.press("Show me")
    expect(player["#drill-change"]).to_contain_text("−")
    yield "train"
    player.open_progress()
    yield "progress"
    player.click(player["#advice"])
    expect(player["html"]).to_have_attribute("data-mode", "lesson")
    player.reload().press("Play")
    player["[data-today]"].wait_for()
    yield "today"
    player.press("Learn")
    yield "learn"


@pytest.mark.parametrize(("size", "query"), FEW_CASES)
def test_every_screen_fits(visit, languages, size, query):
    player = visit("?view=train&lang=" + query, size=size, reduced_motion="reduce")
    player.language = languages[query[:2]]
    assert_screens_fit(player, walk(player), with_axe=size[0] > 1000)


def test_a_past_day_opens_from_the_calendar(new_page, address):
    page = new_page(timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time(datetime.datetime(2027, 3, 1, 20, tzinfo=datetime.UTC))
    page.goto(address + "?view=progress")
    player = Player(page).ready()
    expect(player["#days button:enabled"]).to_have_text(["1", "2"])
    player.press("Previous month")
    player.press("Sunday, February 28, 2027")
    expect(page).to_have_url(address + "?view=daily&day=2027-02-28")


def test_puzzles_load_after_the_first_move_and_work_offline(new_page, address):
    page, asked = new_page(service_workers="allow", noisy=True), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(address)
    player = Player(page).ready().cached()
    assert not [url for url in asked if "puzzles-" in url]
    page.context.set_offline(True)
    page.goto(address + "?view=train&topic=deep")
    player.ready().page.evaluate(NO_PACE)
    player.press("Show me")
    expect(player["#marks .suggested"]).to_be_attached()


def test_a_returning_player_goes_on_from_the_today_card(visit):
    player = visit(size=(360, 640))
    player.draw(0)
    expect(player["[data-today]"]).to_have_count(0)
    player.reload().click(player["[data-today] button"].first)
    expect(player["#drill-title"]).to_have_text("Claim and move again")
    player.page.go_back()
    expect(player["[data-today]"]).to_be_visible()
    player.draw(0)
    expect(player["[data-today]"]).to_have_count(0)
