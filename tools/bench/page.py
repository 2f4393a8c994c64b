"""The page's figures: bytes and time to the first move, and the delay after each press."""

import json
import statistics

from playwright.sync_api import Browser

from tools.checkout import current_site
from tools.lab.chromium import chromium
from tools.project import PYSCRIPT
from tools.site.finish import Site, release_of
from tools.site.serve import compressed, serving

from .presses import time_lines, time_presses, with_plain_page
from .visits import RUNS, SLOW_CPU, first_visit

_CORE = ("core.js", "core-*.js", "error-*.js")
_FETCHED_BEFORE_READY = """performance.getEntriesByType("resource")
  .filter((entry) => entry.startTime <= readyAt).map((entry) => entry.name)"""


def with_bare_page(site: Site) -> Site:
    """Adds bare.html: PyScript as published, with no plugins, preloaded, and one line of Python."""
    release, published = release_of(site), PYSCRIPT / "dist"
    files = {path.name: path.read_bytes() for name in _CORE for path in published.glob(name)}
    config = {"plugins": [f"!{path.stem}" for path in (PYSCRIPT / "src/plugins").glob("*.js")]}
    modules = [f"{release}/interpreter.js", *files]
    bare = f"""<!doctype html><link rel="icon" href="data:,">
        {"".join(f'<link rel="modulepreload" href="{name}">' for name in modules)}
        <script type="module">
        import {{ useWasm }} from "./{release}/interpreter.js";
        useWasm(await (await fetch("{release}/micropython.wasm")).arrayBuffer());
        import("./core.js");
        </script>
        <link rel="preload" as="fetch" crossorigin href="{release}/micropython.wasm">
        <py-config>{json.dumps(config)}</py-config>
        <mpy-config>{json.dumps(config | {"interpreter": f"./{modules[0]}"})}</mpy-config>
        <script type="mpy">
        import js
        js.document.documentElement.dataset.state = "ready"
        </script>"""
    return site | files | {"bare.html": bare.encode()}


def startup_bytes(browser: Browser, site: Site, address: str) -> int:
    with first_visit(browser, address, 1, False) as page:
        names = page.evaluate(_FETCHED_BEFORE_READY)
    paths = {"index.html", *(name.removeprefix(address) for name in names)}
    return sum(len(compressed(site[path])) for path in paths)


def _startup(browser: Browser, address: str, slow: bool) -> str:
    times: dict[str, list[float]] = {"index.html": [], "bare.html": []}
    for _ in range(RUNS):
        for name, found in times.items():
            with first_visit(browser, address + name, SLOW_CPU if slow else 1, slow) as page:
                found.append(page.evaluate("window.readyAt"))
    ours, bare = map(statistics.median, times.values())
    return f"{ours:.0f} ms against a bare page's {bare:.0f} ms: {ours / bare:.2f}x"


def _print_presses(browser: Browser, address: str) -> None:
    with first_visit(browser, address + "plain.html", SLOW_CPU, False) as page:
        plain = time_lines(page)
    empty = time_presses(browser, address, is_heavy=False)
    heavy = time_presses(browser, address, is_heavy=True)
    print("In ms, with the CPU 4x slower: the median, the 95th percentile and the worst.")
    print(f"{'':24}{'empty store':>14}{'heavy store':>17}  heavy/empty")
    print(f"{'a line in JavaScript':24}{plain}")
    for name, delays in empty.items():
        print(f"{name:24}{delays}   {heavy[name]}  {heavy[name].median / delays.median:.1f}x")


def main() -> None:
    site = with_bare_page(current_site())
    with chromium() as browser:
        with serving(site) as root:
            print(
                f"before the first move: {startup_bytes(browser, site, root) / 1000:.0f} KB gzipped"
            )
            print("ready, unthrottled:", _startup(browser, root, False))
            print("ready, 1.6 Mbit/s, 150 ms, CPU 4x slower:", _startup(browser, root, True))
            site = with_plain_page(browser, site, root)
        with serving(site) as root:
            _print_presses(browser, root)


if __name__ == "__main__":
    main()
