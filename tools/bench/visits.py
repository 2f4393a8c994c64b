"""The visits that the page's benchmarks make: a first one, and one with years of play stored."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page

from game.ai.dice import Dice
from game.ai.simple import classic
from game.content.rated import PARTS, puzzles_in
from game.rules.board import Board
from game.rules.notation import write_record
from game.rules.position import Position

RUNS = 15
SLOW_CPU = 4
SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 100_000,
}
GAMES = 2000
_NOTE_READY = """
new MutationObserver(() => {
  if (document.documentElement?.dataset.state === "ready") window.readyAt ??= performance.now();
}).observe(document, { attributes: true, subtree: true, attributeFilter: ["data-state"] });
"""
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
# Every rated puzzle, 700 days, and 100 tasks of 30 pupils.
_ADD_PROGRESS = """(records) => {
  const put = (name, fields, version = 2) =>
    localStorage.setItem(`dots-and-boxes:${name}`, JSON.stringify({ ...fields, version }));
  const solved = { misses: 0, hints: 0, solved: 1 };
  records.forEach((record, n) => {
    put(`try:${record}`, { row: [`0${1790000000000 + n}`, 1, 900, 20000, 4, "cross"].join("\\t") });
    put(`done:puzzle:${record}`, {}, 1);
  });
  for (let day = 20100; day < 20800; day++) {
    put(`attempt:${day}`, solved);
    put(`streak:${day}`, {});
  }
  for (let task = 0; task < 100; task++) {
    put(`task:${task}`, { title: "Week 3", items: ["claim"], time: task });
    for (let pupil = 0; pupil < 30; pupil++) {
      put(`pupil:${task}.${pupil}`, { name: "Ann" });
      put(`attempt:${task}.${pupil}.0`, solved);
    }
  }
}"""


@contextmanager
def first_visit(browser: Browser, address: str, cpu: int, slow_network: bool) -> Iterator[Page]:
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.add_init_script(_NOTE_READY)
        session = context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": cpu})
        if slow_network:
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        page.goto(address)
        page.wait_for_selector("html[data-state=ready]", state="attached")
        yield page


def whole_game() -> str:
    """The record of a game on 5x5."""
    position = Position(Board(5, 5))
    dice = Dice(1)
    while not position.is_over():
        position = position.play(classic(position, dice))
    return write_record(position)


def go_to(page: Page, address: str) -> None:
    page.goto(address)
    page.wait_for_function("() => window.readyAt")


def fill_store(page: Page, address: str) -> None:
    """Makes the page's storage the heavy one."""
    go_to(page, f"{address}?seat=1#{whole_game()}&names=Ann,Bo")
    page.evaluate(_MULTIPLY, GAMES)
    page.evaluate(_ADD_PROGRESS, [puzzle.record for part in PARTS for puzzle in puzzles_in(part)])
