"""What a key and a step cost in a small study and in a large one, and how soon a chart is there."""

import random
import statistics
import time

from playwright.sync_api import Browser, Page

from game.rules.board import Board
from game.rules.notation import line_name
from tools.checkout import current_site
from tools.lab.chromium import chromium
from tools.site.serve import serving

from .visits import whole_game

SIZES = (20, 2000)
MAIN_LINE = 20
VARIATION = 10
RUNS = 30
SETTLE_MS = 2000
# The time from a press until the frame that shows it has been painted.
_TIME_PRESS = """async (id) => {
  const target = document.getElementById(id);
  await new Promise((done) => setTimeout(done, 100));
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  if (target.matches("textarea")) {
    target.focus();
    document.execCommand("insertText", false, "x");
  } else target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  await new Promise((done) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = done;
    port2.postMessage(0);
  });
  return performance.now() - start;
}"""
_CHART_IS_WHOLE = """() => document.querySelector("#chart .curve.estimated")
  ?.getAttribute("d").startsWith("M0 ")"""


def _study(nodes: int) -> str:
    """Its variations leave the main line all along it, and every tenth line has a comment."""
    rng = random.Random(1)
    board = Board(5, 5)
    names = [line_name(board, line) for line in range(board.line_count)]
    rng.shuffle(names)
    words = []
    for count in range(MAIN_LINE):
        words.append(names[count])
        firsts = names[MAIN_LINE:]
        for first in firsts[: round((nodes - MAIN_LINE) / MAIN_LINE / VARIATION)]:
            rest = rng.sample([name for name in firsts if name != first], VARIATION - 1)
            words.append(f"({first} {' '.join(rest)} {{A comment on this variation.}})")
    return '[Size "5x5"]\n' + " ".join(words)


def _median(page: Page, *identities: str) -> float:
    times = [page.evaluate(_TIME_PRESS, identity) for identity in identities * RUNS]
    return float(statistics.median(times))


def _figures(browser: Browser, address: str, nodes: int) -> str:
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(address + "?view=analysis")
        page.click("#engine")  # Its thinking would take turns with the page for the two cores.
        page.click("#workspace [data-opens=paste]")
        page.fill("#paste-text", _study(nodes))
        start = time.perf_counter()
        page.click("#paste-open")
        page.wait_for_selector("#moves .run")
        opening = time.perf_counter() - start
        page.wait_for_timeout(SETTLE_MS)
        step = _median(page, "step-back", "step-on")
        key = _median(page, "note-comment")
        saving = page.evaluate(_TIME_PRESS, "step-back")
        return (
            f"a step in {step:.1f} ms, a key in {key:.1f} ms, the step that stores a comment in "
            f"{saving:.0f} ms, pasted in {opening:.1f} s"
        )


def _chart_time(browser: Browser, address: str) -> float:
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{address}#{whole_game()}")
        page.wait_for_selector("#review")
        page.wait_for_timeout(SETTLE_MS)
        start = time.perf_counter()
        page.click("#review")
        page.wait_for_function(_CHART_IS_WHOLE)
        return time.perf_counter() - start


if __name__ == "__main__":
    with chromium() as shared, serving(current_site()) as root:
        for size in SIZES:
            print(f"{size} lines:", _figures(shared, root, size))
        print(f"the whole chart of a 5x5 game: {_chart_time(shared, root):.1f} s")
