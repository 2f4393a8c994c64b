"""Plays the real page on 4x4 with its clock stopped, for the films and the screenshots."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page

from game.ai.dice import Dice
from game.ai.simple import classic
from game.rules.board import Board
from game.rules.position import Position, play_from
from game.rules.setup import Setup
from tools.lab.oracle import oracle

SCALE = 2
ORACLE_LINES = 28
TAP_SECONDS = 0.3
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
