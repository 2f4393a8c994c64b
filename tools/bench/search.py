"""The computer's figures: a fixed search, a review's speed, and memory over many games."""

import math
import statistics
import time

from game.ai.protocol import EVALUATE, REVIEW, Request
from game.app.coach.review import REVIEW_MS
from game.rules.board import Board
from game.rules.position import Position
from tools.lab.arena import Terms, play_game
from tools.lab.audit import sample_game
from tools.lab.quiz import cases
from tools.lab.runtimes import Ask, service

REVIEWED_LINES = 30
REVIEWED_GAMES = 5
ANALYSED = 10
MEMORY_GAMES = 50


def search_nodes(ask: Ask) -> int:
    """The count changes only when the search's behaviour does, and a test pins it."""
    requests = [Request("master", case.position, 1000, 1, True) for case in cases("5x5-open36")]
    return sum(ask(request).result.nodes for request in requests)


def bench_search() -> None:
    with service("micropython") as ask:
        start = time.perf_counter()
        nodes = search_nodes(ask)
        seconds = time.perf_counter() - start
    print(f"search: {nodes:,} nodes, {nodes / seconds:,.0f} a second")


def bench_review() -> None:
    counts = []
    with service("micropython") as ask:
        for game in [sample_game(5, seed) for seed in range(REVIEWED_GAMES)]:
            answer = ask(Request(REVIEW, game, REVIEW_MS, 1))
            last = [reply.verdict() for reply in answer.news[:REVIEWED_LINES]]
            exact = [each for each in last if each.best.is_exact() and each.played.is_exact()]
            counts.append((answer.news_ms[REVIEWED_LINES - 1], len(exact)))
    slowest, solved = max(counts)[0], sum(count for _, count in counts)
    print(
        f"review: the last {REVIEWED_LINES} lines of {len(counts)} 5x5 games in at most"
        f" {slowest / 1000:.1f} s each; {solved} of {REVIEWED_LINES * len(counts)} solved exactly"
    )


def bench_analysis() -> None:
    """Each position starts with empty tables, as the first that a player opens does."""
    groups = {
        "5x5 with 36 lines open": [case.position for case in cases("5x5-open36")[:ANALYSED]],
        "the empty 3x3": [Position(Board(3, 3))],
    }
    for name, positions in groups.items():
        seconds = []
        for position in positions:
            with service("micropython") as ask:
                ask(Request("easy", position, 1, 1))  # so that starting is not timed
                start = time.perf_counter()
                found = ask(Request(EVALUATE, position, 120_000, 1)).result.evaluation()
                seconds.append(time.perf_counter() - start if found.is_exact() else math.inf)
        median, worst = statistics.median(seconds), max(seconds)
        print(
            f"analysis, {name}: all lines exact in a median of {median:.1f} s, at worst {worst:.1f}"
        )


def bench_memory() -> None:
    """Master against Classic on 6x6, in one interpreter. Its memory can only grow."""
    with service("micropython") as ask:
        sizes = [0]

        def master(position: Position, terms: Terms) -> int:
            answer = ask(terms.request("master", position))
            sizes[0] = answer.memory
            return answer.result.line()

        def classic(position: Position, terms: Terms) -> int:
            return ask(terms.request("classic", position)).result.line()

        for game in range(1, MEMORY_GAMES + 1):
            play_game([master, classic], Position(Board(6, 6)), Terms(1000, game))
            if game == 1 or game % 10 == 0:
                print(f"memory after game {game}: {sizes[0] / 1e6:.0f} MB", flush=True)
