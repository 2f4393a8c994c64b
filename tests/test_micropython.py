import os
import subprocess
import sys

import pytest

from game.ai.protocol import Request
from tools.lab.quiz import cases
from tools.lab.runtimes import micropython_command, service
from tools.project import MICROPYTHON, ROOT, node
from tools.runtime import interpreter

pytestmark = pytest.mark.slow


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
    layers = ("text", "paste", "rules", "ai", "content", "app")
    paths = [path for layer in layers for path in ROOT.glob(f"game/{layer}/**/[!_]*.py")]
    paths.remove(ROOT / "game/app/platform.py")  # only for type checking
    names = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths]
    script = tmp_path / "imports.py"
    script.write_text("".join(f"import {name}\nprint('{name}')\n" for name in names))
    assert run([*micropython_command(), str(script)]) == names


def test_the_interpreter_jumps_without_javascript():
    listing = """const bytes = require("fs").readFileSync(process.argv[1]);
    for (const { name } of WebAssembly.Module.imports(new WebAssembly.Module(bytes)))
      if (/invoke|longjmp/.test(name)) console.log(name)"""
    lister = [node(), "--input-type=commonjs", "--eval", listing]
    assert "invoke_ii" in run([*lister, MICROPYTHON / "micropython.wasm"])
    assert run([*lister, interpreter()]) == []


def test_errors_unwind_as_in_cpython_and_use_up_no_stack(tmp_path):
    script = tmp_path / "errors.py"
    script.write_text("""
def divide(number):
    try:
        yield max([number], key=lambda each: 1 // (each % 3))
    finally:
        counts[0] += 1

counts = [0, 0, 0]
for number in range(30_000):
    try:
        counts[1] += sum(map(bool, divide(number)))
    except ZeroDivisionError:
        counts[2] += 1
    try:
        int("x")
    except ValueError:
        pass
print(counts)
""")
    assert run([*micropython_command(), script]) == ["[30000, 20000, 10000]"]


def test_an_error_in_javascript_still_reaches_the_caller(tmp_path):
    script = tmp_path / "error.py"
    script.write_text("import js\njs.decodeURIComponent('%')\nprint('went on')")
    done = subprocess.run([*micropython_command(), script], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (1, "", "URI malformed\n")


@pytest.mark.parametrize(("ms", "jobs"), [(100, 40), (4000, 1)])
def test_garbage_is_collected_after_short_jobs_and_during_a_long_one(ms, jobs):
    position = cases("5x5-open40")[-1].position
    with service("micropython") as ask:
        answers = [ask(Request("master", position, ms, seed, True)) for seed in range(jobs)]
    assert sum(answer.result.nodes for answer in answers) > 50_000
    assert answers[-1].memory < 70 << 20
