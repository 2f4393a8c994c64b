import pytest
from playwright.sync_api import expect

from game.rules.notation import write_record
from game.rules.record import read_record
from tests.browser.board.test_input import HOLD_TIMERS
from tests.browser.player import Player
from tests.browser.portal import SANDBOX, Portal
from tests.browser.test_page import BLOCK_STORAGE
from tests.games import classic_game

COUNT_NOTES = """
window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) { notes++; start.apply(this, when); };
"""


@pytest.fixture
def portal(new_page, pages, site):
    def frame_game(query="", size=(640, 400), sandbox="", **options):
        page = new_page(size=(max(size[0], 800), max(size[1], 600)), **options)
        host = Portal(page, pages, pages.deploy(site) + "?embed=1" + query, size, sandbox)
        host.player.ready()
        return host

    return frame_game


@pytest.mark.parametrize(
    "options",
    [{"sandbox": SANDBOX}, {"script": BLOCK_STORAGE}],
    ids=["sandbox", "no storage"],
)
def test_a_game_against_master_is_reported_line_by_line(portal, options):
    host = portal("&size=3&opponent=master", **options)
    host.player.play_out()
    expect(host.player.alert).to_be_empty()
    (end,), moves = host.heard("end"), host.heard("move")
    game, sender = read_record(end["record"]), {"source": "dots-and-boxes", "version": 1}
    seats = {"seats": ["human", "master"]}
    assert host.page.evaluate("heard.slice(0, 2)") == [
        sender | {"type": "ready"},
        sender | {"type": "start", "size": 3, "rows": 3, "cols": 3, "opponent": "master"} | seats,
    ]
    assert end.items() >= seats.items()
    assert (end["score"], end["winner"]) == (list(game.score), game.winner())
    assert [(move["line"], move["player"], move["score"]) for move in moves] == [
        (line, game.line_owners[line], list(game.after(n).score))
        for n, line in enumerate(game.moves, 1)
    ]


def test_a_frame_without_a_clipboard_still_offers_the_link(portal):
    host = portal(sandbox=SANDBOX, troubled=True)
    host.player.from_menu("Share")
    host.player.press("Copy link")
    expect(host.player["#share-note"]).to_have_text("Select the link and copy it.")


@pytest.mark.parametrize(
    "size", [(320, 400), (480, 320), (640, 360), (600, 600), (400, 900), (1920, 1080)]
)
def test_the_game_fills_any_frame(portal, size):
    player = portal("#" + write_record(classic_game(4, 1)), size).player
    for _ in ("at the end", "at the start"):
        buttons = [player.button(name) for name in ("New game", "Rules", "3×3")]
        for part in (player.board, player[".scores"], player["#headline"], *buttons):
            expect(part).to_be_in_viewport(ratio=0.99)
        extent = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert tuple(player.frame.evaluate(extent)) == size
        player.press("New game")
    board, button = player.board.bounding_box(), player.button("New game").bounding_box()
    assert board["width"] >= 0.7 * min(size)
    # The controls are beside the board in a wide frame, and below it in any other.
    start, length = ("x", "width") if size[0] > size[1] else ("y", "height")
    assert button[start] >= board[start] + board[length]
    expect(player["#guide"]).to_be_hidden()
    player.press("Rules")
    expect(player["#rules"]).to_contain_text("most boxes wins")


def test_no_key_scrolls_the_host(portal):
    host = portal()
    host.page.evaluate("scrollTo(0, 20)")
    host.player.frame.evaluate("""() => {
        window.unused = [];
        addEventListener("keydown", (event) => event.key === "Control" ||
            unused.push(event.defaultPrevented));
    }""")
    keys = ("ArrowDown", "ArrowUp", "PageDown", "PageUp", "End", "Home")
    for click in (host.player.line(12), host.player["#headline"], host.player.button("New game")):
        click.click()
        for key in keys:
            host.page.keyboard.press(key)
    host.player["#headline"].click()
    host.page.keyboard.press("Space")
    host.player["#set-up"].press("Control+End")
    host.player.frame.wait_for_function("() => unused.length === 20")
    assert all(host.player.frame.evaluate("unused"))
    assert host.page.evaluate("scrollY") == 20


def test_pause_stops_input_and_the_computer(portal):
    host = portal("&opponent=classic", script=HOLD_TIMERS)
    player = host.player
    player.draw(0)
    host.send(type="pause")
    player.wait_for("paused")
    player.frame.evaluate("release()")
    player.line(9).click()
    host.page.keyboard.press("Enter")
    expect(player.button("New game")).to_be_disabled()
    assert player.lines() == [0]
    host.send(type="resume")
    player.wait_for("playing")
    assert len(player.lines()) == 2


def test_bad_and_foreign_messages_change_nothing(portal):
    host = portal()
    host.player.draw(0)
    foreign = "parent.frames[0].postMessage({target: 'dots-and-boxes', type: 'new-game'}, '*')"
    host.page.frames[2].evaluate(foreign)
    host.player.frame.evaluate(foreign.removeprefix("parent.frames[0]."))
    host.page.evaluate("""() => {
        for (const junk of [null, "text", 5, {type: "new-game"}]) frames[0].postMessage(junk, "*");
        const loop = {}; loop.loop = loop;
        for (const size of [11, "4x", 4.5, null, NaN, 1n, loop]) send({type: "new-game", size});
        send({type: "new-game", size: 3, opponent: "wizard"});
        send({type: ["pause"]});
        send({type: "new-game", size: "3".repeat(5e6)});
    }""")
    errors = [error["message"].split()[0] for error in host.heard("error", 10)]
    assert errors == ["size"] * 7 + ["opponent", "type", "a"]
    assert (host.player.lines(), len(host.player.lines(""))) == ([0], 60)
    host.send(type="new-game", size=4, opponent="easy")
    assert [(told["size"], told["opponent"]) for told in host.heard("start", 2)] == [
        (5, "friend"),
        (4, "easy"),
    ]


def test_sound_is_off_until_chosen_and_a_host_can_mute_it(portal):
    host = portal(script=COUNT_NOTES)
    player = host.player
    player.draw(0)
    assert player.frame.evaluate("notes") == 0
    player.switch("Sound")
    line = 1
    while not player.frame.evaluate("notes"):
        player.draw(line)
        line += 1
    for command, notes in (("mute", 1), ("unmute", 2)):
        host.send(type=command)
        host.flush()
        player.draw(line + notes)
        assert player.frame.evaluate("notes") == notes


def test_a_frame_adds_nothing_to_its_hosts_history(portal):
    host = portal()
    entries = host.page.evaluate("history.length")
    host.player.from_menu("Puzzle of the day")
    expect(host.player["html"]).to_have_attribute("data-mode", "puzzle")
    host.player.from_menu("My games")
    host.player.press("Play")
    assert host.page.evaluate("history.length") == entries


def test_the_example_host_logs_and_commands(new_page, address):
    page = new_page()
    page.goto(address + "embed.html")
    log = page.get_by_role("log")
    expect(log).to_contain_text('"ready"')
    player = Player(page, page.frames[1])
    page.get_by_role("button", name="3×3 against Easy").click()
    expect(log).to_contain_text('"easy"')
    player.draw(0)
    expect(log).to_contain_text('"move"')
    page.get_by_role("button", name="Pause").click()
    player.wait_for("paused")


def test_the_example_hosts_two_frames_play_each_other_through_a_drop(new_page, address):
    page = new_page()
    page.goto(address + "embed.html")
    ann, bo = [
        Player(page, page.locator(name).element_handle().content_frame())
        for name in ("#ann", "#bo")
    ]
    for player in (ann, bo):
        expect(player[".name"]).to_have_text(["Ann", "Bo"])
    ann.draw(0)
    ann.wait_for("paused")
    bo.draw(17)
    page.get_by_role("switch").uncheck()
    ann.draw(23)
    page.get_by_role("switch").check()
    bo.draw(5)
    ann.wait_for("playing")
    assert ann.lines() == bo.lines() == [0, 5, 17, 23]
    bo.from_menu("Resign")
    bo.press("Resign")
    expect(ann["#result-title"]).to_have_text("You win!")


def test_without_controls_only_the_game_and_its_look_are_on_offer(portal):
    host = portal("&controls=0&size=2")
    player = host.player

    def on_offer():
        found = player["button"].locator("visible=true")
        return found.evaluate_all("(all) => all.map((one) => one.ariaLabel ?? one.textContent)")

    assert on_offer() == ["Rules", "Menu and settings"]
    player.play_out()
    player.press("Menu and settings")
    expect(player["#menu"]).to_be_visible()
    assert on_offer()[1:] == ["Close", "Print", "Rules", "Automatic", "Light", "Dark"]


def test_with_the_hosts_saves_the_browsers_storage_is_never_touched(portal):
    trap = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
        Object.defineProperty(window, name, { get: () => console.error("touched " + name) })"""
    host = portal("&saves=host", script=trap, service_workers="allow")
    host.send(type="restore", data=None)
    host.player.from_menu("Dark")
    player = host.player
    player.press("Close")
    player.draw(0)
    host.page.wait_for_function("() => heard.some(({data}) => data?.includes('5,b1'))")
    data, player = host.heard("save")[-1]["data"], host.visit().ready()
    host.send(type="restore", data=data * 20_000)
    host.send(type="restore", data=data)
    player.press("Continue last game")
    expect(player["html"]).to_have_attribute("data-theme", "dark")
    assert (player.lines(), len(host.heard("error")), host.page.context.service_workers) == (
        [0],
        1,
        [],
    )


@pytest.mark.parametrize(
    ("sandbox", "query", "count"),
    [
        (SANDBOX, "", 0),
        ('sandbox="allow-scripts allow-same-origin"', "", 0),
        ('sandbox="allow-scripts allow-modals allow-downloads"', "&allow=modals,downloads", 1),
        ("", "", 1),
    ],
)
def test_printing_and_files_are_offered_only_where_they_work(portal, sandbox, query, count):
    player = portal(query, sandbox=sandbox).player
    player.press("Menu and settings")
    expect(player["#menu"]).to_be_visible()
    expect(player.button("Print")).to_have_count(count)
    player.press("My games")
    expect(player.button("Load from a file")).to_be_visible()
    expect(player.button("Save to a file")).to_have_count(count)


def test_tones_do_not_pile_up_while_audio_is_suspended(portal):
    suspend = """const waiting = [];
    window.audioState = "suspended";
    Object.defineProperty(AudioContext.prototype, "state", { get: () => audioState });
    AudioContext.prototype.resume = () => new Promise((done) => waiting.push(done));
    window.wake = () => { audioState = "running"; return waiting.map((done) => done()).length };"""
    player = portal(script=COUNT_NOTES + suspend).player
    player.switch("Sound")
    player.from_menu("My games")  # so that the sounds have loaded
    player.press("Play")
    player.draw(0, 1, 2, 3)
    player.press("Rules")
    assert (player.frame.evaluate("notes"), player.frame.evaluate("wake()")) == (0, 4)
    assert player.frame.evaluate("notes") <= 1


def test_a_button_leads_back_to_a_live_game_from_anywhere(new_page, host, address):
    portal = Portal(new_page(), host, address + "?embed=1")
    player = portal.player.ready()
    portal.send(type="new-game", size=3, seats=["remote", "human"])
    portal.heard("start", 2)
    player.press("4×4")
    player.press("My games")
    portal.send(type="move", line=5, number=1)
    player.press("Your turn in the live game")
    player.draw(6)
    assert [each["line"] for each in portal.heard("move", 2)] == [5, 6]
    expect(player["#way-back"]).to_be_hidden()
