"""Lessons and puzzles as they are played, against a solver."""

import pytest

from game.ai.solver.symmetry import symmetries
from game.ai.strategy.book import canonical
from game.app.coach.exercise import PRAISE_MS, NextPart
from game.app.coach.exercise_panel import ASKING, SOLVED, WRONG
from game.app.intents import Hint, TryAgain
from game.content.chapters import CHAPTERS
from game.content.lessons import LESSONS, lesson_named
from game.content.puzzles import PUZZLES, SET_NAMED, TITLES
from game.rules.record import read_record
from game.text import exercises as say
from game.text.message import sentences
from tests.games import BRAIN
from tests.tabs import Tab
from tools.generate.puzzles import set_for
from tools.lab.oracle import oracle

ON_THE_PATH = [puzzle for chapter in CHAPTERS for puzzle in chapter.puzzles]


def check_wrong_lines(tab, margins, wanted):
    start = tab.scene.position
    wrong = [line for line in margins if margins[line] < wanted]
    for line in wrong[:: 1 + len(wrong) // 4]:
        scene = tab.draw(line).settle().scene
        assert (scene.panel.state, scene.marks) == (WRONG, [("played", line)])
        assert (scene.status, scene.position.lead(0)) == ("over", margins[line])
        assert "{" not in sentences(scene.panel.text)
        assert (tab.send(TryAgain()).moves, tab.scene.status) == (start.moves, "playing")


def best_line(margins):
    return max(margins, key=margins.get)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_each_part_of_a_lesson_wants_best_lines_and_is_played_out(lesson, true_margins):
    tab = Tab().study(lesson)
    for number, part in enumerate(lesson.parts):
        assert (tab.scene.panel.steps, tab.done()) == ((number, len(lesson.parts)), set())
        margins = true_margins(tab.scene.position)
        check_wrong_lines(tab, margins, max(margins.values()))
        for _ in part.prompts:
            assert (tab.scene.panel.state, tab.scene.position.turn) == (ASKING, 0)
            tab.draw(best_line(true_margins(tab.scene.position))).settle()
        tab.clock.advance(PRAISE_MS)
        scene = tab.settle().scene
        assert (scene.panel.state, scene.status) == (SOLVED, "over")
        assert scene.position.lead(0) == max(margins.values())
        tab.send(NextPart())
    assert tab.done() == {lesson.key}


@pytest.mark.parametrize("puzzle", ON_THE_PATH[::11], ids=lambda puzzle: puzzle.name)
def test_a_puzzle_asks_only_where_the_win_can_be_thrown_away(puzzle, true_margins):
    tab = Tab().study(puzzle)
    check_wrong_lines(tab, true_margins(tab.scene.position), 1)
    while tab.scene.panel.state == ASKING:
        margins = true_margins(tab.scene.position)
        assert min(margins.values()) <= 0
        tab.draw(min((n for n in margins if margins[n] > 0), key=margins.get)).settle()
    assert (tab.scene.status, tab.scene.position.lead(0) > 0) == ("over", True)
    assert (tab.scene.panel.state, tab.done()) == (SOLVED, {puzzle.key})


def test_a_refutation_is_played_out_line_by_line():
    tab = Tab().study(lesson_named("double-cross")).draw(21).settle()
    tab.scenes.clear()
    tab.draw(22).settle()
    scores = {len(scene.position.moves): scene.position.score for scene in tab.scenes}
    assert [*scores.values()] == [(2, 0), (3, 0), *[(3, boxes) for boxes in range(7)]]


def test_a_puzzle_solved_by_show_me_is_not_called_beaten():
    tab = Tab().study(PUZZLES[0])
    while tab.scene.panel.state == ASKING:
        tab.draw(tab.send(Hint()).settle().scene.suggested()).settle()
    assert tab.scene.panel.text[0].phrase is say.SOLVED_WITH_HELP


def test_the_puzzles_about_loops_are_won_by_leaving_four_boxes(solve):
    for puzzle in SET_NAMED["cross"]:
        why = str(solve(Tab().study(puzzle)).scene.panel.text[1])
        assert why.startswith(f"You left {4 if puzzle in CHAPTERS[4].puzzles else 2} boxes")


def test_by_the_oracle_every_puzzle_can_be_won_and_can_be_thrown_away():
    with oracle() as solve:

        def margin_after(position, line):
            after = position.play(line)
            return solve(after)[1] * (1 if after.turn == position.turn else -1)

        for puzzle in ON_THE_PATH:
            position = read_record(puzzle.record)
            assert solve(position)[1] > 0, puzzle.record
            assert any(margin_after(position, n) <= 0 for n in position.open_lines()), puzzle.record


def test_every_puzzle_is_in_its_set_and_distinct_under_symmetry():
    shapes = set()
    for name, _ in TITLES:
        for position in [read_record(puzzle.record) for puzzle in SET_NAMED[name]]:
            assert set_for(position, BRAIN) == name
            board = position.board
            shapes.add((board.rows, canonical(position.moves, symmetries(board))[0]))
    assert len(shapes) == len(PUZZLES) >= 120
