"""How good the analysis board's opinions are, against solved positions."""

from game.ai.protocol import EVALUATE, Evaluation, Request
from game.app.views.analysis import FIRST_LOOK_MS
from game.rules.position import Position

from .quiz import cases
from .runtimes import Answer, warm_service

WITHIN_MS = 2000
THINK_MS = 2600  # the first steps take what they would of a longer time, and then it stops
FIFTHS = 5


def _by_then(answer: Answer) -> list[Evaluation]:
    """All that was on show in time."""
    timed = zip(answer.news, answer.news_ms, strict=True)
    shown = [reply.evaluation() for reply, ms in timed if ms <= WITHIN_MS]
    return shown + [answer.result.evaluation()] * (len(shown) == len(answer.news))


def bench_opinion() -> None:
    """The positions are from games of random safe lines, which the network never learned from."""
    bins: list[list[tuple[int, bool]]] = [[] for _ in range(FIFTHS)]
    for name in ("5x5-open38", "5x5-open36"):
        right = 0
        for case in cases(name):
            with warm_service("micropython", "master") as ask:
                shown = _by_then(ask(Request(EVALUATE, case.position, THINK_MS, 1)))
            right += case.is_kept_by(shown[-1].favourites()[0])
            # Each line's last opinion, before any proof took its place.
            said = {n: v.chance for each in shown for n, v in each.values.items() if v.chance}
            for line, chance in said.items():
                bins[chance * FIFTHS // 100].append((chance, case.margins[line] > 0))
        print(f"opinion, {name}: a deciding line first in {right} of {len(cases(name))}")
    for pairs in filter(None, bins):
        said_mean, won = [sum(column) / len(pairs) for column in zip(*pairs, strict=True)]
        print(f"said {said_mean:.0f}%, won {100 * won:.0f}%, of {len(pairs)} lines")
    _early()


def _early() -> None:
    """With too many lines open to solve, only the time can be checked."""
    slowest = 0.0
    for case in cases("5x5-open38")[:4]:
        for count in (2, 8, 14):
            position: Position = case.position.after(count)
            with warm_service("micropython", "master") as ask:
                answer = ask(Request(EVALUATE, position, THINK_MS, 1))
            times = [
                ms
                for reply, ms in zip(answer.news, answer.news_ms, strict=True)
                if all(
                    (value := reply.evaluation().values.get(line)) and value.is_known()
                    for line in position.safe_lines()
                )
            ]
            slowest = max(slowest, min(times, default=FIRST_LOOK_MS))
    print(f"with 46 to 58 lines open, every safe line has a chance within {slowest / 1000:.1f} s")
