"""Each reason given for a mistake, against a predicate that knows only the rules."""

import pytest

from game.ai.analysis import Analysis
from game.ai.budget import finish, unlimited
from game.ai.coach.judge import verdict_on
from game.app.coach.faults import answer_to, fault
from game.content.puzzles import SET_NAMED
from game.rules.position import outcome
from game.rules.record import read_record
from game.text import coach as say
from tests import naive
from tests.games import BRAIN, late_position
from tools.lab.audit import sample_game

pytestmark = pytest.mark.slow

NAMES = ["Blue", "Coral"]


def emptied(position):
    while captures := position.captures():
        position = position.play(captures[0])
    return position


def gift(position, line):
    after = position.play(line)
    return sum(emptied(after).score) - sum(after.score)


def groups(position):
    """The boxes with two sides that open into one another, and whether each group is a loop."""
    board, left = position.board, {box for box, sides in enumerate(position.sides) if sides == 2}
    while left:
        group, links = [left.pop()], 0
        for box in group:
            for line in filter(position.is_open, board.lines_of[box]):
                for other in set(board.boxes_of[line]) - {box}:
                    links += position.sides[other] == 2
                    group += [other] if other in left else []
                    left.discard(other)
        yield group, links == 2 * len(group)


def long_chains(position):
    return sum(len(group) >= 3 and not is_loop for group, is_loop in groups(position))


def suits(position, chains):
    """The books' rule: the first player wants dots, double-crosses and long chains to be even."""
    steps = [position.after(count) for count in range(1, len(position.moves) + 1)]
    crosses = sum(step.claimed() == 2 for step in steps)
    dots = (position.board.rows + 1) * (position.board.cols + 1)
    return (dots + crosses + chains) % 2 == position.turn


def is_true(message, position, line, verdict, margins):
    phrase, blanks, better = message.phrase, message.blanks, verdict.better
    after, instead = position.play(line), position.play(better)
    given, better_given = gift(position, line), gift(position, better)
    if position.captures():
        crosses = not instead.claimed() and better_given in (2, 4)
        return {
            say.MISSED_CROSS: crosses and after.claimed(),
            say.BAD_CROSS: crosses and not after.claimed(),
            say.SPOILED_CROSS: after.claimed() and instead.claimed(),
            say.NEEDLESS_CROSS: instead.claimed() and not after.claimed() and given in (2, 4),
            say.LEFT_BOX: instead.claimed() and not after.claimed(),
        }[phrase]
    if phrase is say.LEADS_TO:
        lines = iter(verdict.refutation)
        while after.captures() or after.safe_lines():
            after = after.play(next(lines))
        lengths = ", ".join(map(str, sorted(len(group) for group, _ in groups(after))))
        return not given and blanks == {"name": NAMES[after.turn], "lengths": lengths}
    if phrase is say.LOST_CONTROL and len(margins) <= 15:
        wins = naive.nimstring_wins(position)
        return wins[better] and not wins[line]
    # Whether a line that gives away the very same boxes has the best result.
    best, taken = outcome(max(margins.values())), emptied(after).sides
    rivals = [n for n in margins if margins[n] > margins[line] and outcome(margins[n]) == best]
    is_right = given == 2 and any(emptied(position.play(n)).sides == taken for n in rivals)
    return {
        say.OPENED_AT_END: len(after.captures()) == 1 and is_right,
        say.WRONG_CHAIN: given and not position.safe_lines() and not is_right,
        say.WRONG_SACRIFICE: given and better_given and position.safe_lines() and not is_right,
        say.GAVE_AWAY: given == blanks.get("count") and better in position.safe_lines(),
        say.MISSED_SACRIFICE: not given and better_given,
        say.WRONG_COUNT: blanks == {"count": long_chains(after), "wanted": long_chains(instead)}
        and suits(position, blanks["wanted"])
        and not suits(position, blanks["count"]),
        say.LOST_CONTROL: not given and not better_given,
        say.OTHER_SAFE_LINE: not given and not better_given,
    }[phrase]


def reasons_checked(positions, true_margins):
    seen = set()
    for position in positions:
        analysis = Analysis(position, BRAIN, unlimited())
        margins = true_margins(position)
        for line in [line for line in margins if margins[line] < max(margins.values())]:
            verdict = finish(verdict_on(analysis, line, 1))
            message = fault(position, line, verdict, NAMES)
            assert is_true(message, position, line, verdict, margins), (
                position.moves,
                line,
                str(message),
            )
            assert answer_to(position, line, verdict)
            after = position.play(line)
            for each in verdict.refutation if len(margins) <= 10 else ():
                truth = naive.margins(after)
                assert truth[each] == max(truth.values())
                after = after.play(each)
            seen.add(message.phrase)
    return seen


@pytest.mark.parametrize("name", SET_NAMED)
def test_every_wrong_line_of_every_puzzle(name, true_margins):
    positions = [read_record(puzzle.record) for puzzle in SET_NAMED[name]]
    assert reasons_checked(positions, true_margins)


def test_every_wrong_line_of_seeded_games(true_margins):
    positions = [late_position(seed, 8 + seed % 8) for seed in range(150)]
    positions += [sample_game(3, seed).after(count) for seed in range(20) for count in range(9, 20)]
    positions += map(read_record, ("3,a2e4c2b7g6g4b5e2d5a4", "3,a2b5b7b1f7d7e6f1g4a4"))
    assert len(reasons_checked(positions, true_margins)) >= 12
