"""Commands to serve, build, test and measure the game. Players never load these."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Dots and Boxes needs Python 3.11 or later.")
