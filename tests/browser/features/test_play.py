"""The first three minutes, over a sweep of sizes: all that must be read or pressed is in sight."""

import pytest
from playwright.sync_api import expect

from game.rules.notation import write_record
from tests.browser.player import NO_PACE, Player
from tests.games import THREE_AND_SIX

SIZES = [(320, 568), (360, 640), (375, 553), (390, 664), (412, 780), (568, 320), (640, 360)]
SIZES += [(600, 600), (768, 1024), (844, 390), (1024, 600), (1280, 800), (1920, 1080)]
# Without scrolling: each has words or is a control, is whole within the window, and is on top.
# A font's own box may be taller than its line, as Noto's is. That overhang is blank but can be hit,
# so words are measured by their block, and cover nothing beyond it while their lines are within it.
UNSEEN = """(selectors) => selectors.flatMap((selector) => {
  const parts = [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const blockOf = (part) =>
    part instanceof HTMLElement && getComputedStyle(part).display === "inline"
      ? blockOf(part.parentElement) : part;
  const onlyOverhangs = (block, y) => {
    const [{ top, bottom }, words] = [block.getBoundingClientRect(), new Range()];
    const isWithin = (at) => at >= top && at < bottom;
    words.selectNodeContents(block);
    const lines = [...words.getClientRects()];
    return !isWithin(y) && lines.some((line) => y + 1 >= line.top && y - 1 <= line.bottom)
      && lines.every((line) => isWithin(line.top + line.height / 2));
  };
  // Chromium's list leaves out words that spill from a flex box, even if they are on top.
  const stack = (...at) => [document.elementFromPoint(...at), ...document.elementsFromPoint(...at)];
  const isSeen = (part) => {
    const { left, right, top, bottom, height } = part.getBoundingClientRect();
    const hits = [top + 2, bottom - 2].map((y) => stack((left + right) / 2, y)
      .find((hit) => !hit || part.contains(hit) || !onlyOverhangs(blockOf(hit), y)));
    const isWhole = left >= 0 && right <= innerWidth && part.scrollWidth <= part.clientWidth + 3;
    const isLarge = height >= (part.matches("button") ? 28 : 9);
    return isWhole && isLarge && hits.every((hit) => part.contains(hit));
  };
  return parts.length && parts.map(blockOf).every(isSeen) ? [] : [selector];
})"""
ALWAYS = ["#board", ".score", "#headline", ".links button"]
OVERLAP = """() => {
  const [mark, links] = [".brand", ".links"].map((name) => document.querySelector(name));
  const room = links.getBoundingClientRect();
  return [...mark.querySelectorAll(".mark, .wordmark")].some((part) => {
    const { left, right, width } = part.getBoundingClientRect();
    const isLevel = part.getBoundingClientRect().bottom > room.top + 1;
    return width && isLevel && Math.min(right, room.right) > Math.max(left, room.left);
  });
}"""


def sweep(player, selectors, sizes=SIZES):
    faults = {}
    for size in sizes:
        player.page.set_viewport_size({"width": size[0], "height": size[1]})
        player.page.evaluate("scrollTo(0, 0)")
        faults[size] = player.page.evaluate(UNSEEN, ALWAYS + selectors)
        faults[size] += ["the wordmark"] * player.page.evaluate(OVERLAP)
    return {size: found for size, found in faults.items() if found}


@pytest.mark.parametrize("embed", ["0", "1"])
@pytest.mark.parametrize("code", ["en", "de", "ar"])
def test_all_that_must_be_read_or_pressed_is_in_sight(visit, languages, code, embed):
    player = visit(f"?lang={code}&embed={embed}", reduced_motion="reduce")
    player.language, faults = languages[code], {}
    player.page.evaluate(NO_PACE)
    faults["first"] = sweep(player, ["#goal", "#welcome button"])
    player.draw(0)
    expect(player["#hand-over"]).to_be_visible()
    faults["alone"] = sweep(player, ["#hand-over"])
    player.press("Let the computer answer")
    player.pick_level("Classic")
    faults["playing"] = sweep(player, ["#bring-back", "#set-up"])
    for _ in ("a loss", "and one with a series"):
        player.draw(player.open_lines()[0])
        player.from_menu("Resign")
        player.press("Resign")
        faults["result"] = sweep(
            player, [".verdict h2", ".verdict p:not(:empty)", ".result button"]
        )
        faults["ladder"] = sweep(player, ["#ladder"], [size for size in SIZES if size[1] > 320])
        player.press("Play again")
    player.page.goto(player.page.url + "#5,f3f3")
    expect(player.alert).not_to_be_empty()
    faults["alert"] = sweep(player, ["#alert", "#dismiss"])
    player.page.goto(player.page.url.replace("#5,f3f3", "&seat=1#3,b1&names=Ann"))
    faults["invited"] = sweep(player.ready(), ["#note", "#sign-ask"])
    assert not any(faults.values()), str(faults)


@pytest.mark.parametrize(
    ("style", "is_seen"),
    [
        ("", True),
        ("#next { margin-top: -6px }", False),
        ("#next { height: 0; display: flex; align-items: end }", False),
        ("#next::after { content: ''; position: fixed; inset: 0; background: red }", False),
        ("div { height: 10px; overflow: hidden }", False),
    ],
    ids=["close", "overlapped", "spilt on", "covered", "clipped"],
)
def test_the_sweep_tells_close_lines_from_hidden_ones(new_page, style, is_seen):
    """In any font, lines as close as these overhang each other."""
    page = new_page()
    page.set_content(f"""<style>p {{ margin: 0; font: 40px / 30px sans-serif }} {style}</style>
        <div style="float: left"><p><span id="first">Word</span></p><p id="next">Word</p></div>""")
    assert page.evaluate(UNSEEN, ["#first"]) == ([] if is_seen else ["#first"])


def test_a_quick_game_is_one_press_and_a_level_has_its_face_in_its_boxes(visit):
    player = visit(size=(320, 568))
    player.page.evaluate(NO_PACE)
    player.press("Quick game")
    expect(player[".name"]).to_have_text(["You", "Easy"])
    assert len(player.lines("")) == 40
    player.play_out()
    faces = player['[data-box][data-owner="1"] use'].evaluate_all(
        "(all) => all.map((use) => use.href.baseVal)"
    )
    assert set(faces) == {"#face-easy"}
    expect(player["#ladder .face"]).to_have_count(9)


def test_the_faces_answer_a_long_chain_briefly(visit):
    player = visit("?opponent=classic#" + write_record(THREE_AND_SIX))
    face = player['.seat[data-player="1"] .face']
    player.draw(21, 22, 11)
    expect(face).to_have_css("--sad", "1")
    expect(face).not_to_have_css("--sad", "1")


@pytest.fixture
def starting(new_page, address):
    """A page whose interpreter is held back, until the function that comes with it is called."""

    def open_game(query):
        page = new_page(has_touch=True)
        page.route("**/micropython.wasm", lambda route: None)
        page.goto(address + query, wait_until="domcontentloaded")
        player = Player(page)
        expect(player["#board .dots"]).to_be_visible()
        return player, lambda: page.unroute("**/micropython.wasm") or player.ready()

    return open_game


@pytest.mark.parametrize(
    ("query", "lines"),
    [
        ("?size=3", [0, 17]),
        ("?size=3&opponent=easy", [0]),
        ("?size=3&start=swedish", []),
        ("#3,d7", []),
    ],
)
def test_a_tap_while_python_starts_is_shown_at_once_and_counts(starting, query, lines):
    player, finish = starting(query)
    box = player.board.bounding_box()
    for x, y in (
        (50, 4),
        (100, 100),
        (50, -3),
        (104, 150),
    ):  # a line, a dot, the same line, another
        player.page.touchscreen.tap(
            box["x"] + box["width"] * (x + 30) / 360, box["y"] + box["width"] * (y + 30) / 360
        )
    expect(player[".early"]).to_have_count(0 if query.startswith("#") else 4)
    finish()
    drawers = '[data-owner="0"]' if "easy" in query else ':is([data-owner="0"], [data-owner="1"])'
    assert [line for line in player.lines(drawers) if line != 10] == lines
    expect(player[".early"]).to_have_count(0)


def test_quick_game_can_be_pressed_while_python_starts(starting):
    player, finish = starting("")
    player.press("Quick game")
    finish()
    expect(player[".name"]).to_have_text(["You", "Easy"])
