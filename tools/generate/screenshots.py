"""The manual's pictures: a film of a game, and the path and the workspace after some more play."""

from playwright.sync_api import Browser, Page

from tools.project import ROOT

from .film import filming
from .real_play import game_on_film, play_well

FOLDER = ROOT / "docs" / "pictures"
GAME = "?size=4&opponent={level}&seed=2"
WINDOW = 2560, 1600  # In the device's pixels, which are half the size of the page's.
FILM_SIZE = 960, 600
FILM_RATE = 12
FILM_LINES = 24  # The film begins with so many lines open.
RESULT_SECONDS = 3
BEATEN = ("easy", "casual", "careful")


def write_screenshots(browser: Browser, root: str) -> None:
    _film_game(browser, root)
    with game_on_film(browser, root, WINDOW) as page:
        for level in BEATEN:
            _beat(page, root + GAME.format(level=level))
        page.clock.resume()
        page.get_by_role("button", name="Review game").click()
        page.wait_for_selector("#chart")
        page.wait_for_selector("#review-progress", state="hidden")
        page.click(".slips .turning")
        page.wait_for_selector("#marks *", state="attached")
        _photograph(page, "workspace")
        page.click("#places [data-place=learn]")
        page.wait_for_selector("[data-step]")
        _photograph(page, "path")


def _film_game(browser: Browser, root: str) -> None:
    with (
        game_on_film(browser, root + GAME.format(level="classic"), WINDOW) as page,
        filming(page, FOLDER / "game.webp", FILM_SIZE, FILM_RATE) as film,
    ):
        play_well(page, film.skip, FILM_LINES)
        play_well(page, film.roll)
        film.roll(RESULT_SECONDS)


def _beat(page: Page, address: str) -> None:
    page.clock.resume()
    page.goto(address)
    page.wait_for_selector("html[data-state=ready]")
    play_well(page, lambda seconds: page.clock.run_for(round(1000 * seconds)))


def _photograph(page: Page, name: str) -> None:
    page.screenshot(path=FOLDER / f"{name}.png", animations="disabled", scale="css")
