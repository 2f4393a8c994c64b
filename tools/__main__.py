"""`python3 -m tools`: every command of a checkout."""

import argparse
from collections.abc import Callable

from game.ai.levels import LEVELS
from game.rules.board import MAX_SIDE, Board
from game.rules.starts import STARTS

from .bench.opinion import bench_opinion
from .bench.path import bench_path
from .bench.playouts import bench_playouts
from .bench.ratings import bench_ratings
from .bench.search import bench_analysis, bench_memory, bench_review, bench_search
from .checkout import assembled_site
from .environment import PYTHON_NAME, lint_scripts_and_styles, run_in_environment
from .generate.book import write_book
from .generate.collection import write_collection
from .generate.network import write_network
from .generate.puzzles import write_puzzles
from .lab.arena import Terms, play_match
from .lab.audit import run_audit
from .lab.engine import DEFAULT_MS, run_engine
from .lab.proof import prove_puzzles
from .lab.quiz import run_quiz
from .lab.runtimes import RUNTIMES
from .site.cli import main, parser_with_site_commands

BENCHES: dict[str, Callable[[], None]] = {
    "page": lambda: run_in_environment(["tools.bench.page"]),
    "library": lambda: run_in_environment(["tools.bench.library"]),
    "study": lambda: run_in_environment(["tools.bench.study"]),
    "runtime": lambda: run_in_environment(["tools.bench.runtime"]),
    "search": bench_search,
    "review": bench_review,
    "analysis": bench_analysis,
    "opinion": bench_opinion,
    "playouts": bench_playouts,
    "ratings": bench_ratings,
    "path": bench_path,
    "memory": bench_memory,
}
GENERATORS: dict[str, Callable[[], None]] = {
    "book": write_book,
    "network": write_network,
    "weights": lambda: run_in_environment(["tools.generate.weights"]),
    "messages": lambda: run_in_environment(["tools.generate.messages"]),
    "puzzles": write_puzzles,
    "collection": write_collection,
    "previews": lambda: run_in_environment(["tools.generate.previews"]),
    "pictures": lambda: run_in_environment(["tools.generate.pictures"]),
}
QUICK = ["--ignore=tests/browser", "--ignore=tests/tools", "-m", "not slow"]


def _test(args: argparse.Namespace) -> None:
    lint_scripts_and_styles()
    pytest = ["pytest", "-q", "-n", "2", *(QUICK if args.quick else [])]
    run_in_environment(["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], pytest)


def _bench(args: argparse.Namespace) -> None:
    for part in [args.part] if args.part else ["page", "search", "analysis"]:
        BENCHES[part]()


def _arena(args: argparse.Namespace) -> None:
    terms = Terms(args.ms, args.seed, args.repeatable)
    players = args.player, args.opponent
    print(play_match(players, args.runtime, args.size, args.games, terms, args.start))


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text} is not a whole number above 0")
    return int(text)


def _board(text: str) -> Board:
    sides = [_positive(side.strip()) for side in text.lower().replace("×", "x").split("x")]
    if len(sides) > 2 or max(sides) > MAX_SIDE:
        raise argparse.ArgumentTypeError(f"{text} is not like 5 or 4x6, up to {MAX_SIDE}")
    return Board(sides[0], sides[-1])


def parser() -> argparse.ArgumentParser:
    top, commands = parser_with_site_commands(
        f"{PYTHON_NAME} -m tools", assembled_site, lambda: assembled_site(for_debugging=True)
    )

    def command(
        name: str, purpose: str, run: Callable[[argparse.Namespace], None]
    ) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=purpose, description=purpose)
        added.set_defaults(run=run)
        return added

    test = command("test", "lint, type-check and test", _test)
    test.add_argument("--quick", action="store_true", help="leave out slow and browser tests")
    command(
        "browsers",
        "try the game in Firefox and WebKit",
        lambda _: run_in_environment(["tools.lab.other_browsers"]),
    )
    bench = command("bench", "measure the page, the search and the analysis, or one part", _bench)
    bench.add_argument("part", nargs="?", choices=BENCHES)
    generate = command("generate", "write shipped data again", lambda a: GENERATORS[a.what]())
    generate.add_argument("what", choices=GENERATORS)

    engine = command(
        "engine", "speak the engine protocol", lambda a: run_engine(a.level, a.runtime)
    )
    engine.add_argument("level", type=str.lower, choices=LEVELS)

    arena = command("arena", "play a match between two levels or commands", _arena)
    arena.add_argument("player")
    arena.add_argument("opponent")
    arena.add_argument("--size", type=_board, default="5", help="such as 5 or 4x6")
    arena.add_argument("--start", type=str.lower, choices=STARTS, default=STARTS[0])
    arena.add_argument("--games", type=_positive, default=100)
    arena.add_argument("--seed", type=int, default=1)
    arena.add_argument("--repeatable", action="store_true", help="count nodes, not the clock")

    quiz = command(
        "quiz",
        "ask for lines in solved positions",
        lambda a: run_quiz(a.player, a.runtime, a.ms, a.sets),
    )
    quiz.add_argument("player")
    quiz.add_argument("sets", nargs="*", help="names of sets, or their beginnings")

    command("prove", "have the oracle prove every puzzle", lambda _: prove_puzzles())
    audit = command("audit", "check the coach's proofs", lambda a: run_audit(a.games, a.runtime))
    audit.add_argument("--games", type=_positive, default=200)

    for thinking in (engine, arena, quiz, audit):
        thinking.add_argument("--runtime", choices=RUNTIMES, default=RUNTIMES[0])
    for timed in (arena, quiz):
        timed.add_argument("--ms", type=_positive, default=DEFAULT_MS, help="time for one line")
    return top


if __name__ == "__main__":
    main(parser())
