"""The Python names that docs/reference.md offers, used as an outside program would."""

import json

import pytest

from game.ai.analysis import Analysis, Brain, bounds
from game.ai.budget import Budget, SliceOverError, finish, unlimited
from game.ai.dice import Dice
from game.ai.expert import expert
from game.ai.levels import LEVELS, SEARCHING_LEVELS
from game.ai.master import master
from game.ai.service import Service
from game.ai.simple import SIMPLE_LEVELS, classic, easy
from game.rules.board import Board
from game.rules.notation import line_name, write_record
from game.rules.position import IllegalLineError, Position, replay
from game.rules.record import RecordError, read_record

RECORD = "3,e2f5b1a4b5d3g6d5f1a6d7g4a2b7c6"


def test_the_rules():
    board = Board(rows=2, cols=2)
    assert (board.line_count, board.box_count, board.horizontals) == (12, 4, 6)
    assert (board.line_at(x=1, y=0), board.box_point(box=3)) == (0, (3, 3))
    position = replay(board=board, moves=[0, 2, 6]).play(line=7)
    assert (position.score, position.turn, position.lead(player=1)) == ((0, 1), 1, 1)
    assert (position.winner(), position.is_over(), position.last_turn()) == (1, False, (7,))
    assert (position.after(count=3).captures(), position.most_sides(line=8)) == ([7], 1)
    assert position.open_lines() == position.safe_lines() == [1, 3, 4, 5, 8, 9, 10, 11]
    assert (position.box_owners, position.sides) == ([1, None, None, None], [4, 1, 1, 0])
    assert (position.is_open(line=0), Position(board=board).previous) == (False, None)
    assert (line_name(board=board, line=7), write_record(position=position)) == ("c2", "2,b1b3a2c2")
    with pytest.raises(IllegalLineError):
        position.play(0)
    with pytest.raises(RecordError, match="already drawn"):
        read_record(text="2,b1b1")


def test_the_levels_and_the_analysis():
    position, dice = read_record(RECORD), Dice(1, 2)
    assert easy(position=position, dice=dice) == classic(position=position, dice=dice) == 22
    for level in (expert, master):
        analysis = Analysis(position=position, brain=Brain(), budget=Budget(ms=1000, clock=None))
        assert finish(thought=level(analysis=analysis, dice=dice)) == 11
    analysis = Analysis(position, Brain(), unlimited())
    options, option = analysis.options(), analysis.option(line=11)
    assert (analysis.best(options=options), analysis.margin(option=option)) == (option, 5)
    assert (bounds(options=options), analysis.find(margin=5, options=options)) == ((5, 5), [option])
    assert analysis.reaches(option=option, margin=5) and analysis.wins_control(option=option)
    assert dice.best(items=[1, 3, 2], merit=abs) == dice.ranked(items=[4, 3], cost=abs)[0]
    assert dice.choice(items=[dice.below(limit=1)]) == 0
    with pytest.raises(SliceOverError):
        Budget(1).charge(nodes=1000)
    assert {"easy", "classic"} <= {*SIMPLE_LEVELS} <= {*LEVELS}
    assert {"expert", "master"} <= {*SEARCHING_LEVELS} <= {*LEVELS}


@pytest.mark.parametrize(
    ("job", "wanted"),
    [
        ("master", 11),
        ("defence", 11),
        ("ponder", None),
        ("hint", {"line": 11, "low": 5, "high": 5, "is_best": True}),
        ("judge", {"at": 14, "played": [5, 5], "best": [5, 5], "better": 21}),
    ],
)
def test_the_service(job, wanted):
    service, moves = Service(clock=lambda: 0), read_record(RECORD).moves
    request = {"job": job, "rows": 3, "cols": 3, "moves": moves, "ms": 1000, "seed": "1"}
    service.start(text=json.dumps(request))
    while "result" not in (reply := json.loads(service.step())):
        pass
    result = reply["result"]
    assert wanted.items() <= result.items() if isinstance(wanted, dict) else result == wanted
