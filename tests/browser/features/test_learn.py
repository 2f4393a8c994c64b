import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.player import NO_PACE, SETTLED, Player
from tests.browser.test_layout import FAULTS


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


@pytest.mark.parametrize(
    ("size", "query"),
    [((320, 568), "de"), ((640, 360), "ar&embed=1"), ((1280, 800), "en&theme=dark")],
)
def test_every_screen_fits(visit, languages, size, query):
    player = visit("?view=train&lang=" + query, size=size, reduced_motion="reduce")
    player.language, faults = languages[query[:2]], {}
    for screen in walk(player):
        player.page.evaluate(SETTLED)
        faults[screen] = player.page.evaluate(FAULTS)
        faults[screen] += player.violations(but="#guide") if size[0] > 1000 else []
    assert not any(faults.values()), str({name: found for name, found in faults.items() if found})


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
