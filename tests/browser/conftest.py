import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.releases import copy_of_source, edit
from tests.browser.servers import PAGES_HEADERS, Host
from tools.assemble.languages import languages_in
from tools.checkout import assembled_site, current_site
from tools.lab.chromium import chromium
from tools.project import ROOT
from tools.site.finish import finish

expect.set_options(timeout=30_000)

# The page recovers from "failed" if it starts after all, which would hide a false alarm.
FAILED = "the start failed"
REPORT_FAILED_STATE = """new MutationObserver(() => {
  if (document.documentElement.dataset.state === "failed") console.log("the start failed");
}).observe(document, { subtree: true, attributeFilter: ["data-state"] })"""


@pytest.fixture(scope="session")
def site():
    return current_site()


@pytest.fixture(scope="session")
def next_site(tmp_path_factory):
    root = copy_of_source(tmp_path_factory.mktemp("next"))
    edit(root)
    return finish(assembled_site(root))


@pytest.fixture(scope="session")
def languages():
    return {language.code: language for language in languages_in(ROOT)}


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def host():
    with Host() as running:
        yield running


@pytest.fixture
def pages():
    """A host that sends what GitHub Pages sends."""
    with Host(PAGES_HEADERS) as running:
        yield running


@pytest.fixture
def address(host, site):
    return host.deploy(site)


@pytest.fixture
def new_page(browser):
    """An outside request fails the test. So does a failed start, unless the page is `troubled`,
    and any error, unless it is that or `noisy`.
    """
    contexts, problems = [], []

    def make(
        size=(1280, 800), script=None, troubled=False, noisy=False, stood_in_for="file:", **options
    ):
        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(
            **{"viewport": viewport, "service_workers": "block", **options}
        )
        contexts.append(context)
        if script:
            context.add_init_script(script)
        own = ("http://127.0.0.1:", "http://localhost:", "blob:", "file:", stood_in_for)
        context.on("request", lambda sent: sent.url.startswith(own) or problems.append(sent.url))
        if not troubled:
            context.add_init_script(REPORT_FAILED_STATE)
            context.on("console", lambda said: said.text == FAILED and problems.append(FAILED))
        if not (troubled or noisy):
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
