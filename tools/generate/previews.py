"""Films a game against Classic, for CrazyGames' preview videos and Poki's thumbnail."""

from playwright.sync_api import Browser

from tools.checkout import current_site
from tools.lab.chromium import chromium
from tools.project import ROOT
from tools.site.serve import serving

from .film import filming
from .real_play import game_on_film, play_well

PORTALS = ROOT / "static" / "portals"
POKI_GROUND = "#ffcb45"  # The table's own green is too close to the mint of Poki's pages.
GAME = "?embed=1&size=4&opponent=classic&seed=2"
PREVIEW_SECONDS = 16  # CrazyGames asks for 15 to 20.
THUMBNAIL_SECONDS = 5.5  # Poki asks for 4 to 6.
PREVIEW_LINES = 34  # Each film begins with so many lines open.
THUMBNAIL_LINES = 9
COVER_SECONDS = 1
_ONLY_THE_BOARD = f"""
  .masthead, .scores, .status, .side, .pen {{ display: none !important }}
  .table {{ background: {POKI_GROUND} !important }}
  .app {{ display: flex !important; padding: 5vmin !important }}
  .app > .stage {{ flex: 1 !important; min-height: 0 !important }}"""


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
