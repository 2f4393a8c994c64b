"""My games, its file, resigning, and a fault, in the page."""

import json

import pytest
from playwright.sync_api import expect

from game.app.play.intents import NewGame
from tests.app.helpers import file_of
from tests.app.samples import FORMAT_1
from tests.browser.player import NO_PACE, Player
from tests.browser.test_page import BLOCK_STORAGE, FULL_STORAGE
from tests.tabs import Tab

ANN = "?opponent=friend&seat=1#3,b1f3d7&names=Ann,Bo"
NOTE_PERSISTS = (
    "window.asked = 0; if (navigator.storage) navigator.storage.persist = async () => ++asked"
)


def another_tab(player, address):
    page = player.page.context.new_page()
    page.goto(address)
    return Player(page).ready()


def saved_file(player, folder):
    with player.page.expect_download() as download:
        player.press("Save to a file")
    download.value.save_as(folder / download.value.suggested_filename)
    return folder / download.value.suggested_filename


def load(player, path):
    with player.page.expect_file_chooser() as chooser:
        player.press("Load from a file")
    chooser.value.set_files(path)


def test_games_outlast_their_tab_and_are_opened_renamed_filtered_and_deleted(visit, address):
    first = visit(ANN, size=(320, 568), script=NOTE_PERSISTS)
    first.press("2 Players")
    first.draw(3, 4)
    player = another_tab(first, address)
    first.page.close()
    assert player.lines() == []
    player.press("Continue last game")
    player.draw(5)
    player.from_menu("My games")
    assert player.page.evaluate("asked") == 0
    player.press("Save to a file")
    player.page.wait_for_function("() => asked === 1")
    entries = player["[data-game]"]
    expect(entries.locator("b")).to_have_text(["Ann against Bo", "Blue against Coral"])
    expect(entries.first).to_contain_text("Your move")
    assert player.violations() == []
    player.click(entries.last.get_by_role("button", name="Rename"))
    player.page.keyboard.type("<i>Sunday")
    player.page.keyboard.press("Enter")
    expect(entries.last.get_by_role("button", name="Rename")).to_be_focused()
    player.click(entries.first.get_by_role("button", name="Delete"))
    expect(entries.locator("b")).to_have_text(["<i>Sunday"])
    expect(player.button("Undo")).to_be_focused()
    player.press("Undo")
    player.frame.get_by_role("combobox", name="Opponent").select_option(label="Ann")
    expect(entries).to_have_count(1)
    player.click(entries)
    expect(player[".name"]).to_have_text(["Ann", "Bo"])
    assert player.lines() == [0, 5, 10]


def test_back_from_a_game_finds_the_list_searched_and_scrolled_as_it_was(visit):
    tab = Tab("?names=Zoë,Bo")
    for line in range(40):
        tab.draw(line).send(NewGame())
    tab.choose("opponent", "easy").draw(0)
    stored = json.dumps(tab.storage.items)
    script = f"if (location.port && !localStorage.length) Object.assign(localStorage, {stored})"
    player = visit("?view=games", size=(360, 640), script=script)
    search, entries = player.frame.get_by_role("searchbox"), player["[data-game]"]
    search.fill("nobody")
    expect(player["#games-no-match"]).to_be_visible()
    expect(player["#games-none"]).to_be_hidden()
    search.fill("ZOE bo")
    for place in range(21):  # The list grows as it is scrolled.
        entry = entries.nth(place)
        entry.scroll_into_view_if_needed()
    top = entry.bounding_box()["y"]
    player.click(entry)
    assert player.lines() == [19]
    player.page.go_back()
    expect(search).to_have_value("ZOE bo")
    expect(entry).to_be_in_viewport()
    assert entry.bounding_box()["y"] == top


def test_an_iphones_games_are_carried_to_its_app_by_copy_and_paste(visit):
    iphone = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Safari/604.1"
    options = {"user_agent": iphone, "permissions": ["clipboard-read", "clipboard-write"]}
    safari = visit("?size=2", **options)
    for _ in range(3):
        safari.press("New game")
        safari.play_out()
    safari.press("Keep your games safe")
    expect(safari["#backup"]).to_contain_text("Add to Home Screen")
    assert safari.violations() == []
    safari.press("Copy")
    expect(safari["#backup-note"]).to_have_text("Copied.")
    safari.press("Close")
    safari.press("My games")
    expect(safari["#games-backup"]).to_contain_text("Last backup: ")
    text = safari.page.evaluate("navigator.clipboard.readText()")

    installed = """const match = matchMedia;
        window.matchMedia = (query) => match(query.includes("standalone") ? "all" : query)"""
    app = visit(script=installed, **options)
    app.press("Bring your games from the browser")
    app.page.evaluate("(text) => navigator.clipboard.writeText(text)", f"My backup: {text} Bye!")
    app.frame.get_by_role("textbox", name="Paste a backup").press("ControlOrMeta+v")
    expect(app["[data-game]"]).to_have_count(3)


def test_a_file_that_the_browser_has_no_room_for_changes_nothing(visit, tmp_path):
    source = Tab()
    for number in range(30):
        source.session.store.save(f"task:{number}", {"title": "x" * 10_000})
    (tmp_path / "file").write_text(file_of(source), "utf-8")
    fill = """if (location.port && !localStorage.length) try {
        for (let n = 0; ; n++) localStorage[n] = " ".repeat(100_000);
    } catch {}"""
    player = visit("?view=games", script=fill)
    keys = player.page.evaluate("Object.keys(localStorage).sort()")
    load(player, tmp_path / "file")
    expect(player.alert).to_contain_text("no room")
    assert player.page.evaluate("Object.keys(localStorage).sort()") == keys


def test_a_file_takes_everything_to_another_browser(visit, tmp_path):
    seed = "".join(
        f"localStorage[{json.dumps(key)}] ??= {json.dumps(text)};"
        for key, text in FORMAT_1["localStorage"].items()
    )
    old = visit(script=f"if (location.port) {{ {seed} }}")
    assert old.lines() == [0, 1]
    old.from_menu("My games")
    path, new = saved_file(old, tmp_path), visit()
    new.from_menu("My games")
    for content, cause in (
        (path.read_bytes()[:200], "damaged"),
        (b"\x89PNG\0\xff", "not a file"),
        (b" " * 12_000_001, "too large"),
    ):
        (tmp_path / "bad").write_bytes(content)
        load(new, tmp_path / "bad")
        expect(new.alert).to_contain_text(cause)
    assert new.page.evaluate("localStorage.length") == 0
    for news in ("with 1 new game", "no new games"):
        load(new, path)
        expect(new["#games-news"]).to_contain_text(news)
    new.open_progress()
    expect(new["#results-rows tr > *"]).to_have_text(["Easy", "0", "0", "2"])


@pytest.mark.parametrize("script", [BLOCK_STORAGE, FULL_STORAGE], ids=["blocked", "full"])
def test_storage_that_refuses_offers_the_file(visit, tmp_path, script):
    player = visit(script=script)
    player.draw(7)
    expect(player.alert).to_contain_text("Make a backup")
    assert "5,f3&" in saved_file(player, tmp_path).read_text()
    player.draw(8)
    expect(player.alert).to_be_empty()


def test_two_frames_in_one_page_lose_nothing(new_page, host, address):
    page = new_page()
    # For a page that names no icon, a browser may ask for /favicon.ico, and log its absence.
    host.files["frames.html"] = b'<!doctype html><link rel="icon" href="data:,">'
    page.goto(host.origin + "frames.html")
    frame = f'<iframe width=500 height=500 src="{address}?embed=1&size=3"></iframe>'
    page.evaluate("(html) => { document.body.innerHTML = html }", frame * 2)
    page.wait_for_function("() => [0, 1].every((n) => frames[n].location.search)")
    one, two = [Player(page, frame).ready() for frame in page.frames[1:]]
    one.draw(0)
    two.draw(1)
    one.draw(2)
    two.from_menu("My games")
    expect(two["[data-game]"]).to_have_count(2)


def test_resigning_counts_as_a_loss_and_leads_to_the_review(visit):
    player = visit("?size=3&opponent=easy")
    player.page.evaluate(NO_PACE)
    player.draw(0)
    player.from_menu("Resign")
    assert player.violations() == []
    player.press("Resign")
    expect(player.status).to_contain_text("You resigned")
    expect(player.button("Review game")).to_be_focused()
    player.page.keyboard.press("Enter")
    expect(player["html"]).to_have_attribute("data-mode", "review")
    player.open_progress()
    expect(player["#results-rows tr > *"]).to_have_text(["Easy", "0", "0", "1"])


def test_the_cost_of_help_is_told_first(visit):
    player = visit("?size=3&opponent=easy")
    player.draw(0)
    player.wait_for("playing")
    for name in ("Undo", "Hint", "Analyse"):
        player.press(name)
        expect(player["#warning"]).to_contain_text("this game will not count")
        player.press("Play on")
    player.switch("Practice")
    expect(player["#practice-cost"]).to_be_visible()
    player.switch("Practice")
    player.press("Undo")
    player.press("Undo my turn")
    expect(player["#note"]).to_contain_text("does not count")
    assert player.lines() == []


def test_bringing_a_game_back_by_keyboard_keeps_the_focus_and_the_size(visit):
    player = visit()
    player.draw(3)
    player.press("3×3")
    player.button("Bring it back").press("Enter")
    expect(player["#board :focus"]).to_have_count(1)
    assert len(player.reload().lines("")) == 60


@pytest.mark.parametrize(
    "fault",
    [
        "Element.prototype.setAttribute = () => { throw new Error('broken') }",
        "document.querySelector('[data-box]').replaceChildren()",
    ],
    ids=["through Python", "in Python"],
)
def test_a_fault_is_shown_with_the_game_safe_and_a_way_on(visit, fault):
    player = visit("?size=3", noisy=True)
    player.draw(0, 3, 12)
    player.page.evaluate("setTimeout(() => { throw new Error('an extension') })")
    expect(player.alert).to_be_empty()
    player.line(13).focus()
    player.page.evaluate(f"() => {{ {fault} }}")
    player.page.keyboard.press("Enter")
    expect(player.alert).to_contain_text("Something went wrong")
    with player.page.expect_navigation():
        player.press("Retry")
    player.ready().press("Bring it back")
    assert player.lines() == [0, 3, 12, 13]


def test_a_right_to_left_first_name_does_not_swap_the_players(visit):
    player = visit("?seat=1#3,b1&names=مريم,Bo")
    player.from_menu("My games")
    expect(player["[data-game] b"]).to_have_css("direction", "ltr")
