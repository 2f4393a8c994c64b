import os
import subprocess
import sys

from tools.lab.runtimes import micropython_command
from tools.project import ROOT


def run(command):
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def test_both_interpreters_give_the_same_answers_and_node_counts():
    script = str(ROOT / "tests" / "portable.py")
    ours = run([sys.executable, script])
    assert len(ours) > 300
    assert run([*micropython_command(), script]) == ours


def test_every_module_below_the_page_imports(tmp_path):
    layers = ("text", "rules", "ai", "content", "app")
    paths = [path for layer in layers for path in ROOT.glob(f"game/{layer}/**/[!_]*.py")]
    paths.remove(ROOT / "game/app/platform.py")  # only for type checking
    names = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths]
    script = tmp_path / "imports.py"
    script.write_text("".join(f"import {name}\nprint('{name}')\n" for name in names))
    assert run([*micropython_command(), str(script)]) == names
