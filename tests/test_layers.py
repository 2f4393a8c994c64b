import ast
import graphlib

import pytest

from tools.assemble.modules import needs
from tools.project import ROOT

LAYERS = ["text", "paste", "rules", "ai", "content", "app", "browser", "main"]
APP = ["platform", "documents", "saving", "intents", "facts", "computer", "coaching", "outside"]
APP += [
    "scenes",
    "visit",
    "line_up",
    "ladder",
    "opening",
    "desk",
    "training",
    "views",
    "stack",
    "sheets",
    "commands",
    "hosting",
    "app",
]
SOURCES = sorted(path for path in (ROOT / "game").rglob("*.py") if path.stem != "__init__")


def imported(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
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


def test_imports_run_one_way_inside_the_app():
    for path in [path for path in SOURCES if "app" in path.relative_to(ROOT).parts]:
        own = APP.index(path.relative_to(ROOT / "game/app").with_suffix("").parts[0])
        for name in [name for name in imported(path) if name.startswith("game.app.")]:
            assert APP.index(name.split(".")[2]) <= own, (path, name)


def test_no_imports_run_in_a_circle():
    names = {".".join(path.relative_to(ROOT).with_suffix("").parts): path for path in SOURCES}
    order = graphlib.TopologicalSorter({name: imported(path) for name, path in names.items()})
    assert set(order.static_order()) >= set(names)  # it raises on a circle


@pytest.mark.parametrize("module", ["game.main", "game.ai.expert"])
def test_only_master_and_the_coach_import_tables(module):
    assert not [path for path in needs(ROOT, module) if path.with_suffix(".json").exists()]


def test_the_first_move_needs_no_search():
    assert ROOT / "game/ai/analysis.py" not in needs(ROOT, "game.main")
