"""The commands that a checkout and the installed package share."""

import argparse
import sys
from pathlib import Path

from .build import build
from .errors import ToolError
from .finish import Source, packaged_site
from .portals import PORTALS
from .serve import LOOPBACK, serve


def parser_with_site_commands(
    name: str, source: Source, served: Source | None = None
) -> "tuple[argparse.ArgumentParser, argparse._SubParsersAction[argparse.ArgumentParser]]":
    """`served` gives the site for `serve`, if that differs from the one that is built."""
    parser = argparse.ArgumentParser(name, description="Dots and Boxes")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    server = commands.add_parser("serve", help="serve the game, and print its address")
    server.add_argument("--port", type=int, default=8000, help="0 picks a free one")
    server.add_argument("--host", default=LOOPBACK, help="0.0.0.0 lets a whole classroom in")
    server.set_defaults(run=lambda args: serve(served or source, args.host, args.port))

    builder = commands.add_parser("build", help="write the finished site")
    builder.add_argument("out", type=Path, help="a folder, or a file that ends in .zip")
    builder.add_argument("--url", help="the site's public address, for link previews")
    builder.add_argument("--portal", type=str.lower, choices=PORTALS, help="build for its SDK")
    builder.set_defaults(run=lambda args: build(source, args.out, args.url, args.portal))
    return parser, commands


def main(parser: argparse.ArgumentParser | None = None) -> None:
    args = (parser or parser_with_site_commands("dots-and-boxes", packaged_site)[0]).parse_args()
    try:
        args.run(args)
    except ToolError as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:  # whoever was reading has gone
        sys.exit(1)
