"""The builds for portals, against stand-ins. No request for an SDK leaves the browser."""

import re
import struct
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.hosting.test_embedding import COUNT_NOTES
from tests.browser.hosting.test_failures import HURRY
from tests.browser.player import NO_PACE, Player
from tools.checkout import assembled_site
from tools.site.finish import finish

SDKS = {
    "poki": "https://game-cdn.poki.com/scripts/v2/poki-sdk.js",
    "crazygames": "https://sdk.crazygames.com/crazygames-sdk-v3.js",
}
STAND_INS = Path(__file__).with_name("stand_ins.js").read_text("utf-8")


@pytest.fixture
def built(new_page, host):
    def open_game(name, sdk=STAND_INS, query="", **options):
        page = new_page(size=(640, 360), stood_in_for=SDKS[name], **options)
        page.route(SDKS[name], lambda route: route.fulfill(body=sdk) if sdk else route.abort())
        page.goto(host.deploy(finish(assembled_site(), portal=name)) + "index.html?size=2" + query)
        return Player(page).ready()

    return open_game


@pytest.mark.parametrize("name", SDKS)
def test_the_calls_come_in_order_with_a_break_only_between_games(built, name):
    player = built(name)
    page = player.page
    page.wait_for_function("() => window.calls?.includes('loaded')")
    player.draw(0)
    player.press("New game")
    player.draw(0)
    player.press("Menu and settings")
    expect(player.button("Share")).to_be_hidden()
    player.press("Close")
    player.play_out()
    player.press("Play again")
    player.wait_for("paused")
    page.evaluate("endBreak()")
    player.draw(0)
    page.wait_for_function("() => calls.at(-1) === 'play'")
    calls = [each for each in page.evaluate("calls") if each != "loading"]
    assert calls == ["init", "loaded", *["play", "stop"] * 3, "break", "play"]
    expect(player["a[href]"]).to_have_count(0)
    expect(player["meta[http-equiv]"]).to_have_count(0)


def test_crazygames_keeps_the_saves_and_the_say_over_sound(built):
    player = built("crazygames", script=COUNT_NOTES)
    player.page.wait_for_function("() => window.changeSettings")
    player.switch("Sound")
    player.from_menu("My games")  # so that the sounds have loaded
    player.press("Play")
    player.draw(0)
    assert player.page.evaluate("changeSettings({muteAudio: false}), notes") == 0
    player.draw(1)
    player.page.wait_for_function("() => notes === 1")
    assert player.page.evaluate("localStorage.length") == 0
    player.reload().press("Continue last game")
    assert player.lines() == [0, 1]


@pytest.mark.parametrize("name", SDKS)
@pytest.mark.parametrize(
    "sdk", ["", STAND_INS.replace("requestAnimationFrame", "() => {}")], ids=["blocked", "hangs"]
)
def test_the_game_is_played_and_kept_without_the_sdk(built, name, sdk):
    player = built(name, sdk, noisy=True, script=HURRY)
    player.page.evaluate(NO_PACE)
    player.play_out()
    player.press("Play again")
    player.draw(3)
    player.page.wait_for_function("() => Object.values(localStorage).join().includes('2,d3')")
    player.reload().from_menu("My games")
    expect(player["[data-game]"]).to_have_count(2)


def test_an_advert_that_starts_late_still_pauses_the_game(built):
    player = built("poki", script="window.isAdvertLate = true;" + HURRY)
    player.play_out()
    player.press("Play again")
    player.page.wait_for_function("() => window.beginBreak")
    player.wait_for("playing")
    player.page.evaluate("beginBreak()")
    player.wait_for("paused")
    player.page.evaluate("endBreak()")
    player.wait_for("playing")


def test_an_account_that_answers_late_is_joined_with_what_was_played_meanwhile(built):
    hold = "if (window.name) window.initHeld = new Promise((go) => (window.answer = go));"
    player = built("crazygames", sdk=hold + STAND_INS)
    player.draw(0)
    player.page.wait_for_function("() => Object.values(sessionStorage).join().includes('2,b1&')")
    player.page.evaluate("window.name = 'slow'")
    player.reload().draw(3)
    player.from_menu("My games")
    expect(player["[data-game]"]).to_have_count(1)
    player.page.evaluate("answer()")
    expect(player["[data-game]"]).to_have_count(2)
    player.page.wait_for_function("() => localStorage.length === 0")
    account = player.page.evaluate("sessionStorage['account:dots-and-boxes:save']")
    assert ("2,b1&" in account, "2,d3&" in account) == (True, True)


def test_an_account_that_the_game_cannot_read_is_not_written_over(built):
    newer = "sessionStorage['account:dots-and-boxes:save'] = 'dots-and-boxes 99 0';"
    player = built("crazygames", sdk=newer + STAND_INS)
    player.page.wait_for_function("() => window.changeSettings")
    player.draw(0)
    player.page.wait_for_function("() => Object.values(localStorage).join().includes('2,b1&')")
    assert player.page.evaluate("sessionStorage['account:dots-and-boxes:save']").endswith("99 0")


def test_a_save_that_the_account_refuses_is_kept_by_the_browser_or_else_told_of(built):
    player = built("crazygames", script="window.isAccountFull = true")
    player.draw(0)
    player.page.wait_for_function("() => Object.values(localStorage).join().includes('2,b1&')")
    player.page.evaluate("Storage.prototype.setItem = () => { throw new Error() }; 0")
    player.draw(1)
    expect(player.alert).to_contain_text("will not let the game save")


@pytest.mark.parametrize("name", SDKS)
def test_the_game_speaks_the_portals_language(built, name):
    player = built(name, query="&iso_lang=tr", script="window.portalLocale = 'tr-TR'")
    expect(player["html"]).to_have_attribute("lang", "tr")


def test_each_build_has_its_own_covers_and_the_ordinary_one_nothing_of_either(site):
    def sizes(name):
        built = finish(assembled_site(), portal=name)
        return {
            struct.unpack(">II", built[path][16:24]) for path in built if path.startswith("cover")
        }

    assert sizes("crazygames") == {(1920, 1080), (800, 1200), (800, 800)}
    assert sizes("poki") == {(628, 628)}
    for path, data in site.items():
        assert not any(
            word in path.encode() + data.lower()
            for word in (b"pokisdk", b"poki.com", b"crazygames")
        )


@pytest.mark.parametrize("name", SDKS)
def test_no_cover_is_blank_and_each_portal_has_its_films(name):
    """A picture of one colour packs into a few kilobytes."""
    built = finish(assembled_site(), portal=name)
    pictures = [
        data for path, data in assembled_site().items() if re.search("cover|preview.png", path)
    ]
    assert min(map(len, pictures)) > 15_000
    films = {
        "poki": ["thumbnail.mp4"],
        "crazygames": ["preview-landscape.mp4", "preview-portrait.mp4"],
    }
    assert sorted(path for path in built if path.endswith(".mp4")) == films[name]
