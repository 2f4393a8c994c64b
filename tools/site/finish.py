"""The last step of a build, which depends on where the site is going."""

import base64
import hashlib
import html
import json
import re
import string
import zipfile
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

from .errors import ToolError
from .portals import for_portal, without_portals

Site = dict[str, bytes]  # by path
Source = Callable[[], Site]  # gives the assembled site, not yet finished

PACKAGED = Path(__file__).with_name("site.zip")  # exists only in the installed package
_CANONICAL = '<link rel="canonical" href="{0}">\n<meta property="og:url" content="{0}">'
_LANGUAGE_FILE = re.compile(r"/([\w-]+)\.start\.bin$")


class Blanks(string.Template):
    """What a page leaves open until now is written `@@{name}`."""

    delimiter = "@@"


def packaged_site() -> Site:
    with zipfile.ZipFile(PACKAGED) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def release_of(site: Site) -> str:
    """The name of the folder that holds all but the top-level files."""
    return next(path for path in site if path.startswith("v-")).partition("/")[0]


def finish(
    assembled: Site,
    live: bool = False,
    url: str | None = None,
    embed: bool = False,
    portal: str | None = None,
) -> Site:
    """`url` is where the site will be. With `embed` it opens as the embedded game.

    With `live`, the service worker waits for the network.
    """
    site, address = without_portals(assembled), html.escape(public_address(url)) if url else ""
    blanks = {
        "release": release_of(site),
        "address": address,
        "home": address or "index.html",
        "embed": " data-embed" if embed or portal else "",
    }
    for path in [path for path in site if path.endswith(".html")]:
        canonical = _CANONICAL.format(address + path.removeprefix("index.html")) if url else ""
        site[path] = Blanks(site[path].decode()).substitute(blanks, canonical=canonical).encode()
    if portal:
        return for_portal(site, assembled, portal)
    return site | {"sw.js": _service_worker(site, live), ".nojekyll": b""}


def public_address(url: str) -> str:
    """The site's folder in full, as link previews need it.

    >>> public_address("Example.org/dots/index.html?size=3")
    'https://example.org/dots/'
    """
    text = url.strip()
    found = re.fullmatch(r"(https?://|//)?((?:[\w.-]+|\[[\w:]+\])(?::\d+)?)([/?#]\S*)?", text, re.I)
    if not found or not (found[1] or re.search(r"\w\.\w|^localhost", found[2])):
        raise ToolError(f'--url is "{url}", but must be like https://example.org/dots/')
    scheme = "http" if text.lower().startswith("http:") else "https"
    folder = urlsplit("//host" + (found[3] or "")).path.removesuffix("index.html").rstrip("/")
    return f"{scheme}://{found[2].lower()}{folder}/"


def _service_worker(site: Site, live: bool) -> bytes:
    """Only the release's files have hashes: owners and hosts may edit the top-level ones."""
    languages = sorted(found[1] for path in site if (found := _LANGUAGE_FILE.search(path)))
    left_out = ["sw.js"] + [code + end for code in languages for end in (".html", ".webmanifest")]
    build = {
        "release": release_of(site),
        "hashes": {
            path: "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
            for path, data in sorted(site.items())
            if "/" in path
        },
        "topLevel": sorted(path for path in site if "/" not in path and path not in left_out),
        "languages": languages,
        "isLive": live,
    }
    return f"const BUILD = {json.dumps(build, indent=2)};\n\n".encode() + site["sw.js"]
