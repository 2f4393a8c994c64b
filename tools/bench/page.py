"""The page's figures: bytes and time to the first move, and the delay from release to line."""

import json
import statistics
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page

from tools.checkout import current_site
from tools.lab.chromium import chromium
from tools.project import PYSCRIPT
from tools.site.finish import Site, release_of
from tools.site.serve import compressed, serving

RUNS = 15
SLOW_CPU = 4
SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 100_000,
}
_CORE = ("core.js", "core-*.js", "error-*.js")
NOTE_READY = """
new MutationObserver(() => {
  if (document.documentElement?.dataset.state === "ready") window.readyAt ??= performance.now();
}).observe(document, { attributes: true, subtree: true, attributeFilter: ["data-state"] });
"""
_FETCHED_BEFORE_READY = """performance.getEntriesByType("resource")
  .filter((entry) => entry.startTime <= readyAt).map((entry) => entry.name)"""
# From the moment of the release until the first frame that has its line is painted.
_NOTE_DELAYS = """
window.delays = [];
addEventListener("pointerup", (event) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => delays.push(performance.now() - event.timeStamp);
  port2.postMessage(0);
}), true);
"""
HOLD_MS = 50
TAP_GAP_MS = 100  # as fast as a chain can be tapped, so that any work put off would be in the way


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


@contextmanager
def _first_visit(browser: Browser, address: str, cpu: int, slow_network: bool) -> Iterator[Page]:
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.add_init_script(NOTE_READY)
        session = context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": cpu})
        if slow_network:
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        page.goto(address)
        page.wait_for_selector("html[data-state=ready]", state="attached")
        yield page


def startup_bytes(browser: Browser, site: Site, address: str) -> int:
    with _first_visit(browser, address, 1, False) as page:
        names = page.evaluate(_FETCHED_BEFORE_READY)
    paths = {"index.html", *(name.removeprefix(address) for name in names)}
    return sum(len(compressed(site[path])) for path in paths)


def _startup(browser: Browser, address: str, slow: bool) -> str:
    times: dict[str, list[float]] = {"index.html": [], "bare.html": []}
    for _ in range(RUNS):
        for name, found in times.items():
            with _first_visit(browser, address + name, SLOW_CPU if slow else 1, slow) as page:
                found.append(page.evaluate("window.readyAt"))
    ours, bare = map(statistics.median, times.values())
    return f"{ours:.0f} ms against a bare page's {bare:.0f} ms: {ours / bare:.2f}x"


def delays_in(page: Page) -> str:
    """Over a whole game on 6x6."""
    page.evaluate(_NOTE_DELAYS)
    for line in range(84):
        page.hover(f'[data-line="{line * 37 % 84}"]')
        page.mouse.down()
        page.wait_for_timeout(HOLD_MS + line * 7 % 17)  # a hand lets go anywhere within a frame
        page.mouse.up()
        page.wait_for_timeout(TAP_GAP_MS)
    delays = sorted(page.evaluate("delays"))
    return f"median {delays[42]:.1f} ms, 95th percentile {delays[79]:.1f}, worst {delays[-1]:.1f}"


def _delays(browser: Browser, address: str, cpu: int) -> str:
    with _first_visit(browser, address + "?size=6", cpu, False) as page:
        return delays_in(page)


if __name__ == "__main__":
    built = with_bare_page(current_site())
    with chromium() as shared, serving(built) as root:
        print(f"before the first move: {startup_bytes(shared, built, root) / 1000:.0f} KB gzipped")
        print("ready, unthrottled:", _startup(shared, root, False))
        print("ready, 1.6 Mbit/s, 150 ms, CPU 4x slower:", _startup(shared, root, True))
        print("release to line on 6x6:", _delays(shared, root, 1))
        print("the same, CPU 4x slower:", _delays(shared, root, SLOW_CPU))
