import gzip
import json
import os
import re
import socket
import subprocess
import sys
import urllib.error
import urllib.request
import zipfile
from contextlib import contextmanager

import pytest

from tools import build as building
from tools.build import build
from tools.project import ROOT, ToolError
from tools.serve import serve
from tools.site import current_site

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
    assert all(f'"{path}"'.encode() in site["sw.js"] for path in set(site) - {"sw.js", ".nojekyll"})
    manifest = json.loads(site["manifest.webmanifest"])
    assert all(site[icon["src"]].startswith(b"\x89PNG") for icon in manifest["icons"])
    tables = [data for path, data in site.items() if re.search(r"/ai/.*json$", path)]
    assert 0 < len(gzip.compress(b"".join(tables))) < 300_000


def test_a_public_address_makes_the_preview_absolute():
    page = current_site(url="https://example.org/dots/")["index.html"]
    assert b'content="https://example.org/dots/preview.png"' in page


def test_a_rebuild_replaces_its_own_files_and_keeps_others(tmp_path, monkeypatch):
    (tmp_path / "CNAME").write_text("mine")
    for site in ({"index.html": b"a", "v-a/x/y.py": b"a"}, {"index.html": b"b", "v-b/y.py": b"b"}):
        monkeypatch.setattr(building, "current_site", lambda url, site=site: site)
        build(tmp_path)
    files = listing(tmp_path)
    del files[building.RECEIPT]
    assert files == {"CNAME": b"mine", **site}
    assert not (tmp_path / "v-a").exists()


@pytest.mark.parametrize("built_before", [False, True])
def test_a_file_that_no_build_wrote_stops_the_build_untouched(tmp_path, built_before):
    if built_before:
        build(tmp_path)
    (tmp_path / "index.html").write_text("my page")
    before = listing(tmp_path)
    with pytest.raises(ToolError, match=r"index\.html is in the way"):
        build(tmp_path)
    assert listing(tmp_path) == before


def test_a_zip_suits_itch_and_replaces_only_its_like(tmp_path):
    out = tmp_path / "game.zip"
    build(out)
    build(out)
    with zipfile.ZipFile(out, "a") as archive:
        names = archive.namelist()
        archive.writestr("notes.txt", "mine")
    assert "index.html" in names
    assert len(names) < 1000
    assert max(map(len, names)) <= 240
    with pytest.raises(ToolError, match="in the way"):
        build(out)


def test_a_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(ToolError, match="--port"):
        serve("127.0.0.1", taken.getsockname()[1])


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
    assert tops == {"dots_and_boxes", "dots_and_boxes-1.0.0.dist-info"}
    run(sys.executable, "-m", "venv", tmp_path / "env")
    run(tmp_path / "env/bin/pip", "install", "--no-index", wheel)
    command, away = [tmp_path / "env/bin/dots-and-boxes"], {"cwd": tmp_path, "env": {"PATH": ""}}
    run(*command, "build", "out", **away)
    files = listing(tmp_path / "out")
    del files[building.RECEIPT]
    assert files == current_site()
    with served(command, **away) as address:
        assert OPENER.open(address).read() == files["index.html"]
