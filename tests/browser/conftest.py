import pytest
from playwright.sync_api import expect

from tests.browser.hosting import Host
from tests.browser.player import Player
from tools.chromium import chromium
from tools.site import current_site

expect.set_options(timeout=30_000)

# The page recovers from "failed" if it starts after all, which would hide a false alarm.
REPORT_FAILED_STATE = """new MutationObserver(() => {
  if (document.documentElement.dataset.state === "failed") console.error("the start failed");
}).observe(document, { subtree: true, attributeFilter: ["data-state"] })"""


@pytest.fixture(scope="session")
def site():
    return current_site()


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def host():
    with Host() as running:
        yield running


@pytest.fixture
def address(host, site):
    return host.deploy(site)


@pytest.fixture
def new_page(browser):
    """Unless told to expect trouble, any script error or outside request fails the test."""
    contexts, problems = [], []

    def make(size=(1280, 800), script=None, troubled=False, **options):
        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(
            **{"viewport": viewport, "service_workers": "block", **options}
        )
        contexts.append(context)
        if script:
            context.add_init_script(script)
        own = ("http://127.0.0.1:", "http://localhost:", "blob:")
        context.on("request", lambda sent: sent.url.startswith(own) or problems.append(sent.url))
        if not troubled:
            context.add_init_script(REPORT_FAILED_STATE)
            context.on("weberror", lambda error: problems.append(str(error.error)[:500]))
            context.on(
                "console", lambda said: said.type == "error" and problems.append(said.text[:500])
            )
        return context.new_page()

    yield make
    found = list(problems)
    for context in contexts:
        context.close()
    assert found == []


@pytest.fixture
def visit(new_page, address):
    def open_game(query="", **options):
        page = new_page(**options)
        page.goto(address + query)
        return Player(page).ready()

    return open_game
