import pytest
from playwright.sync_api import expect

from tests.browser.player import QUICK_GAME, Player
from tests.browser.releases import copy_of_source, edit, retitled, without
from tests.browser.servers import answer_with_a_page, cut_halfway, stall
from tools.checkout import assembled_site
from tools.environment import chromium_on_path
from tools.site.finish import release_of
from tools.site.serve import LOOPBACK, Server, live_site, running

ONLINE = {"service_workers": "allow", "troubled": True}
UPDATE = """new Promise((resolve) => {
    navigator.serviceWorker.addEventListener("controllerchange", () => resolve(0));
    navigator.serviceWorker.ready.then((registration) => registration.update());
})"""
GREET = """(releases) => new Promise((resolve) => {
    navigator.serviceWorker.addEventListener("message", ({data}) => resolve(data));
    navigator.serviceWorker.startMessages();
    for (const release of releases) navigator.serviceWorker.controller.postMessage({release});
})"""


def cached(page, address):
    page.goto(address)
    expect(page.get_by_text("Ready to play offline")).to_be_visible()
    return Player(page).ready()


def caches(player):
    return player.page.evaluate("caches.keys()")


def go_offline(player, host):
    host.is_down = True
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")


def test_after_one_visit_everything_works_with_the_server_gone(new_page, pages, site):
    address = pages.deploy(site)
    player = cached(new_page(**ONLINE), address)
    go_offline(player, pages)
    player.page.goto(f"{address}?{QUICK_GAME}")
    player.ready().use_everything()


def test_it_can_be_installed(browser, pages, site):
    # The headless shell installs nothing, and so would find no fault.
    launch = browser.browser_type.launch
    with launch(executable_path=chromium_on_path(), channel="chromium") as whole_browser:
        page = cached(whole_browser.new_page(), pages.deploy(site)).page
        session = page.context.new_cdp_session(page)
        assert session.send("Page.getAppManifest")["errors"] == []
        errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_a_deployment_waits_for_the_next_visit_and_never_mixes(new_page, pages, site, next_site):
    address = pages.deploy(site)
    player = cached(new_page(**ONLINE), address)
    player.draw(0)
    pages.deploy(next_site)
    player.page.evaluate(UPDATE)
    other = cached(player.page.context.new_page(), address)
    expect(other.status).to_have_text("Blue’s go")
    go_offline(player, pages)
    player.draw(1)
    expect(player.status).to_contain_text("Blue’s turn")
    player.press("Learn")
    expect(player.button("Safe lines Lesson")).to_be_visible()
    other.page.close()
    cached(player.page, address).press("Learn")
    expect(player.button("Quiet lines Lesson")).to_be_visible()
    assert len(caches(player)) == 1


def test_the_first_visit_after_a_deployment_gets_it(new_page, pages, site, next_site):
    address = pages.deploy(site)
    player = cached(new_page(**ONLINE), address)
    player.page.goto("about:blank")
    pages.deploy(next_site)
    player.page.goto(address)
    expect(player.ready().status).to_have_text("Blue’s go")


@pytest.mark.parametrize("fault", [stall, answer_with_a_page])
def test_the_cached_page_answers_for_a_slow_or_false_network(new_page, pages, site, fault):
    address = pages.deploy(site)
    player = cached(new_page(**ONLINE), address)
    pages.faults["index.html"] = fault
    player.reload().draw(0)


def test_an_open_tab_offers_the_update_between_games(new_page, pages, site, next_site):
    player = cached(new_page(**ONLINE), pages.deploy(site) + "?size=2")
    player.draw(0)
    pages.deploy(next_site)
    with player.page.expect_response(lambda response: "renewed=" in response.url):
        player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    player.draw(1)
    expect(player.button("Get the new version")).to_be_hidden()
    player.play_out()
    player.press("Get the new version")
    expect(player.status).to_have_text("Blue’s go")


def test_a_language_that_was_never_fetched_comes_with_the_connection(new_page, pages, site):
    player, errors = cached(new_page(**ONLINE), pages.deploy(site)), []
    player.page.on("console", lambda said: said.type == "error" and errors.append(said.text))
    go_offline(player, pages)
    player.page.context.set_offline(True)
    player.draw(0)
    player.press("Menu and settings")
    player["#language"].select_option("de")
    player.press("Retry")
    expect(player.button("Retry")).to_be_visible()
    expect(player.alert).to_contain_text("will change when it comes")
    assert len(errors) <= 4
    pages.is_down = False
    player.page.context.set_offline(False)
    expect(player["html"]).to_have_attribute("lang", "de")
    expect(player.alert).to_be_empty()
    assert player.lines() == [0]


def test_a_download_cut_halfway_leaves_the_old_release_whole(new_page, pages, site, next_site):
    address = pages.deploy(site)
    player = cached(new_page(**ONLINE), address)
    before = caches(player)
    pages.deploy(next_site)
    pages.faults["later.bin"] = cut_halfway
    state = player.page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        const found = new Promise((resolve) => (registration.onupdatefound = resolve));
        registration.update();
        await found;
        const worker = registration.installing;
        await new Promise((resolve) => (worker.onstatechange = resolve));
        return worker.state;
    }""")
    assert (state, caches(player)) == ("redundant", before)
    go_offline(player, pages)
    cached(player.page, address).press("Learn")
    expect(player.button("Safe lines Lesson")).to_be_visible()


def wait_until_kept(player, path, text):
    """Until a cache of the service worker has this text at this path."""
    has = """async ([path, text]) => {
        for (const name of await caches.keys()) {
            const kept = await caches.match(path, {cacheName: name});
            if (kept && (await kept.text()).includes(text)) return true;
        }
    }"""
    for _ in range(2000):
        if player.page.evaluate(has, [path, text]):
            return
        player.page.evaluate("new Promise(requestAnimationFrame)")
    pytest.fail(f"{path} was not kept")


def test_a_stalled_check_for_an_update_holds_up_no_language(new_page, pages, site):
    player = cached(new_page(**ONLINE), pages.deploy(site))
    pages.faults["sw.js"] = stall
    player.reload().cached()  # this visit begins a check that outlasts it
    player.reload().cached().draw(0)
    wait_until_kept(player, f"{release_of(site)}/tr.later.bin", "")
    go_offline(player, pages)
    player.reload().press("Menu and settings")
    player.choose_language("tr")


def test_a_new_build_with_edited_and_missing_pages_is_taken(new_page, pages, site, next_site):
    address = pages.deploy(site)
    player = cached(new_page(**ONLINE), address)
    pages.deploy(without(retitled(next_site, "Our game"), "embed.html"))
    player.page.evaluate(UPDATE)
    go_offline(player, pages)
    expect(cached(player.page, address).status).to_have_text("Blue’s go")
    expect(player.page).to_have_title("Our game")


def test_an_edit_of_the_page_alone_is_taken(new_page, pages, site):
    address = pages.deploy(site)
    player = cached(new_page(**ONLINE), address)
    pages.deploy(retitled(site, "Our game"))
    wait_until_kept(cached(player.page, address), "index.html", "Our game")
    go_offline(player, pages)
    expect(cached(player.page, address).page).to_have_title("Our game")


@pytest.mark.parametrize("lacking", ["sw.js", "worker.bin"])
def test_a_build_that_cannot_be_cached_is_still_played(new_page, pages, site, next_site, lacking):
    address = pages.deploy(site)
    player = cached(new_page(**ONLINE), address)
    pages.deploy(without(next_site, lacking))
    expect(player.reload().status).to_have_text("Blue’s go")
    # The service worker answers greetings in order, and says yes only to the old release's.
    answer = player.page.evaluate(GREET, [release_of(next_site), release_of(site)])
    assert answer == release_of(site)
    expect(player.page.get_by_text("Ready to play offline")).to_be_hidden()
    go_offline(player, pages)
    expect(cached(player.page, address).status).to_have_text("Blue’s turn")


def test_a_cache_wiped_by_a_sibling_is_filled_again(new_page, pages, site):
    address = pages.deploy(site)
    player = cached(new_page(**ONLINE), address)
    player.page.evaluate(
        "caches.keys().then((all) => Promise.all(all.map((n) => caches.delete(n))))"
    )
    cached(player.page, address)
    go_offline(player, pages)
    cached(player.page, address).draw(0)


def test_two_copies_and_a_sibling_keep_their_own_caches(new_page, pages, site, next_site):
    one, two = pages.deploy(site, "dots/"), pages.deploy(next_site, "dots-2/")
    player = cached(new_page(**ONLINE), one)
    player.page.evaluate("caches.open('sibling').then(() => 0)")
    cached(player.page, two)
    go_offline(player, pages)
    expect(cached(player.page, one).status).to_have_text("Blue’s turn")
    expect(cached(player.page, two).status).to_have_text("Blue’s go")
    assert sorted(name.split(":")[0] for name in caches(player)) == ["dots-and-boxes"] * 2 + [
        "sibling"
    ]


def test_under_serve_an_edit_shows_on_reload(new_page, tmp_path):
    root = copy_of_source(tmp_path)
    with running(Server(LOOPBACK, 0, live_site(lambda: assembled_site(root)))) as address:
        player = cached(new_page(**ONLINE), address)
        edit(root)
        expect(player.reload().status).to_have_text("Blue’s go")


@pytest.mark.parametrize("path", ["game/rules/board.py", "static/scripts/early.js"])
def test_under_serve_a_broken_edit_is_named_on_reload(new_page, tmp_path, path):
    root = copy_of_source(tmp_path)
    with running(Server(LOOPBACK, 0, live_site(lambda: assembled_site(root)))) as address:
        player = cached(new_page(**ONLINE), address)
        (root / path).write_text("size = = 5", "utf-8")
        player.page.reload()
        expect(player["body"]).to_contain_text("The site could not be built")
        expect(player["body"]).to_contain_text(path)
