"""The changes to PyScript and MicroPython are an optimisation, and none goes stale unnoticed."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.player import NO_PACE, Player
from tests.browser.releases import copy_of_source
from tools.assemble.site import bundle_scripts
from tools.bench.runtime import as_published
from tools.checkout import assembled_site
from tools.project import PACKAGES, ROOT
from tools.site.errors import ToolError
from tools.site.finish import finish


def test_a_game_is_played_on_pyscript_as_published(new_page, host, site):
    page = new_page(noisy=True)  # The page's policy refuses its plugins' styles.
    page.goto(host.deploy(as_published(site)) + "?size=2&opponent=expert")
    player = Player(page).ready()
    page.evaluate(NO_PACE)
    player.play_out()
    expect(player["#result"]).to_be_visible()
    expect(player.alert).to_be_empty()


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        ("polyscript/esm/interpreter/micropython.js", "../python/mip.js", "./_io.js"),
        ("@micropython/micropython-webassembly-pyscript/micropython.mjs", "{EPERM", "{ EPERM"),
    ],
)
def test_a_patch_that_no_longer_applies_fails_the_build(tmp_path, path, old, new):
    root = copy_of_source(tmp_path)
    packages = root / "node_modules"
    shutil.copytree(PACKAGES, packages, ignore=shutil.ignore_patterns("@biomejs", "typescript"))
    (packages / "polyscript/esm/interpreter/_io.js").open("a").write("\nexport default '';")
    (packages / path).write_text((packages / path).read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(ToolError, match="no longer apply"):
        bundle_scripts(root, packages=packages)


def test_under_serve_a_traceback_names_its_line(new_page, host, tmp_path):
    root = copy_of_source(tmp_path)
    source = root / "game/browser/double_tap.py"
    rows = (ROOT / "game/browser/double_tap.py").read_text("utf-8").splitlines()
    source.write_text("\n".join([*rows, "assert not js, 'on purpose'"]), "utf-8")
    page = new_page(troubled=True)
    with page.expect_console_message(lambda said: "on purpose" in said.text) as error:
        page.goto(host.deploy(finish(assembled_site(root, for_debugging=True))))
    assert f'"game/browser/double_tap.py", line {len(rows) + 1}' in error.value.text
