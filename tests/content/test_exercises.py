"""Each lesson's words, and every puzzle, against a solver."""

import pytest

from game.ai.analysis import Analysis
from game.ai.budget import finish, unlimited
from game.ai.coach.evaluate import evaluate
from game.ai.solver.symmetry import symmetries
from game.ai.strategy.book import canonical
from game.app.coach.chains import chains_in
from game.app.coach.exercise import ASKING, SOLVED, WRONG
from game.app.intents import Hint, TryAgain
from game.content import lessons
from game.content.exercise import LESSON
from game.content.puzzles import PUZZLES, SETS
from game.rules.record import read_record
from game.text.exercises import SOLVED_WITH_HELP
from game.text.message import sentences
from tests import naive
from tests.games import BRAIN
from tests.tabs import Tab
from tools.generate.puzzles import set_for
from tools.lab.oracle import oracle

LESSONS = {lesson.key.removeprefix("lesson:"): lesson for lesson in lessons.LESSONS}


def facts(name):
    position = read_record(LESSONS[name].record)
    return position, *best_of(position)


def best_of(position):
    truth = naive.margins(position)
    return max(truth.values()), [n for n, margin in truth.items() if margin == max(truth.values())]


def lengths(position):
    return sorted(len(chain.boxes) for chain in chains_in(position))


def shaded(name):
    return [box for box, _ in Tab().study(LESSONS[name]).scene.shaded]


def taught(name, true_margins):
    """The lesson's scenes, as it is played with best lines."""
    tab = Tab().study(LESSONS[name])
    while tab.scene.panel.state == ASKING:
        yield tab.scene
        margins = true_margins(tab.scene.position)
        tab.draw(max(margins, key=margins.get)).settle()
    yield tab.scene


def test_the_learner_is_always_the_first_colour():
    assert {read_record(lesson.record).turn for lesson in LESSONS.values()} == {0}


def test_claim(true_margins):
    *steps, end = taught("claim", true_margins)
    for scene in steps:
        ((box, _),) = scene.shaded
        assert scene.position.sides[box] == 3
    assert (len(steps), end.position.score) == (4, (4, 0))


def test_why_the_count_works(true_margins):
    *steps, end = taught("why-count", true_margins)
    lines = [end.position.after(len(scene.position.moves) + 1) for scene in steps]
    assert [after.claimed() for after in lines] == [1, 1, 0, 1, 1, 0, 1, 1, 1, 1]
    assert [len(best_of(scene.position)[1]) for scene in steps] == [1, 1, 1, 2, 1, 1, 2, 2, 1, 1]
    assert end.position.last_mover() == steps[0].position.turn


def test_sacrifice():
    position, margin, best = facts("sacrifice")
    assert (margin > 0, len(position.safe_lines()), shaded("sacrifice")) == (True, 2, [3])
    assert all(3 in position.board.boxes_of[line] for line in best)
    assert lengths(position.play(best[0]).play(best[1])) == [3, 5]
    one, other = position.safe_lines()
    assert lengths(position.play(one).play(other)) == [9]


def test_nim():
    position, _, best = facts("nim")

    def heaps(position):
        return finish(evaluate(Analysis(position, BRAIN, unlimited()), None)).regions

    assert heaps(position) == [(0, 2), (3, 1)]
    assert [[heap for _, heap in heaps(position.play(line))] for line in best] == [[1, 1]] * 2


def test_two_boxes():
    position, _, (best,) = facts("two-boxes")
    assert sum(position.play(best).score) == sum(position.score) + 2


def test_safe_lines():
    position, _, best = facts("safe-lines")
    assert best == position.safe_lines()
    assert shaded("safe-lines") == [box for box in range(4) if position.sides[box] == 2]


def test_shortest_chain():
    position, _, best = facts("shortest-chain")
    assert (position.safe_lines(), lengths(position)) == ([], [1, 5])
    assert best == [n for n in position.open_lines() if position.board.boxes_of[n] == (2,)]


def test_double_cross():
    position, margin, best = facts("double-cross")
    assert (lengths(position), margin, best) == ([3, 6], 7 - 2, [21])
    assert best_of(position.play(21))[1] == [11]


def test_loops():
    position, margin, best = facts("loops")
    assert (position.score, margin, best) == ((2, 0), 12 - 4, position.captures())
    for _ in range(2):
        position = position.play(best_of(position)[1][0])
    (middle,) = best_of(position)[1]
    assert (position.score, lengths(position.play(middle))) == ((4, 0), [2, 2, 8])


def test_two_chain():
    position, _, (best,) = facts("two-chain")
    assert (lengths(position), position.board.boxes_of[best]) == ([2, 7], (6, 7))


def test_control():
    position, margin, best = facts("control")
    assert position.turn == 0 < margin
    for line in position.safe_lines():
        long_chains = sum(length >= 3 for length in lengths(position.play(line)))
        assert (long_chains == 2) == (line in best) == (naive.margins(position)[line] > 0)
    assert set(best) < set(position.safe_lines())


@pytest.mark.parametrize("exercise", [*LESSONS.values(), *PUZZLES[::30]], ids=lambda e: e.key)
def test_good_lines_are_accepted_and_others_answered(exercise, true_margins):
    start = read_record(exercise.record)
    margins = true_margins(start)
    wanted = max(margins.values()) if exercise.kind == LESSON else 1
    for line, margin in margins.items():
        tab = Tab().study(exercise).draw(line).settle()
        assert (tab.scene.panel.state == WRONG) == (margin < wanted)
        assert "{" not in sentences(tab.scene.panel.text)
        if margin < wanted:
            assert (tab.scene.status, tab.scene.position.lead(start.turn)) == ("over", margin)
            assert tab.scene.marks == [("played", line)]
            assert (tab.send(TryAgain()).moves, tab.scene.status) == (start.moves, "playing")
    tab = Tab().study(exercise)
    while tab.scene.panel.state == ASKING:
        margins = true_margins(tab.scene.position)
        tab.draw(max(margins, key=margins.get)).settle()
    assert tab.scene.panel.state == SOLVED
    assert tab.done() == {exercise.key}


def test_a_refutation_is_played_out_line_by_line():
    tab = Tab().study(LESSONS["double-cross"]).draw(21).settle()
    tab.scenes.clear()
    tab.draw(22).settle()
    scores = {len(scene.position.moves): scene.position.score for scene in tab.scenes}
    assert [*scores.values()] == [(2, 0), (3, 0), *[(3, boxes) for boxes in range(7)]]


def test_a_puzzle_solved_by_show_me_is_not_called_beaten():
    tab = Tab().study(PUZZLES[0])
    while tab.scene.panel.state == ASKING:
        tab.draw(tab.send(Hint()).settle().scene.suggested()).settle()
    assert tab.scene.panel.text[0].phrase is SOLVED_WITH_HELP


def test_by_the_oracle_every_puzzle_can_be_won_and_can_be_thrown_away():
    with oracle() as solve:

        def margin_after(position, line):
            after = position.play(line)
            return solve(after)[1] * (1 if after.turn == position.turn else -1)

        for puzzle in PUZZLES:
            position = read_record(puzzle.record)
            assert solve(position)[1] > 0, puzzle.record
            assert any(margin_after(position, n) <= 0 for n in position.open_lines()), puzzle.record


def test_every_puzzle_is_in_its_set_and_distinct_under_symmetry():
    shapes = set()
    for each in SETS:
        for position in [read_record(puzzle.record) for puzzle in each.puzzles]:
            assert set_for(position, BRAIN) == each.name
            board = position.board
            shapes.add((board.rows, canonical(position.moves, symmetries(board))[0]))
    assert len(shapes) == len(PUZZLES) >= 120
