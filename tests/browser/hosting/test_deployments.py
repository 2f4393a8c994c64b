"""A deployment replaces the whole site, under pages that have no service worker."""

from playwright.sync_api import expect

from tests.browser.player import QUICK_GAME, Player
from tests.browser.portal import SANDBOX, Portal
from tests.browser.releases import without
from tests.browser.servers import missing

HOLDS = """(names) => names.every((name) =>
    performance.getEntriesByType("resource").some((entry) => entry.name.endsWith(name)))"""


def pages_asked_for(host):
    return [path for path in host.requests if path.endswith("/")]


def test_an_open_page_keeps_all_its_parts(new_page, pages, site, next_site):
    pages.headers["Cache-Control"] = "no-store"
    src = f"{pages.deploy(site)}?embed=1&{QUICK_GAME}"
    player = Portal(new_page(), pages, src, attributes=SANDBOX).player.ready()
    player.draw(player.open_lines()[0])
    player.frame.wait_for_function(HOLDS, arg=["worker.bin", "puzzles-daily.bin"])
    pages.deploy(next_site)
    pages.requests.clear()
    player.use_everything()
    assert pages.requests == []


def test_a_cached_page_of_a_deleted_release_heals_once(new_page, pages, site, next_site):
    # Only the page is still in the browser's cache.
    pages.faults = dict.fromkeys([path.rpartition("/")[2] for path in site if "/" in path], missing)
    src = pages.deploy(site) + "?embed=1&size=3#3,b1"
    portal = Portal(new_page(troubled=True), pages, src, attributes=SANDBOX)
    portal.player.failed()
    pages.faults = {}
    pages.deploy(next_site)
    player = portal.visit().ready()
    expect(player.status).to_contain_text("Coral’s go")
    assert player.lines() == [0]
    assert len(portal.heard("ready")) == 1


def test_a_cached_page_whose_later_parts_are_gone_heals_too(new_page, pages, site, next_site):
    src = pages.deploy(without(site, "later.bin")) + "?embed=1"
    portal = Portal(new_page(troubled=True), pages, src, attributes=SANDBOX)
    portal.player.ready()
    portal.page.goto("about:blank")
    pages.deploy(next_site)
    expect(portal.visit().status).to_have_text("Blue’s go")


def test_a_healed_page_has_its_own_address_again(new_page, pages, site, next_site):
    page, address = new_page(troubled=True), pages.deploy(without(site, "start.bin"))
    page.goto(address + "?size=4#help")
    Player(page).failed()
    page.goto("about:blank")
    pages.deploy(next_site)
    page.goto(address + "?size=4#help", wait_until="commit")
    expect(Player(page).ready().status).to_have_text("Blue’s go")
    assert page.url == address + "?size=4#help"


def test_a_host_that_keeps_sending_the_stale_page_causes_no_loop(new_page, pages, site, next_site):
    def stale_when_navigating(handler, data):
        navigating = handler.headers["Sec-Fetch-Mode"] == "navigate"
        handler.send_file("index.html", site["index.html"] if navigating else data)

    pages.faults[""] = stale_when_navigating
    page = new_page(troubled=True)
    page.goto(pages.deploy(next_site), wait_until="commit")
    player = Player(page).failed()
    expect(player.alert).to_contain_text("has just been updated")
    assert len(pages_asked_for(pages)) == 4  # two loads, and a look at the live page from each
    pages.faults = {}
    player.press("Retry")
    expect(player.ready().status).to_have_text("Blue’s go")


def test_a_release_that_is_whole_in_the_browsers_cache_gives_way(new_page, pages, site, next_site):
    page, address = new_page(troubled=True), pages.deploy(site)
    page.goto(address)
    page.wait_for_function(HOLDS, arg=["worker.bin", "later.bin"])
    page.goto("about:blank")
    pages.deploy(next_site)
    page.goto(address, wait_until="commit")
    expect(Player(page).status).to_have_text("Blue’s go")
