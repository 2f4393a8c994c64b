"""Every mode at every documented size: nothing is clipped, overlapping or out of reach."""

import pytest
from playwright.sync_api import expect

from game.rules.notation import write_record
from tests.browser.player import NO_PACE, SETTLED
from tests.games import THREE_AND_SIX, classic_game

FAULTS = """() => {
  const root = document.querySelector("dialog[open]") ?? document.querySelector(".table");
  const name = (element) => element.id || element.textContent.trim().slice(0, 20);
  const parts = [...root.querySelectorAll(
    "button, input, select, h1, h2, p, #board, #chart, .who > *")]
    .filter((part) => part.checkVisibility() && part.getBoundingClientRect().height > 1);
  const faults = document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : [];
  for (const part of parts) {
    part.scrollIntoView({ block: "center" });
    const { left, right, top, bottom, width, height } = part.getBoundingClientRect();
    if (left < -1 || right > innerWidth + 1) faults.push(`off the side: ${name(part)}`);
    if (!part.matches("svg") && part.scrollWidth > part.clientWidth + 3)
      faults.push(`clipped: ${name(part)}`);
    const holder = part.closest(".status, .verdict, .seat")?.getBoundingClientRect();
    if (holder && (top < holder.top - 2 || bottom > holder.bottom + 2))
      faults.push(`spills: ${name(part)}`);
    if (part.matches("button, input")) {
      if (Math.min(width, height) < 24) faults.push(`small: ${name(part)}`);
      const hit = document.elementFromPoint(left + width / 2, top + height / 2);
      if (!part.contains(hit)) faults.push(`out of reach: ${name(part)}`);
    }
  }
  for (const each of document.querySelectorAll("html, .app, .pages, .scrolls")) each.scrollTop = 0;
  // What has scrolled out of its holder is not on show, so only neighbours are compared.
  // A bar that stays in view is meant to pass over the rest.
  const scroller = (part) =>
    part.closest("#moves, #pane-holder, .scrolls, .app, .pages, .toast, #setter-bar");
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  for (const [at, one] of parts.entries()) for (const other of parts.slice(at + 1)) {
    if (one.contains(other) || scroller(one) !== scroller(other)) continue;
    if (meet(one.getBoundingClientRect(), other.getBoundingClientRect()))
      faults.push(`overlap: ${name(one)}, ${name(other)}`);
  }
  return faults;
}"""
# Ends every animation, lays the page out afresh, and names those that have begun again.
RESTARTED = """async () => {
  for (const animation of document.getAnimations()) animation.finish();
  document.getElementById("app").style.paddingBottom = "1px";
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  return document.getAnimations().map((animation) => animation.animationName);
}"""
PAGES = [(320, 568), (360, 640), (568, 280), (640, 304), (568, 320), (768, 1024), (1280, 800)]
FRAMES = [(320, 400), (480, 320), (640, 360), (640, 400), (600, 600), (1920, 1080)]
# A feature's own screens are tried in these windows, with these languages and queries.
FEW_CASES = [((320, 568), "de"), ((640, 360), "ar&embed=1"), ((1280, 800), "en&theme=dark")]
# A window, the address, the size of text, and whether axe looks too, which is slow.
CASES = [
    ((320, 568), "theme=light", 100, True),
    ((640, 360), "theme=dark&embed=1", 100, True),
    ((1280, 800), "theme=dark&lang=ar", 100, True),
    *[(size, "", 100, False) for size in [(568, 320), (768, 1024)]],
    *[(size, "embed=1", 100, False) for size in [(320, 400), (480, 320), (600, 600), (1920, 1080)]],
    ((360, 640), "", 130, False),
    ((360, 640), "", 200, False),
    ((1280, 800), "", 200, False),
    ((640, 400), "embed=1", 200, False),
    ((1280, 800), "lang=de", 100, False),
    *[
        (size, f"lang={code}{embed}", 100, False)
        for code in ("de", "ar")
        for size, embed in [((320, 568), ""), ((640, 360), "&embed=1"), ((320, 400), "&embed=1")]
    ],
]
# THREE_AND_SIX with its opening drawn before play, which leaves the review nothing slow to solve.
SHORT_GAME = "3,drawn=e2f5b1a4b5d3g6d5,f1a6d7g4a2b7"


def walk(player):
    """Yields the name of each screen while it is on show."""
    yield "first"
    player.draw(21, 22, 11, 1)
    expect(player["#next-step"]).to_contain_text(player.language.say("double-cross"))
    yield "result"
    player.press("Review game")
    expect(player["#review-progress"]).to_be_hidden()
    yield "review"
    for tab in ("theory", "notes"):
        player.click(player["#tab-" + tab])
        expect(player.button("Stop thinking")).to_be_hidden()
        yield tab
    player.press("Edit")
    yield "editor"
    player.press("Cancel")
    player.click(player["#tab-report"])
    player.press("Try again from here")
    player.press("Hint")
    expect(player["#marks .suggested"]).to_be_attached()
    yield "retry"
    player.press("Learn")
    yield "learn"
    player.open_step(4, "double-cross")
    yield "lesson"
    player.press("Leave")
    player.press("Progress")
    yield "progress"
    for place in ("My games", "For teachers"):
        player.press(place)
        yield place
    player.press("Set a task")
    yield "task"
    player.press("My games")
    player.press("Make a backup")
    yield "backup"
    player.press("Close")
    player.press("Play")
    player.press("Set up a game")
    yield "set-up"
    player.click(player["#setup [type=radio][value=veteran]"])
    player.press("Start game")
    player.draw(player.open_lines()[0])
    player.press("Undo")
    yield "warning"
    player.press("Play on")
    player.press("6×6")
    yield "replaced"
    player.press("Menu and settings")
    yield "menu"
    for sheet in ("Share", "Open a game", "Name and face", "Play a friend"):
        player.press(sheet)
        yield sheet
        player.press("Close")
        player.press("Menu and settings")
    player.press("Players and board")
    player.unfold("#setup-more")
    player["#setup-players"].select_option("4")
    player["#setup-rows"].select_option("3")
    for seat, kind in enumerate(("human", "link", "link", "careful")):
        player[f"#setup-kind-{seat}"].select_option(kind)
    yield "four"
    player.press("Start game")
    player.draw(player.open_lines()[0])
    yield "by link"
    player.from_menu("Play a friend")
    player.press("Invite your friend")
    yield "invitation"
    player.unfold("#share-more")
    player.press("QR code")
    expect(player["#share-code"]).to_be_visible()
    yield "code"
    player.press("Close")
    player.from_menu("Resign")
    yield "resign"


def assert_screens_fit(player, screens, with_axe):
    """`screens` yields the name of each screen while it is on show."""
    faults = {}
    for screen in screens:
        player.page.evaluate(SETTLED)
        faults[screen] = player.page.evaluate(FAULTS)
        faults[screen] += player.violations(but="#guide") if with_axe else []
    assert not any(faults.values()), str({name: found for name, found in faults.items() if found})


@pytest.mark.parametrize(("size", "query", "text", "with_axe"), CASES)
def test_every_screen_fits(visit, languages, size, query, text, with_axe):
    address = f"?opponent=classic&{query}#{SHORT_GAME}"
    player = visit(address, size=size, reduced_motion="reduce")
    player.language = languages[player["html"].get_attribute("lang")]
    player.page.evaluate(NO_PACE)
    if text > 100:
        player.page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
    assert_screens_fit(player, walk(player), with_axe)


@pytest.mark.parametrize(
    ("size", "embed"), [(size, "") for size in PAGES] + [(size, "&embed=1") for size in FRAMES]
)
def test_a_game_needs_no_scrolling_and_its_board_and_controls_never_move(visit, size, embed):
    end = classic_game(6, 1)
    player = visit(f"?opponent=master&seat={end.winner()}{embed}#{write_record(end)}", size=size)
    parts = [player.board, player[".scores"], player["#headline"], player.button("New game")]
    parts += [player.button("Learn"), player.button("Set up a game"), *player[".name"].all()]
    for part in [*parts, player.button("Play again")]:
        expect(part).to_be_in_viewport(ratio=0.99)
    player.press("Play again")
    for part in [*parts, player["#tip"]]:
        expect(part).to_be_in_viewport(ratio=0.99)
    places = [player.board.bounding_box(), player.button("2 Players").bounding_box()]
    player.draw(player.open_lines()[0])
    expect(player["#tip"]).to_be_hidden()
    assert [player.board.bounding_box(), player.button("2 Players").bounding_box()] == places


@pytest.mark.parametrize("size", PAGES)
def test_a_won_game_comes_to_rest(visit, size):
    end = classic_game(3, 1)
    player = visit(f"?opponent=easy&seat={end.winner()}#{write_record(end)}", size=size)
    expect(player["#result"]).to_have_attribute("data-mood", "won")
    assert player.page.evaluate(RESTARTED) == []


@pytest.mark.parametrize("button", ["Play again", "Learn", "Review game"])
def test_the_second_half_of_a_double_tap_presses_nothing_new(visit, button):
    frozen = "Object.defineProperty(Event.prototype, 'timeStamp', {get: () => 1})"
    query = "?opponent=easy#" + write_record(classic_game(3, 1))
    once, twice = [visit(query, size=(320, 568), has_touch=True, script=frozen) for _ in "12"]
    for player, taps in ((once, 1), (twice, 2)):
        player.from_menu("Share")  # so that all has loaded
        player.page.keyboard.press("Escape")
        box = player.button(button).bounding_box()
        for _ in range(taps):
            player.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    state = """[document.querySelector("dialog[open]")?.id, document.documentElement.dataset.mode,
        Object.keys(localStorage).sort(), localStorage["dots-and-boxes:settings"]]"""
    assert twice.page.evaluate(state) == once.page.evaluate(state)


def test_the_theme_follows_the_system_unless_it_is_chosen(visit):
    light, dark = "rgb(246, 240, 225)", "rgb(22, 25, 35)"
    player = visit(color_scheme="dark")
    expect(player["body"]).to_have_css("background-color", dark)
    player.from_menu("Light")
    expect(player.reload()["body"]).to_have_css("background-color", light)
    expect(visit("?theme=Dark")["body"]).to_have_css("background-color", dark)


def test_the_guide_follows_the_colours(visit):
    initials = visit("?colors=yellow-purple")["#guide [data-palette]"]
    shown = """(all) => all.filter((each) => getComputedStyle(each).display !== "none")
        .map((each) => each.textContent)"""
    assert initials.evaluate_all(shown) == ["Y"] * 3


def test_a_chain_counts_up_and_the_last_line_stands_out(visit):
    player = visit("#" + write_record(THREE_AND_SIX))
    player.draw(21, 22)
    expect(player["#haul"]).to_have_text("2")
    player.draw(11, 1)
    expect(player["#haul"]).to_be_hidden()
    assert (player.lines("[data-last]"), player.lines("[data-newest]")) == ([1, 11, 21, 22], [1])


@pytest.mark.parametrize(
    ("size", "query"),
    [
        ((568, 280), "opponent=classic&size=2"),
        ((640, 304), "opponent=classic&size=2"),
        ((740, 340), "players=4&size=2"),
    ],
)
def test_on_a_low_screen_every_control_stays_in_view_and_large_when_a_game_ends(visit, size, query):
    player = visit("?" + query, size=size)
    player.page.evaluate(NO_PACE)
    player.play_out()
    for button in player[".table button:visible"].all():
        expect(button).to_be_in_viewport(ratio=0.99)
        assert button.bounding_box()["height"] >= 32


def test_with_large_text_a_games_date_is_on_one_row(visit):
    player = visit("#3,b1", size=(360, 640))
    player.page.evaluate("document.documentElement.style.fontSize = '200%'")
    player.press("My games")
    rows = "(time) => time.offsetHeight / parseFloat(getComputedStyle(time).fontSize)"
    assert player["[data-game] time"].evaluate(rows) < 2


def test_the_present_place_is_marked_and_each_is_one_press_from_any_other(visit):
    player = visit(size=(320, 568))
    modes = {"Learn": "learn", "Analyse": "analysis", "My games": "games", "For teachers": "class"}
    for name, mode in [*modes.items(), ("Play", "play")]:
        player.press(name)
        expect(player["html"]).to_have_attribute("data-mode", mode)
        expect(player["#places [aria-current=page]"]).to_have_accessible_name(name)
