import gzip
import re
import threading

import pytest
from playwright.sync_api import expect

from game.rules.notation import write_record
from tests.browser.hosting.test_failures import HURRY
from tests.browser.player import Player
from tests.browser.servers import missing
from tests.games import THREE_AND_SIX
from tools.assemble.catalogues import extract
from tools.assemble.languages import ENGLISH, language_of
from tools.assemble.site import assemble_in
from tools.project import ROOT
from tools.site.finish import finish

# Each Latin letter, but for those in blanks and tags, becomes its full-width twin.
WIDE = {code: code + 0xFEE0 for code in [*range(65, 91), *range(97, 123)]}
ALL_TEXT = """() => [...document.querySelectorAll("title, meta, body *")]
  .filter((element) => !element.matches("script, mpy-config, noscript, textarea, time, [lang]"))
  .filter((element) => !element.closest(".address"))
  .flatMap((element) => [
    ...[...element.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data),
    ...["aria-label", "aria-valuetext", "title", "alt"].map((name) => element.getAttribute(name)),
    element.matches("meta[name=description], meta[property$=title]") ? element.content : "",
  ]).join(" ")"""


def widened(text):
    parts = re.split(r"(\{\w+\}|%\(\w+\)s|<[^>]+>)", text)
    return "".join(part if at % 2 else part.translate(WIDE) for at, part in enumerate(parts))


@pytest.fixture(scope="module")
def pseudo_site():
    language = extract(ROOT)
    for message in language:
        if message.id:
            is_plural = message.pluralizable
            message.string = tuple(map(widened, message.id)) if is_plural else widened(message.id)
    return finish(assemble_in(ROOT, [ENGLISH, language_of("eo", language)]))


def test_no_text_is_outside_the_catalogue(new_page, host, pseudo_site):
    page, words = new_page(), set()
    page.goto(host.deploy(pseudo_site) + "eo.html?opponent=classic#" + write_record(THREE_AND_SIX))
    player = Player(page).ready()

    def press(*names):
        for name in names:
            player.press(widened(name))
            words.update(re.findall(r"[A-Za-z]{2,}|[A-Z]", page.evaluate(ALL_TEXT)))

    menu = "Menu and settings"
    press(menu)
    page.get_by_role("switch", name=widened("Practice")).click()
    press("Close", "Chains", "Hint")
    expect(player["#marks .suggested"]).to_be_attached()
    player.draw(21, 22, 11, 1)
    press("Review game")
    expect(player["#review-progress"]).to_be_hidden()
    press(
        "Show better",
        "Try again from here",
        "Back to analysis",
        "Keyboard shortcuts",
        "Close",
        "Edit",
        "Cancel",
        "Done",
        menu,
        "Share",
        "Close",
    )
    press(menu, "Name and face", "Close", menu, "Open a game", "Open", "Close")
    press("Set up a game", "Close", menu, "Play a friend", "Close")
    press("My games", "Make a backup", "Close", "For teachers", "Learn")
    player.press(widened("Progress"))
    page.evaluate("days.replaceChildren()")  # The browser itself names the days.
    words.update(re.findall(r"[A-Za-z]{2,}|[A-Z]", page.evaluate(ALL_TEXT)))
    press("Learn")
    player.open_step(4, "double-cross")
    player.draw(21, 22)
    press("Try again", "Leave")
    assert words == {"Home", "End"}  # These keys have those names on any keyboard.


# Every text that has been on show at a paint, from the very first.
NOTE_PAINTS = """window.painted = new Set();
const note = () => { painted.add(document.body?.innerText); requestAnimationFrame(note) };
requestAnimationFrame(note)"""


@pytest.mark.parametrize(
    ("preferred", "path", "code"),
    [
        ("pt-PT", "", "pt"),
        ("ko-KR", "", "en"),
        ("de-DE", "?lang=JA", "ja"),
        ("de-DE", "?lang=en", "en"),
        ("de-DE", "tr.html", "tr"),
        ("en-GB", "es.html?lang=fr-CA", "fr"),
        ("ar-EG", "?embed=1", "ar"),
    ],
)
def test_the_address_or_else_the_browser_decides(visit, host, languages, preferred, path, code):
    player, say = visit(path, locale=preferred, script=NOTE_PAINTS), languages[code].say
    expect(player["html"]).to_have_attribute("lang", code)
    expect(player["html"]).to_have_attribute("dir", "rtl" if code == "ar" else "ltr")
    expect(player.page).to_have_title(say("Dots and Boxes"))
    expect(player.status).to_have_text(say("{name}’s turn").format(name=say("Blue")))
    expect(player.alert).to_be_empty()
    assert ("New game" in player.page.evaluate("[...painted].join()")) == (code == "en")
    fetched = set(re.findall(r"/(\w+)\.(?:start|later)\.bin", " ".join(host.requests)))
    assert fetched <= {code, path.partition(".html")[0]}


def test_an_unknown_language_in_the_address_is_named(visit):
    player = visit("?lang=klingon", locale="de-DE")
    expect(player["html"]).to_have_attribute("lang", "de")
    expect(player.alert).to_contain_text("klingon")


def test_every_language_starts_within_the_budget(site, languages):
    first = "index.html|rescue.js|icon.svg|boot.js|interpreter.js|core.js|game.css|micropython.wasm"
    for code in languages:
        paths = [path for path in site if re.search(f"({first}|/({code}.)?start.bin)$", path)]
        assert len(paths) == 10
        assert sum(len(gzip.compress(site[path])) for path in paths) <= 330_000, code


def test_each_language_has_a_page_that_reads_without_javascript(new_page, address, languages):
    page, descriptions = new_page(java_script_enabled=False), set()
    page.goto(address)
    for language in reversed(languages.values()):
        page.get_by_role("link", name=language.name).click()
        expect(page).to_have_title(language.say("Dots and Boxes"))
        expect(
            page.locator("#guide h2", has_text=language.say("How to play")).first
        ).to_be_visible()
        expect(page.locator("link[rel=alternate]")).to_have_count(len(languages) + 1)
        descriptions.add(page.locator("meta[name=description]").get_attribute("content"))
        manifest = page.locator("link[rel=manifest]").get_attribute("href")
        assert page.request.get(address + manifest).json()["name"] == page.title()
    assert len(descriptions) == len(languages) >= 8


def test_the_menu_changes_the_language_and_keeps_the_game(visit, languages):
    player = visit("?lang=fr&size=3", locale="tr-TR")
    player.language = languages["fr"]
    player.draw(0, 3, 12, 13)
    player.press("Menu and settings")
    player.choose_language("ja")
    player.language = languages["ja"]
    player.page.keyboard.press("Escape")
    expect(player.button("Menu and settings")).to_be_focused()
    expect(player["[data-box='0']"]).to_have_text(languages["ja"].say("Coral")[0])
    player.draw(1)
    assert player.lines() == [0, 1, 3, 12, 13]
    expect(player.reload()["html"]).to_have_attribute("lang", "ja")
    player.press("Bring it back")
    assert player.lines() == [0, 1, 3, 12, 13]
    player.page.goto(player.page.url.partition("?")[0])
    player.ready().press("Menu and settings")
    player.choose_language("auto", "tr")


def test_a_lesson_goes_on_in_the_new_language_and_each_press_acts_once(visit, languages):
    player, german = visit("es.html?lang=en"), languages["de"]
    player.press("Learn")
    player.open_step(4, "double-cross")
    player.press("Menu and settings")
    player.choose_language("de")
    player.language = german
    player.press("Close")
    text = "{other} has opened the bottom chain. Take its first box, the shaded one."
    expect(player["#coach"]).to_contain_text(german.say(text).format(other=german.say("Coach")))
    player.press("Play")
    player.draw(0, 1)
    player.switch("Practice")
    player.press("Undo")
    assert player.lines() == [0]
    player.from_menu("Share")
    assert "/index.html?len=4&opponent=friend#5," in player["#share-link"].input_value()


def test_a_language_that_cannot_be_fetched_leaves_the_game_playable(visit, host):
    host.faults["de.start.bin"] = missing
    player = visit(locale="de-DE", noisy=True)
    player.draw(0)
    player.press("Menu and settings")
    player["#language"].select_option("de")
    expect(player.alert).to_contain_text("could not be loaded")
    expect(player["#language"]).to_have_value("en")
    host.faults.clear()
    player.press("Retry")
    expect(player["html"]).to_have_attribute("lang", "de")
    assert player.lines() == [0]


@pytest.mark.parametrize("path", ["", "de.html"])
def test_a_language_that_stalls_holds_no_game_up(new_page, address, host, languages, path):
    released = threading.Event()

    def hold(handler, data):
        released.wait()
        handler.send_file("de.start.bin", data)

    host.faults["de.start.bin"] = hold
    page = new_page(noisy=True, locale="de-DE")
    page.goto(address + path, wait_until="commit")
    try:
        player = Player(page).ready()
        expect(player.alert).to_contain_text("will change when it comes")
        player.draw(0)
    finally:
        released.set()
    say = languages["de"].say
    expect(player["#headline"]).to_have_text(say("{name}’s turn").format(name=say("Coral")))
    assert player.lines() == [0]


def test_a_language_that_failed_is_tried_again_unasked(new_page, address, host):
    host.faults["de.start.bin"] = missing
    page = new_page(noisy=True, locale="de-DE", script=HURRY)
    page.goto(address)
    expect(Player(page).ready().button("Retry")).to_be_visible()
    del host.faults["de.start.bin"]
    expect(page.locator("html")).to_have_attribute("lang", "de")


def test_a_languages_page_opens_offline_without_its_ending(visit, host, address):
    player = visit("es.html", service_workers="allow", noisy=True).cached()
    host.is_down = True
    player.page.goto(address + "es")
    expect(player.ready()["html"]).to_have_attribute("lang", "es")


def test_a_failed_start_is_explained_in_the_language(new_page, address, host, languages):
    host.faults["micropython.wasm"] = missing
    page = new_page(troubled=True, locale="es-MX")
    page.goto(address)
    expect(Player(page).failed().status).to_have_text(languages["es"].say("Not loaded"))


def test_offline_there_is_the_language_in_use_and_after_a_line_all_the_rest(visit, host, languages):
    player = visit("ar.html", service_workers="allow", noisy=True).cached()
    player.language = languages["ar"]
    assert not [path for path in host.requests if re.search(r"/de\.", path)]
    host.is_down = True
    player.reload().press("Learn")
    player.open_step(4, "double-cross")
    player.press("Play")
    expect(player.page).not_to_have_url(re.compile("lesson"))
    host.is_down = False
    player.reload().draw(0)
    last = player["html"].get_attribute("data-release") + "/tr.later.bin"
    is_held = """async (path) => {
        const end = Date.now() + 30_000;
        while (Date.now() < end) if (await caches.match(path)) return true;
    }"""
    assert player.page.evaluate(is_held, last)
    host.is_down = True
    player.reload().press("Menu and settings")
    player.choose_language("tr")


def test_right_to_left_leaves_the_board_and_the_scores_as_they_are(visit):
    player = visit("?lang=ar")
    assert player.centre(0)[0] < player.centre(1)[0]
    first, second = [seat.bounding_box() for seat in player[".seat"].all()]
    assert first["x"] <= second["x"]
    assert player[".brand"].bounding_box()["x"] > player[".links"].bounding_box()["x"]
