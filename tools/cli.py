"""The commands that a checkout and the installed package share."""

import argparse
import sys

from .project import ToolError


def parser_with_site_commands(
    name: str,
) -> "tuple[argparse.ArgumentParser, argparse._SubParsersAction[argparse.ArgumentParser]]":
    parser = argparse.ArgumentParser(name, description="Dots and Boxes")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    return parser, commands


def main(parser: argparse.ArgumentParser | None = None) -> None:
    args = (parser or parser_with_site_commands("dots-and-boxes")[0]).parse_args()
    try:
        args.run(args)
    except ToolError as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
