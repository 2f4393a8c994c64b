from itertools import pairwise

from game.ai.analysis import KEPT_CUTS, Analysis, Brain
from game.ai.budget import SLICE_MS, SLICE_NODES, Budget, finish, unlimited
from tools.lab.quiz import cases


def breaks_in(ms, nodes_per_ms):
    """The nodes and the time spent at each break in a search that never ends, and at its end."""

    def search():
        while True:
            budget.charge(1)

    budget = None
    budget = Budget(ms, lambda: budget.nodes // nodes_per_ms if budget else 0)
    marks = [(budget.nodes, budget.spent()) for _ in budget.attempt(search)]
    return [(0, 0), *marks, (budget.nodes, budget.spent())]


def test_a_slow_device_takes_no_break_just_before_its_deadline():
    for ms in range(200, 2000, 35):
        times = [spent for _, spent in breaks_in(ms, 4)]
        assert times[-1] == ms
        assert ms - times[-2] >= SLICE_MS // 2
        assert max(end - start for start, end in pairwise(times)) <= 1.5 * SLICE_MS


def test_a_fast_device_takes_a_break_before_its_garbage_piles_up():
    nodes = [count for count, _ in breaks_in(1000, 100)]
    assert nodes[-1] == 100_000
    assert max(end - start for start, end in pairwise(nodes)) == SLICE_NODES


def test_a_search_called_directly_is_not_cut_short_after_one_in_slices():
    budget = unlimited()
    finish(budget.attempt(lambda: budget.charge(1)))
    budget.charge(2 * SLICE_NODES)
    assert budget.nodes == 2 * SLICE_NODES + 1


def test_tidying_drops_the_cuts_and_keeps_what_was_proven():
    brain = Brain()

    def nodes_to_solve(case):
        analysis = Analysis(case.position, brain, unlimited())
        options = analysis.options()
        before = analysis.budget.nodes
        assert analysis.best(options).low == max(case.margins.values())
        return analysis.budget.nodes - before

    for case in cases("5x5-open36"):
        first = nodes_to_solve(case)
        if brain.solver.joints.cut_count > KEPT_CUTS:
            break
    assert brain.solver.joints.cut_count > KEPT_CUTS
    brain.tidy()
    assert brain.solver.joints.cut_count == 0
    assert nodes_to_solve(case) < first / 2
