import gzip
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import urllib.error
import urllib.request
import zipfile
from contextlib import contextmanager

import pytest

from tools.checkout import assembled_site, current_site
from tools.environment import COMPAT
from tools.project import ROOT, node
from tools.site import build as building
from tools.site.build import build
from tools.site.errors import ToolError
from tools.site.finish import finish, public_address
from tools.site.serve import Server, serve

OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def listing(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()
    }


def test_the_site_holds_only_what_players_need():
    site = current_site()
    assert not [path for path in site if re.search(r"tools|tests|\.map$|\.pyc$|\.md$|axe", path)]
    assert {"index.html", "sw.js", ".nojekyll", "preview.png", "embed.html"} <= set(site)
    for name in (b"@pyscript/core 0.7.31", b"Apache License", b"Damien P. George"):
        assert name in site["licences.txt"]
    uncached = {path for path in site if f'"{path}"'.encode() not in site["sw.js"]}
    of_a_language = {path for path in site if re.fullmatch(r"..\.(html|webmanifest)", path)}
    assert uncached == {"sw.js", ".nojekyll"} | of_a_language
    manifest = json.loads(site["manifest.webmanifest"])
    assert all(site[icon["src"]].startswith(b"\x89PNG") for icon in manifest["icons"])
    tables = [path.read_bytes() for path in (ROOT / "game" / "ai").rglob("*.json")]
    assert 0 < len(gzip.compress(b"".join(tables))) < 300_000


def test_a_public_address_makes_the_preview_absolute():
    site = finish(assembled_site(), url="https://example.org/dots/")
    assert b'content="https://example.org/dots/preview.png"' in site["index.html"]
    for page, address in (("index.html", b"/dots/"), ("ja.html", b"/dots/ja.html")):
        for tag in (b'<link rel="canonical" href', b'<meta property="og:url" content'):
            assert tag + b'="https://example.org' + address + b'">' in site[page]
    assert b"canonical" not in current_site()["index.html"]
    assert json.loads(site["ja.webmanifest"])["start_url"] == "ja.html"


@pytest.mark.parametrize(
    "url", ["example.org/x", " HTTPS://Example.org/x/ ", "//example.org/x/index.html?size=3#a"]
)
def test_a_public_address_is_read_as_people_type_it(url):
    assert public_address(url) == "https://example.org/x/"


@pytest.mark.parametrize("url", ["/x", "dots", "./x", "ftp://example.org", "https://", "a.org/x y"])
def test_what_is_no_public_address_is_refused(url):
    with pytest.raises(ToolError, match="must be like https://"):
        public_address(url)


def test_a_rebuild_replaces_its_own_files_and_keeps_others(tmp_path, monkeypatch):
    (tmp_path / "CNAME").write_text("mine")
    for site in ({"index.html": b"a", "v-a/x/y.py": b"a"}, {"index.html": b"b", "v-b/y.py": b"b"}):
        monkeypatch.setattr(building, "finish", lambda _, site=site, **__: site)
        build(assembled_site, tmp_path)
    files = listing(tmp_path)
    del files[building.RECEIPT]
    assert files == {"CNAME": b"mine", **site}
    assert not (tmp_path / "v-a").exists()


@pytest.mark.parametrize("built_before", [False, True])
def test_a_file_that_no_build_wrote_stops_the_build_untouched(tmp_path, built_before):
    if built_before:
        build(assembled_site, tmp_path)
    (tmp_path / "index.html").write_text("my page")
    before = listing(tmp_path)
    cause = "was changed after the last build" if built_before else "is in the way, and no build"
    with pytest.raises(ToolError, match=r"index\.html " + cause):
        build(assembled_site, tmp_path)
    assert listing(tmp_path) == before


def test_a_zip_suits_itch_and_replaces_only_its_like(tmp_path):
    out = tmp_path / "game.zip"
    build(assembled_site, out)
    build(assembled_site, out)
    with zipfile.ZipFile(out, "a") as archive:
        names = archive.namelist()
        archive.writestr("notes.txt", "mine")
    assert "index.html" in names
    assert len(names) < 1000
    assert max(map(len, names)) <= 240
    with pytest.raises(ToolError, match="was changed after the last build"):
        build(assembled_site, out)


def test_a_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(ToolError, match="--port"):
        serve(assembled_site, "127.0.0.1", taken.getsockname()[1])


def test_windows_is_not_asked_to_share_a_port(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    with Server("127.0.0.1", 0, {}.get) as server:
        assert not server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)


def test_installing_without_node_gives_advice_and_no_traceback(tmp_path):
    for folder in ("game", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for name in ("pyproject.toml", "README.md", "package-lock.json"):
        shutil.copy(ROOT / name, tmp_path)
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel"]
    done = subprocess.run(command, cwd=tmp_path, env={"PATH": ""}, capture_output=True, text=True)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert "Install Node.js" in done.stderr


@contextmanager
def served(command, **options):
    arguments = [*command, "serve", "--port", "0"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
        finally:
            process.terminate()


def test_serve_offers_the_site_and_nothing_else():
    with served([sys.executable, "-m", "tools"], cwd=ROOT) as address:
        assert b"<title>Dots and Boxes" in OPENER.open(address + "?size=3").read()
        for path in ("README.md", ".git/HEAD", "tools/serve.py", "%2e%2e/package.json", "game/"):
            with pytest.raises(urllib.error.HTTPError, match="404"):
                OPENER.open(address + path)


@pytest.mark.skipif(os.name == "nt", reason="uses a POSIX virtual environment's layout")
def test_the_wheel_works_away_from_the_checkout_without_node(tmp_path):
    def run(*command, **options):
        subprocess.run(command, check=True, capture_output=True, **options)

    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    tops = {name.split("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
    version = re.search(r"^## (\S+)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.M)[1]
    assert tops == {"dots_and_boxes", f"dots_and_boxes-{version}.dist-info"}
    run(sys.executable, "-m", "venv", tmp_path / "env")
    run(tmp_path / "env/bin/pip", "install", "--no-index", wheel)
    command, away = [tmp_path / "env/bin/dots-and-boxes"], {"cwd": tmp_path, "env": {"PATH": ""}}
    run(*command, "build", "out", **away)
    files = listing(tmp_path / "out")
    del files[building.RECEIPT]
    assert files == current_site()
    with served(command, **away) as address:
        assert OPENER.open(address).read() == files["index.html"]


@pytest.mark.parametrize(
    ("name", "text", "named"),
    [
        ("a.css", "a { field-sizing: content; }", "field-sizing"),
        ("a.css", "a { color: light-dark(red, blue); }", "light-dark()"),
        ("a.css", "a:popover-open { color: red; }", ":popover-open"),
        ("a.css", "a { & b { color: red; } }", "&"),
        ("a.css", "@starting-style { a { color: red; } }", "@starting-style"),
        ("a.js", "Object.groupBy(a, b); a.toSorted()", "Object.groupBy"),
    ],
)
def test_what_the_oldest_browsers_lack_fails_the_lint(tmp_path, name, text, named):
    (tmp_path / name).write_text(text)
    done = subprocess.run([node(), COMPAT, tmp_path / name], capture_output=True, text=True)
    assert (done.returncode, f"{named} is not in the oldest" in done.stderr) == (1, True)


def test_the_browsers_that_are_linted_for_are_those_that_are_promised():
    oldest = re.findall(r'(\w+): "([\d.]+)"', (ROOT / "tools/assemble/browsers.js").read_text())
    for page in ("README.md", "docs/hosting.md", "static/pages/causes.html"):
        text = (ROOT / page).read_text("utf-8")
        assert [f"{name.title()} {version}" in text for name, version in oldest] == [True] * 3
