"""Renders the icons, the covers for link previews and portals, and the manual's pictures."""

import base64
from pathlib import Path

from playwright.sync_api import Browser, Page, ViewportSize

from game.ai.dice import Dice
from game.ai.levels import LEVELS
from game.ai.simple import classic
from game.rules.notation import write_record
from tools.checkout import current_site
from tools.lab.chromium import chromium
from tools.lab.positions import with_safe_lines
from tools.project import ROOT
from tools.site.serve import serving

from .previews import POKI_GROUND
from .screenshots import write_screenshots

SITE = ROOT / "static" / "site"
MARK_GROUND = "#ffcb45"
COVER = Path(__file__).with_name("cover.svg")
# Each one's size, its view box, and where the sign and the board go. Poki's has no words.
COVERS = {
    "site/preview.png": (1200, 630, "0 0 1200 630", "", ""),
    "portals/crazygames/cover-landscape.png": (1920, 1080, "0 -22 1200 675", "", ""),
    "portals/crazygames/cover-portrait.png": (
        800,
        1200,
        "0 50 660 990",
        "translate(6 0)",
        "translate(-570 450)",
    ),
    "portals/crazygames/cover-square.png": (
        800,
        800,
        "0 0 800 800",
        "translate(165 -45) scale(.72)",
        "translate(-375 290) scale(.86)",
    ),
    "portals/poki/cover.png": (628, 628, "610 28 580 580", "scale(0)", ""),
}
_ARRANGE = """([view, sign, board]) => {
  document.querySelector("main svg").setAttribute("viewBox", view);
  document.getElementById("banner").setAttribute("transform", sign);
  document.getElementById("sheet").setAttribute("transform", board);
}"""
_FACE = (
    '<rect x="{x}" width="50" height="50" rx="11" fill="var(--own-fill)" stroke="var(--own)"/>'
    '<use href="#face-{level}" x="{x}" width="50" height="50"/>'
)
_DRAW_COVER = """async ([cover, board, faces]) => {
  document.querySelector("main").innerHTML = cover;
  document.getElementById("cast").innerHTML = faces;
  document.getElementById("game").setAttribute("href", board);
  await Promise.all([...document.querySelectorAll("image")].map((image) => image.decode()));
}"""


def _page(browser: Browser, width: int, height: int) -> Page:
    size: ViewportSize = {"width": width, "height": height}
    return browser.new_page(viewport=size, reduced_motion="reduce", bypass_csp=True)


def _icons(browser: Browser) -> None:
    drawing = (SITE / "icon.svg").read_text("utf-8")
    for size in (192, 512):
        page = _page(browser, size, size)
        page.set_content(f'<body style="margin: 0; line-height: 0">{drawing}')
        page.screenshot(path=SITE / f"icon-{size}.png", omit_background=True)
        # A mask may cut all but the middle four fifths.
        page.set_content(f'<body style="margin: 8%; background: {MARK_GROUND}">{drawing}')
        page.screenshot(path=SITE / f"maskable-{size}.png")


def _covers(browser: Browser, address: str) -> None:
    dice = Dice(11)
    position = with_safe_lines(5, 0, dice)
    while min(position.score) < 4 or position.captures():
        position = position.play(classic(position, dice))
    link = f"{address}?opponent=master#{write_record(position)}"
    page = _page(browser, 1180, 660)
    page.goto(link)
    page.wait_for_selector("html[data-state=ready]")

    # The cover has that very board, with the page's own wordmark, faces and colours.
    page.evaluate("document.querySelector('.table').style.background = 'var(--card)'")
    board = base64.b64encode(page.locator("#board").screenshot()).decode()
    faces = "".join(_FACE.format(x=56 * at, level=level) for at, level in enumerate(LEVELS))
    page.evaluate(_DRAW_COVER, [COVER.read_text("utf-8"), "data:image/png;base64," + board, faces])
    for path, (width, height, *places) in COVERS.items():
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(_ARRANGE, places)
        ground = f"background: {POKI_GROUND}" if "poki" in path else ""
        page.evaluate("(style) => document.querySelector('main svg').style = style", ground)
        page.screenshot(path=ROOT / "static" / path)


if __name__ == "__main__":
    with chromium() as shared, serving(current_site()) as site:
        _icons(shared)
        _covers(shared, site)
        write_screenshots(shared, site)
