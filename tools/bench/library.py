"""What a full library costs: at start-up, at a tap, and when its list is opened."""

import statistics

from playwright.sync_api import Browser

from game.ai.dice import Dice
from game.ai.simple import classic
from game.rules.board import Board
from game.rules.notation import write_record
from game.rules.position import Position
from tools.checkout import current_site
from tools.lab.chromium import chromium
from tools.site.serve import serving

from .page import NOTE_READY, RUNS, delays_in

GAMES = 2000
# One game that the page has stored itself, under many ids and with many friends.
_MULTIPLY = """(count) => {
  const key = Object.keys(localStorage).find((key) => key.includes(":document:"));
  const [id, entry] = [key.split(":").pop(), localStorage[key]];
  localStorage.clear();
  for (let n = 0; n < count; n++) {
    const own = n.toString(16).padStart(10, "0");
    localStorage[key.replace(id, own)] = entry.replace(id, own).replaceAll("Ann", `Ann${n % 20}`);
  }
}"""
_OPEN_LIST = """async () => {
  const start = performance.now();
  document.querySelector("[data-opens=games]").click();
  await new Promise((done) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = done;
    port2.postMessage(0);
  }));
  return performance.now() - start;
}"""


def _figures(browser: Browser, address: str, count: int) -> str:
    position, dice = Position(Board(5, 5)), Dice(1)
    while not position.is_over():
        position = position.play(classic(position, dice))
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.add_init_script(NOTE_READY)
        page.goto(f"{address}?seat=1#{write_record(position)}&names=Ann,Bo")
        page.wait_for_function("() => window.readyAt")
        page.evaluate(_MULTIPLY, count)
        starts, lists = [], []
        for _ in range(RUNS):
            page.goto(address + "?size=6")
            starts.append(page.wait_for_function("() => window.readyAt").json_value())
            page.click("#open-learn")  # so that the list's own code has loaded
            page.wait_for_selector("#learn[open]")
            page.keyboard.press("Escape")
            page.wait_for_function("() => JSON.parse(history.state)[0].length === 1")
            lists.append(page.evaluate(_OPEN_LIST))
            page.keyboard.press("Escape")
            page.wait_for_function("() => JSON.parse(history.state)[0].length === 1")
        page.goto(address + "?size=6")
        page.wait_for_function("() => window.readyAt")
        ready, opened = statistics.median(starts), statistics.median(lists)
        return f"ready in {ready:.0f} ms; list painted in {opened:.0f} ms; tap: {delays_in(page)}"


if __name__ == "__main__":
    with chromium() as shared, serving(current_site()) as root:
        for games in (0, GAMES):
            print(f"{games} games:", _figures(shared, root, games))
