"""The time from each common press until the frame that shows its result has been painted."""

import re
import statistics

from playwright.sync_api import Browser, Page

from tools.site.finish import Site

from .visits import SLOW_CPU, fill_store, first_visit, go_to, whole_game

ROUNDS = 20
LINES = 84  # On 6x6.
HOLD_MS = 50
TAP_GAP_MS = 100  # That is as fast as a chain can be tapped, so any work put off is in the way.
PRESS_GAP_MS = 600
SETTLE_MS = 3000  # A player looks at the first screen for a moment.
# A press begins when the pointer lets go or the key goes down. It ends when `wanted` is on show.
_NOTE_DELAYS = """() => {
  window.delays = [];
  window.wanted = "html";
  const note = ({ timeStamp }) => {
    const look = () => {
      if (!document.querySelector(wanted)) return requestAnimationFrame(look);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => delays.push(performance.now() - timeStamp);
      port2.postMessage(0);
    };
    requestAnimationFrame(look);
  };
  addEventListener("pointerup", note, true);
  addEventListener("keydown", note, true);
}"""
_DRAW_ONE_LINE = """<script>
board.addEventListener("pointerup", ({ target }) => {
  target.closest("[data-line]").dataset.owner = 0;
});
window.readyAt = performance.now();
document.documentElement.dataset.state = "ready";
</script>"""
_ON_TWO_BOXES = '[data-line="7"]'  # It solves the first position of that lesson.
_NEXT_PUZZLE = ":is(#drill-skip, #drill-next):not([hidden])"
# Each is a name, what is pressed, and what is then on show. One with no name is not reported.
_ROUND = [
    ("Learn", "#places [data-place=learn]", "[data-mode=learn]"),
    ("a chapter", '[data-chapter="2"]', "[data-step=two-boxes]"),
    ("a lesson", "[data-step=two-boxes]", "[data-mode=lesson]"),
    ("", _ON_TWO_BOXES, "#drill[data-outcome=solved]"),
    ("a lesson's next step", "#drill-on", "#drill[data-outcome=asking]"),
    ("", "#drill-close", "[data-mode=learn]"),
    ("Train", "#learn [data-opens=train]", "[data-mode=puzzle]"),
    ("the next puzzle", _NEXT_PUZZLE, "#drill[data-outcome=asking]"),
    ("", "#drill-close", "[data-mode=learn]"),
    ("Progress", "#learn [data-opens=progress]", "[data-mode=progress]"),
    ("My games", "#places [data-place=games]", "[data-mode=games]"),
    ("For teachers", "#places [data-place=class]", "[data-mode=class]"),
    ("Play", "#places [data-place=play]", "[data-mode=play]"),
    ("the menu", "#open-menu", "#menu[open]"),
    ("", "#menu [aria-label=Close]", "[data-mode=play]"),
    ("Analyse", "#places [data-place=analysis]", "[data-mode=analysis]"),
    ("a step in analysis", "#step-back", "html"),
    ("", "#note-comment", "html"),
    ("a key in a comment", "", "html"),
    ("", "#places [data-place=play]", "[data-mode=play]"),
]


class Delays:
    def __init__(self, delays: list[float]) -> None:
        ordered = sorted(delays)
        self.median = statistics.median(ordered)
        self.late = ordered[round(0.95 * len(ordered)) - 1]  # The 95th percentile.
        self.worst = ordered[-1]

    def __str__(self) -> str:
        return f"{self.median:4.0f} {self.late:4.0f} {self.worst:4.0f}"


def with_plain_page(browser: Browser, site: Site, address: str) -> Site:
    """Adds plain.html: the game's very markup and styles, with three lines of JavaScript."""
    with first_visit(browser, address + "?size=6", 1, False) as page:
        markup = page.content()
    left_out = r"<script.*?</script>|<meta http-equiv[^>]*>|<link rel=\"\w*preload\"[^>]*>"
    plain = re.sub(left_out, "", markup, flags=re.S) + _DRAW_ONE_LINE
    return site | {"plain.html": plain.encode()}


def time_lines(page: Page) -> Delays:
    """Over a whole game on 6x6."""
    page.wait_for_timeout(SETTLE_MS)
    page.evaluate(_NOTE_DELAYS)
    for line in range(LINES):
        page.hover(f'[data-line="{line * 37 % LINES}"]')
        page.mouse.down()
        page.wait_for_timeout(HOLD_MS + line * 7 % 17)  # A hand lets go anywhere within a frame.
        page.mouse.up()
        page.wait_for_timeout(TAP_GAP_MS)
    return Delays(page.evaluate("delays"))


def _settle_puzzle(page: Page) -> None:
    """Draws lines until one is wrong or the puzzle is solved."""
    while page.wait_for_selector(f"{_NEXT_PUZZLE}, #board[data-status=playing]"):
        if page.query_selector(_NEXT_PUZZLE):
            return
        page.wait_for_timeout(PRESS_GAP_MS)
        page.click("[data-line]:not([data-owner]) >> nth=-1")


def _time_press(page: Page, target: str, wanted: str) -> float:
    """With no target, a key is pressed."""
    if target == _NEXT_PUZZLE:
        _settle_puzzle(page)
    page.wait_for_timeout(PRESS_GAP_MS)
    page.evaluate("(selector) => { wanted = selector; delays = [] }", wanted)
    if target:
        page.click(target, delay=HOLD_MS)
    else:
        page.keyboard.press("x")
    delay: float = page.wait_for_function("() => delays[0]", polling=HOLD_MS).json_value()
    return delay


def time_presses(browser: Browser, address: str, is_heavy: bool) -> dict[str, Delays]:
    """The first round is among them, with whatever is loaded or worked out only once."""
    found: dict[str, list[float]] = {name: [] for name, _, _ in _ROUND}
    with first_visit(browser, address, SLOW_CPU, False) as page:
        if is_heavy:
            fill_store(page, address)
        go_to(page, address + "?size=6")
        lines = time_lines(page)
        go_to(page, f"{address}#{whole_game()}")
        page.wait_for_timeout(SETTLE_MS)
        page.evaluate(_NOTE_DELAYS)
        for _ in range(ROUNDS):
            for name, target, wanted in _ROUND:
                found[name].append(_time_press(page, target, wanted))
    return {"a line on 6x6": lines} | {name: Delays(found[name]) for name in found if name}
