"""What the heavy store costs at start-up, and in its backup file."""

import statistics
import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page

from tools.checkout import current_site
from tools.lab.chromium import chromium
from tools.site.serve import serving

from .visits import RUNS, fill_store, first_visit, go_to

SETTLE_MS = 2000
_NOTE_STALLS = """() => {
  window.stall = 0;
  new PerformanceObserver((list) => {
    stall = Math.max(stall, ...list.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
}"""


@contextmanager
def _timed_in_list(page: Page, address: str, name: str) -> Iterator[None]:
    """Opens My games, and prints how long the block takes and how long it stalls the page."""
    go_to(page, address + "?view=games")
    page.wait_for_timeout(SETTLE_MS)
    page.evaluate(_NOTE_STALLS)
    start = time.perf_counter()
    yield
    seconds = time.perf_counter() - start
    page.wait_for_timeout(SETTLE_MS)
    print(f"{name}: {seconds:.1f} s, with a longest stall of {page.evaluate('stall'):.0f} ms")


def _time_the_file(page: Page, address: str) -> None:
    with _timed_in_list(page, address, "saving the file"), page.expect_download() as download:
        page.click("#games-save")
    page.evaluate("localStorage.clear()")
    with _timed_in_list(page, address, "loading it"):
        page.set_input_files("#games-file", download.value.path())
        page.wait_for_selector("#games-news:has-text('is loaded')")


def _ready_ms(page: Page, address: str) -> float:
    times = []
    for _ in range(RUNS):
        go_to(page, address)
        times.append(page.evaluate("window.readyAt"))
    return float(statistics.median(times))


def main() -> None:
    with (
        chromium() as browser,
        serving(current_site()) as root,
        first_visit(browser, root, 1, False) as page,
    ):
        print(f"ready with an empty store: {_ready_ms(page, root):.0f} ms")
        fill_store(page, root)
        print(f"ready with the heavy store: {_ready_ms(page, root):.0f} ms")
        _time_the_file(page, root)


if __name__ == "__main__":
    main()
