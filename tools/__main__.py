"""`python3 -m tools`: every command of a checkout."""

import argparse

from game.ai.levels import LEVELS

from .arena import play_match
from .cli import main, parser_with_site_commands
from .engine import DEFAULT_MS, run_engine
from .runtimes import RUNTIMES


def _arena(args: argparse.Namespace) -> None:
    terms = {"ms": args.ms, "seed": args.seed, "repeatable": args.repeatable}
    print(play_match((args.player, args.opponent), args.runtime, args.size, args.games, terms))


def parser() -> argparse.ArgumentParser:
    top, commands = parser_with_site_commands("python3 -m tools")

    engine = commands.add_parser("engine", help="speak the engine protocol")
    engine.add_argument("level", type=str.lower, choices=LEVELS)
    engine.set_defaults(run=lambda args: run_engine(args.level, args.runtime))

    arena = commands.add_parser("arena", help="play a match between two levels or commands")
    arena.add_argument("player")
    arena.add_argument("opponent")
    arena.add_argument("--size", type=int, choices=range(1, 8), default=5)
    arena.add_argument("--games", type=int, default=100)
    arena.add_argument("--ms", type=int, default=DEFAULT_MS, help="thinking time for one line")
    arena.add_argument("--seed", type=int, default=1)
    arena.add_argument("--repeatable", action="store_true", help="count nodes, not the clock")
    arena.set_defaults(run=_arena)

    for command in (engine, arena):
        command.add_argument("--runtime", choices=RUNTIMES, default=RUNTIMES[0])
    return top


if __name__ == "__main__":
    main(parser())
