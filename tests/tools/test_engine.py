import json
import shlex
import subprocess
import sys

import pytest

from game.ai.levels import LEVELS
from game.ai.simple import SIMPLE_LEVELS
from tests.games import THREE_AND_SIX
from tools.generate.weights import fit
from tools.lab.arena import Tally
from tools.lab.engine import read_request
from tools.project import ROOT


def tools(*arguments, text=""):
    command = [sys.executable, "-m", "tools", *arguments]
    return subprocess.run(
        command, input=text, capture_output=True, text=True, cwd=ROOT, timeout=120
    )


@pytest.mark.parametrize("runtime", ["micropython", "cpython"])
@pytest.mark.parametrize("level", LEVELS)
def test_one_line_id_a_request_and_nothing_else(level, runtime):
    requests = [
        {"rows": 3, "cols": 3, "moves": [*THREE_AND_SIX.moves, 21], "ms": 1000},
        {"rows": 1, "cols": 1, "moves": [0, 1, 3], "ms": 0},
        {"rows": 2, "cols": 7, "moves": [0, 7, 21]},
        {"rows": 10, "cols": 10, "drawn": [0, 10, 110], "score": [0, 3], "turn": 1, "moves": []},
    ]
    done = tools(
        "engine", level, "--runtime", runtime, text="\r\n\n".join(map(json.dumps, requests))
    )
    first = 22 if level in SIMPLE_LEVELS else 11
    assert (done.returncode, done.stdout) == (0, f"{first}\n2\n22\n111\n")


def test_a_malformed_request_ends_the_engine_with_the_cause():
    done = tools("engine", "master", text='{"rows": 1, "cols": 1, "moves": [0, 1, 2]}\nhello\n')
    assert (done.returncode, done.stdout) == (1, "3\n")
    assert done.stderr.startswith("error: Bad request on line 2: it is not JSON")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[]", "not a JSON object"),
        ("[" * 4000, "not JSON"),
        (" " * 5000, "longer than"),
        ('{"rows": 5, "moves": []}', '"cols"'),
        ('{"rows": true, "cols": 5, "moves": []}', '"rows"'),
        ('{"rows": 11, "cols": 5, "moves": []}', "1 to 10"),
        ('{"rows": 5, "cols": 5, "moves": [], "drawn": [60]}', "lines of the board"),
        ('{"rows": 5, "cols": 5, "moves": [1], "drawn": [1]}', "already drawn"),
        ('{"rows": 5, "cols": 5, "moves": [], "score": [0, 0, 0]}', "games for two"),
        ('{"rows": 5, "cols": 5, "moves": [], "score": [0, -1]}', "“score” must be"),
        ('{"rows": 5, "cols": 5, "moves": [], "turn": 2}', "“turn” must be"),
        ('{"rows": 5, "cols": 5, "moves": [1.5]}', '"moves"'),
        ('{"rows": 5, "cols": 5, "moves": [1, 1]}', "already drawn"),
        ('{"rows": 5, "cols": 5, "moves": [60]}', "not on this board"),
        ('{"rows": 5, "cols": 5, "moves": [], "ms": NaN}', '"ms"'),
        ('{"rows": 1, "cols": 1, "moves": [0, 1, 2, 3]}', "game is over"),
    ],
)
def test_each_fault_in_a_request_is_named(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_request(text, "easy")


def test_a_request_may_be_as_long_as_the_limit_and_is_never_echoed():
    request = '{"rows": 1, "cols": 1, "moves": [0, 1, 2]}'.ljust(4096)
    huge = '{"rows": 1, "cols": 1, "moves": [%s]}' % ("9" * 4000)
    done = tools("engine", "easy", text=f"{request}\n{request}\r\n{huge}\n")
    assert (done.returncode, done.stdout) == (1, "3\n3\n")
    assert len(done.stderr) < 300


def test_the_arena_plays_a_level_against_a_command():
    command = shlex.join([sys.executable, "-m", "tools", "engine", "easy", "--runtime", "cpython"])
    done = tools("arena", "master", command, "--games", "4", "--ms", "50", "--repeatable")
    assert done.stdout == "+4 =0 -0, score 100.0% (95%: 51% to 100%)\n"
    assert "game 3 of 4" in done.stderr


def test_a_draw_is_half_a_point():
    assert str(Tally(45, 10, 45)) == "+45 =10 -45, score 50.0% (95%: 40% to 60%)"


def test_the_fit_recovers_known_weights():
    rows = [[1, a, b] for a in range(-20, 20) for b in range(-20, 20)]
    weights = fit(rows, [2 - 3 * a + 5 * b for _, a, b in rows])
    assert weights == pytest.approx([2, -3, 5], abs=0.01)
