"""Films a game against Classic, for CrazyGames' preview videos and Poki's thumbnail."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page

from game.ai.dice import Dice
from game.ai.simple import classic
from game.rules.board import Board
from game.rules.position import Position, play_from
from game.rules.setup import Setup
from tools.checkout import current_site
from tools.lab.chromium import chromium
from tools.lab.oracle import oracle
from tools.project import ROOT
from tools.site.serve import serving

from .film import filming

PORTALS = ROOT / "static" / "portals"
POKI_GROUND = "#ffcb45"  # The table's own green is too close to the mint of Poki's pages.
GAME = "?embed=1&size=4&opponent=classic&seed=2"
SCALE = 2
PREVIEW_SECONDS = 16  # CrazyGames asks for 15 to 20.
THUMBNAIL_SECONDS = 5.5  # Poki asks for 4 to 6.
PREVIEW_LINES = 34  # Each film begins with so many lines open.
THUMBNAIL_LINES = 9
ORACLE_LINES = 28
COVER_SECONDS = 1
TAP_SECONDS = 0.3
_ONLY_THE_BOARD = f"""
  .masthead, .scores, .status, .side, .pen {{ display: none !important }}
  .table {{ background: {POKI_GROUND} !important }}
  .app {{ display: flex !important; padding: 5vmin !important }}
  .app > .stage {{ flex: 1 !important; min-height: 0 !important }}"""
_DRAWN = "(all) => all.map((line) => +line.dataset.line)"


@contextmanager
def game_on_film(browser: Browser, address: str, size: tuple[int, int]) -> Iterator[Page]:
    """The game's page, with its clock stopped. `size` is in the film's pixels."""
    with browser.new_context(
        viewport={"width": size[0] // SCALE, "height": size[1] // SCALE},
        device_scale_factor=SCALE,
        has_touch=True,
        bypass_csp=True,
        service_workers="block",
    ) as context:
        page = context.new_page()
        page.clock.install()
        page.goto(address)
        page.wait_for_selector("html[data-state=ready]")
        page.wait_for_load_state("networkidle")
        page.clock.pause_at(time.time() + 60)
        yield page


def play_well(page: Page, wait: Callable[[float], None], lines_left: int = 0) -> None:
    """Taps good lines until only so many are open. `wait` lets seconds pass."""
    with oracle() as solve:
        while page.locator("[data-line]:not([data-owner])").count() > lines_left:
            if page.get_attribute("#board", "data-status") == "playing":
                drawn = page.eval_on_selector_all("[data-line][data-owner]", _DRAWN)
                position = _position_with(drawn)
                is_early = len(position.open_lines()) > ORACLE_LINES
                line = classic(position, Dice(len(drawn))) if is_early else solve(position)[0]
                box = page.locator(f'[data-line="{line}"]').bounding_box()
                assert box
                page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            wait(TAP_SECONDS)


def _position_with(drawn: list[int]) -> Position:
    """The best line depends on neither the score nor whose turn it is."""
    return play_from(Setup(Board(4, 4)), drawn)


def _preview(browser: Browser, root: str, shape: str, size: tuple[int, int]) -> None:
    folder = PORTALS / "crazygames"
    with (
        game_on_film(browser, root + GAME, size) as page,
        filming(page, folder / f"preview-{shape}.mp4", size, 30) as film,
    ):
        play_well(page, film.skip, PREVIEW_LINES)
        film.still(folder / f"cover-{shape}.png", COVER_SECONDS)
        play_well(page, film.roll)
        film.roll(PREVIEW_SECONDS - film.seconds)


def _thumbnail(browser: Browser, root: str) -> None:
    size = 1080, 1080
    with (
        game_on_film(browser, root + GAME, size) as page,
        filming(page, PORTALS / "poki" / "thumbnail.mp4", size, 50) as film,
    ):
        page.add_style_tag(content=_ONLY_THE_BOARD)
        play_well(page, film.skip, THUMBNAIL_LINES)
        film.still(PORTALS / "poki" / "cover.png", COVER_SECONDS)
        play_well(page, film.roll)
        film.roll(THUMBNAIL_SECONDS - film.seconds)


def main() -> None:
    with chromium() as browser, serving(current_site()) as root:
        _thumbnail(browser, root)
        _preview(browser, root, "landscape", (1920, 1080))
        _preview(browser, root, "portrait", (1080, 1620))


if __name__ == "__main__":
    main()
