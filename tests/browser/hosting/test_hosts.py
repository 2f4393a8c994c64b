"""A whole game, with the coach, on each kind of host."""

import re
import shutil
import socket
import subprocess
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.player import QUICK_GAME, Player
from tests.browser.portal import SANDBOX, Portal
from tests.browser.servers import stall
from tools.checkout import assembled_site
from tools.project import ROOT
from tools.site.build import build
from tools.site.serve import LOOPBACK

OLDEST_TYPES = {".html": "text/html", ".css": "text/css", ".js": "application/javascript"}
NGINX = """master_process off; pid nginx.pid; events {{}}
http {{
  include /etc/nginx/mime.types; default_type application/octet-stream; access_log off;
  client_body_temp_path t; proxy_temp_path t;
  fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
  server {{ listen 127.0.0.1:{port}; root site; }}
}}"""
FOREIGN_SCRIPTS = b"""<script defer src="/missing.js"></script><script src="/throws.js"></script>
<img src="/missing.png"><script src="/stalls.js"></script>"""
EXTENSION = """setTimeout(() => { throw new Error("an extension") });
Promise.reject(new Error("an extension"));"""


def play_and_cache(page, address):
    page.goto(f"{address}?{QUICK_GAME}")
    player = Player(page).ready()
    player.use_everything()
    player.cached()


def test_a_host_that_knows_only_the_oldest_types(new_page, host, site):
    host.types = OLDEST_TYPES
    play_and_cache(new_page(service_workers="allow"), host.deploy(site))


@pytest.mark.skipif(not shutil.which("nginx"), reason="nginx is not installed")
def test_nginx_itself(new_page, tmp_path):
    build(assembled_site, tmp_path / "site")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    (tmp_path / "nginx.conf").write_text(NGINX.format(port=port))
    nginx = ["nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"]
    subprocess.run(nginx, check=True)  # it returns once it is listening
    try:
        play_and_cache(new_page(service_workers="allow"), f"http://127.0.0.1:{port}/")
    finally:
        subprocess.run([*nginx, "-s", "stop"], check=True)


def documented_policy():
    manual = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    return re.search("^Content-Security-Policy: (.*)$", manual, re.M)[1]


def test_the_documented_policy_works_as_a_header(new_page, host, site):
    host.headers["Content-Security-Policy"] = documented_policy()
    play_and_cache(new_page(service_workers="allow"), host.deploy(site))


def test_the_documented_policy_works_in_a_sandbox(new_page, host, pages, site):
    pages.headers["Content-Security-Policy"] = documented_policy()
    src = f"{pages.deploy(site)}?embed=1&{QUICK_GAME}"
    Portal(new_page(), host, src, attributes=SANDBOX).player.ready().use_everything()


def test_the_zip_on_a_host_like_itch(new_page, host, tmp_path):
    build(assembled_site, tmp_path / "game.zip")
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        site = {name: archive.read(name) for name in archive.namelist()}
    site["index.html"] += FOREIGN_SCRIPTS
    host.files["throws.js"] = b"Promise.reject(new Error('theirs')); throw new Error('theirs')"
    host.faults["stalls.js"], host.forbids_folders = stall, True
    page = new_page(service_workers="allow", script=EXTENSION, noisy=True)
    src = host.deploy(site, "html/1/") + f"index.html?{QUICK_GAME}"
    # On the game's own site, since this browser gives other sites' frames no storage.
    player = Portal(page, host, src, (640, 360), 'scrolling="no"', LOOPBACK).player.ready()
    expect(player["#guide"]).to_be_hidden()
    player.press("Rules")
    player.press("Close")
    player.use_everything()
    host.closing.set()  # a browser starts no service worker until the whole page has loaded
    player.cached()
    assert not [path for path in host.requests if path.endswith("/")]


def test_the_whole_page_in_a_frame_has_the_rules_and_keeps_its_keys(new_page, host, address):
    portal = Portal(new_page(), host, address, (640, 360), 'scrolling="no"')
    player = portal.player.ready()
    expect(player.button("Rules")).to_be_in_viewport(ratio=0.99)
    player["#headline"].click()
    for key in ("End", "PageDown", "ArrowDown", "Space"):
        portal.page.keyboard.press(key)
    expect(player.board).not_to_be_in_viewport()
    assert portal.page.evaluate("scrollY") == 0
