import ast
import graphlib

import pytest

from game.app.features import FEATURES
from tools.assemble.modules import needs
from tools.project import ROOT

LAYERS = ["text", "paste", "rules", "ai", "content", "app", "browser", "main"]
# Each part of the app may import only those in earlier rows.
APP = [
    ["platform", "value"],
    ["documents"],
    ["storage", "events", "routing.route"],
    ["intents", "current", "routing.routes", "routing.address"],
    ["alert", "commands", "engine"],
    ["loader", "screens"],
    ["features", "routing"],
    ["session"],
    ["coach"],
    [name for name, _ in FEATURES if name != "coach"] + ["hosting", "app"],
]
ROW_OF = {part: number for number, row in enumerate(APP) for part in row}
SOURCES = sorted(path for path in (ROOT / "game").rglob("*.py") if path.stem != "__init__")


def module_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts)


def imported(path, with_types=True):
    """Without types, it leaves out the `if TYPE_CHECKING` block, which never runs."""
    statements = ast.parse(path.read_text("utf-8")).body
    wanted = [each for each in statements if with_types or not isinstance(each, ast.If)]
    for node in ast.walk(ast.Module(wanted, [])):
        if isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_imports_run_one_way():
    for path in SOURCES:
        own = LAYERS.index(path.relative_to(ROOT / "game").with_suffix("").parts[0])
        for name in imported(path):
            top, _, rest = name.partition(".")
            assert top != "game" or LAYERS.index(rest.split(".")[0]) <= own, (path, name)
            assert top not in ("js", "pyscript") or own >= LAYERS.index("browser"), (path, name)


def part_of(module):
    """The part of the app that a module is in, such as "storage"."""
    words = module.split(".")[2:]
    return ".".join(words[:2]) if ".".join(words[:2]) in ROW_OF else words[0]


def test_imports_run_one_way_inside_the_app_and_no_feature_knows_another():
    for path in [path for path in SOURCES if path.is_relative_to(ROOT / "game/app")]:
        own = part_of(module_of(path))
        parts = {part_of(name) for name in imported(path) if name.startswith("game.app.")}
        # The session names the type of the coach's reviews, which it holds for later features.
        allowed = {own, "coach"} if own == "session" else {own}
        assert [part for part in parts - allowed if ROW_OF[part] >= ROW_OF[own]] == [], path


def test_no_imports_run_in_a_circle():
    names = {module_of(path): path for path in SOURCES}
    order = graphlib.TopologicalSorter(
        {name: imported(path, False) for name, path in names.items()}
    )
    assert set(order.static_order()) >= set(names)  # it raises on a circle


@pytest.mark.parametrize("module", ["game.main", "game.ai.expert"])
def test_only_master_and_the_coach_import_tables(module):
    assert not [path for path in needs(ROOT, module) if path.with_suffix(".json").exists()]


def test_the_first_move_needs_no_search():
    assert ROOT / "game/ai/analysis.py" not in needs(ROOT, "game.main")
