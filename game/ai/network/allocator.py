"""A way round the slowest habit of MicroPython's allocator.

It looks for room from the first free block onwards. Once a search has left small holes among its
tables, each larger object costs a walk past all of them, and the network runs 20 times slower.
"""

import sys

_IS_NEEDED = sys.implementation.name == "micropython"
_ROW = (0,) * 100  # as large as anything that the network makes often
_NEAR = 1 << 13  # in bytes, since an id is an address there
_FEWEST_PLUGS, _MOST_PLUGS = 32, 4096


def plug_holes() -> None:
    """Fills them with garbage until a large object lands near a small one.

    Each such test is itself a walk, so the more holes there are, the more are filled at a time.
    """
    plugs = _FEWEST_PLUGS
    while _IS_NEEDED:
        small = (_ROW,)
        if 0 < id(_ROW + small) - id(small) < _NEAR:
            return
        all(zip(range(plugs)))  # the quickest way to make many small tuples
        plugs = min(2 * plugs, _MOST_PLUGS)
