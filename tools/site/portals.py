"""A build for a games portal. The assembled site has each one's files in a folder of its own."""

import re

PORTALS = ("crazygames", "poki")
FOLDER = "portals/"
_KEPT = ("index.html", "rescue.js", "icon.svg", "licences.txt")  # of the top-level files
# The guide has links out, and the rest name files that are left out.
_LEFT_OUT = re.compile(
    rb'<article id="guide".*</article>|<link rel="(?:alternate|manifest|apple-touch-icon)"[^>]*>'
    rb'|<meta (?:property="og|name="twitter)[^>]*>',
    re.S,
)


def without_portals(site: dict[str, bytes]) -> dict[str, bytes]:
    return {path: data for path, data in site.items() if not path.startswith(FOLDER)}


def for_portal(
    finished: dict[str, bytes], assembled: dict[str, bytes], name: str
) -> dict[str, bytes]:
    """The game alone, with the portal's adapter and cover pictures."""
    own = f"{FOLDER}{name}/"
    site = {path: data for path, data in finished.items() if "/" in path or path in _KEPT}
    site |= {
        path.removeprefix(own): data for path, data in assembled.items() if path.startswith(own)
    }
    page = _LEFT_OUT.sub(b"", site["index.html"])
    return site | {
        "index.html": page.replace(b"<script", b'<script src="portal.js"></script>\n<script', 1)
    }
