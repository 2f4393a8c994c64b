"""How the searches hold a position in small ints, the only kind that is fast in MicroPython.

Three boxes in a row, of which the middle one, with three open sides, is a joint:

    +---+   +---+       end     0 for the ground, or a box's number plus 1. The joint is end 2.
      a   J   b         arm     far end << END | boxes on the way. Its arms all reach the ground,
    +---+---+---+               past box a, past no box and past box b, so they are 1, 0 and 1.

    component       a chain that touches no joint: its length, or LOOP plus a loop's length
    freed       the one or two components that a cut sets free: first << COMPONENT | second
    move        end << ARM | arm, or else a component
    swap        old arm << ARM | new arm

The capitals are widths in bits. A move and a swap are the widest, and must fit a small int.
"""

from game.rules.board import MAX_SIDE

END = 7
LENGTH = (1 << END) - 1  # masks an arm's length; an arm above this leads to a joint
ARM = 2 * END
ARM_MASK = (1 << ARM) - 1
LOOP = 1 << END
COMPONENT = END + 1
ENDS = MAX_SIDE**2 + 1
SMALL_INT_BITS = 30

assert ENDS <= 1 << END, "an end or a length would spill into the next field"
assert 2 * ARM <= SMALL_INT_BITS


def components_in(freed: int) -> tuple[int, ...]:
    """
    >>> components_in(3 << COMPONENT | 5), components_in(5)
    ((3, 5), (5,))
    """
    return tuple([component for component in divmod(freed, 1 << COMPONENT) if component])
