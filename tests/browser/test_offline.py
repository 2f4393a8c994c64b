import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import Host
from tests.browser.player import Player
from tools import site as sites
from tools.project import ROOT
from tools.serve import LOOPBACK, Server, live_site, running

ONLINE = {"service_workers": "allow", "troubled": True}
UPDATE = """new Promise((resolve) => {
    navigator.serviceWorker.addEventListener("controllerchange", () => resolve(0));
    navigator.serviceWorker.ready.then((registration) => registration.update());
})"""


def copy_of_source(folder):
    for name in ("game", "static"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("index.html", "pyscript.toml", "sw.js"):
        shutil.copy(ROOT / name, folder)
    return folder


def edit(root):
    """One change in a start-up module, and one in a file that loads late."""
    for name, old, new in (
        ("game/app/commentary.py", "’s turn", "’s go"),
        ("game/app/lessons.json", "Safe lines", "Quiet lines"),
    ):
        (root / name).write_text((root / name).read_text("utf-8").replace(old, new), "utf-8")


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    root = copy_of_source(tmp_path_factory.mktemp("next"))
    edit(root)
    return sites.finish(sites.assemble(root))


@pytest.fixture
def pages():
    with Host(cors=True) as host:
        yield host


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
    player.page.goto(address + "?size=3&opponent=master&first=computer")
    player.ready().play_out()
    player.press("Review game")
    expect(player["#review-summary"]).not_to_be_empty()
    player.press("Learn")
    player.press("2. Two boxes with one line")
    player.draw(7)
    expect(player.button("Next")).to_be_visible()
    expect(player.alert).to_be_empty()


def test_it_can_be_installed(new_page, pages, site):
    player = cached(new_page(**ONLINE), pages.deploy(site))
    session = player.page.context.new_cdp_session(player.page)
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
    expect(player.button("3. Safe lines")).to_be_visible()
    other.page.close()
    cached(player.page, address).press("Learn")
    expect(player.button("3. Quiet lines")).to_be_visible()
    assert len(caches(player)) == 1


def test_a_download_cut_halfway_leaves_the_old_release_whole(new_page, pages, site, next_site):
    address = pages.deploy(site)
    player = cached(new_page(**ONLINE), address)
    before = caches(player)
    pages.deploy(next_site)
    pages.cut = "puzzles.json"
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
    expect(player.button("3. Safe lines")).to_be_visible()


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


def test_under_serve_an_edit_shows_on_reload(new_page, tmp_path, monkeypatch):
    root = copy_of_source(tmp_path)
    assemble = sites.assemble
    monkeypatch.setattr(sites, "assemble", lambda _: assemble(root))
    with running(Server(LOOPBACK, 0, live_site())) as address:
        player = cached(new_page(**ONLINE), address)
        edit(root)
        expect(player.reload().status).to_have_text("Blue’s go")
