"""What each change to the runtime gains, and what the `pyscript` package would cost."""

import json
import statistics
import subprocess

from playwright.sync_api import Browser

from tools.assemble.site import bundle_scripts
from tools.checkout import current_site
from tools.lab.chromium import chromium
from tools.project import MICROPYTHON, PYSCRIPT, ROOT, node
from tools.site.errors import ToolError
from tools.site.finish import Site, release_of
from tools.site.serve import compressed, serving

from .visits import RUNS, SLOW_CPU, first_visit

_PATCHED = ("core.js", "interpreter.js")
_LIST = "import('./tools/runtime/patches.js').then((m) => console.log(JSON.stringify(m.PATCHES)))"
_MAIN = b"from game.browser.page"


def patches() -> list[dict[str, str]]:
    listed: list[dict[str, str]] = json.loads(
        subprocess.check_output([node(), "-e", _LIST], cwd=ROOT)
    )
    return listed


def as_published(site: Site) -> Site:
    """The site on PyScript's own build, and on MicroPython with no patch."""
    release = release_of(site)
    files = {path.name: path.read_bytes() for path in (PYSCRIPT / "dist").glob("*.js")}
    files["micropython.wasm"] = (MICROPYTHON / "micropython.wasm").read_bytes()
    of_loader = [at for at, patch in enumerate(patches()) if patch["file"].endswith(".mjs")]
    files["interpreter.js"] = bundle_scripts(ROOT, of_loader)["interpreter.js"]
    return site | {f"{release}/{name}": data for name, data in files.items()}


def _without(site: Site, patch: int) -> Site:
    scripts = bundle_scripts(ROOT, [patch])
    return site | {f"{release_of(site)}/{name}": scripts[name] for name in _PATCHED}


def _bytes(site: Site) -> int:
    return sum(len(compressed(site[f"{release_of(site)}/{name}"])) for name in _PATCHED)


def _extra_ms(browser: Browser, site: Site, other: Site, is_slow_network: bool) -> str:
    """How much later the other site is ready, with the CPU slowed down."""
    times: list[list[float]] = [[], []]
    with serving(site) as one, serving(other) as two:
        for _ in range(RUNS):
            for found, address in zip(times, (one, two), strict=True):
                with first_visit(browser, address, SLOW_CPU, is_slow_network) as page:
                    found.append(page.evaluate("window.readyAt"))
    before, after = map(statistics.median, times)
    return f"{after - before:+.0f} ms on {before:.0f}"


def main() -> None:
    site = current_site()
    listed = patches()
    for at, patch in enumerate(listed):
        try:
            gain = f"{(_bytes(_without(site, at)) - _bytes(site)) / 1000:.1f} KB gzipped"
        except ToolError:
            gain = "the source does not bundle without it"
        print(f"{patch['file']}: {gain}")
    with_package = _without(site, 0)
    imports = b"from pyscript import document, when\n" + _MAIN
    with_package["index.html"] = site["index.html"].replace(_MAIN, imports)
    with chromium() as browser:
        with_traces = _without(site, len(listed) - 1)
        print("ready with stack traces:", _extra_ms(browser, site, with_traces, False))
        print("ready with the pyscript package:", _extra_ms(browser, site, with_package, True))


if __name__ == "__main__":
    main()
