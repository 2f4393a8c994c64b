"""Why a hint is good. Each reason is read off the position."""

from game.ai.protocol import Hint
from game.ai.solver.chains import (
    CHAIN_PRICE,
    LONG,
    Chain,
    chains_of,
    declining,
    sure_capture,
    take_offered,
)
from game.ai.solver.scratch_board import scratch_of
from game.rules.position import Position
from game.text import coach as say
from game.text.message import Message, Phrase


def double_cross_price(position: Position, line: int) -> int:
    """How many boxes the line leaves, if it is a double-cross with nothing else on offer; or 0."""
    scratch = scratch_of(position)
    for box in scratch.capturable():
        price, declining_line = declining(scratch, box)
        if line == declining_line and scratch.handed_over(line) == price:
            return price
    return 0


def reason_for(position: Position, hint: Hint, names: list[Message]) -> list[Message]:
    """Why the hint's line is good. It is one of the sensible lines that the analysis considers."""
    line = hint.line
    other = names[1 - position.turn]
    after = position.play(line)
    if after.claimed():
        return [_reason_to_take(position, hint)]
    if price := double_cross_price(position, line):
        leave = say.LEAVE_TWO if price == CHAIN_PRICE else say.LEAVE_FOUR
        return [leave(), _next_duty(after)(other=other)]
    scratch = scratch_of(position)
    gift = scratch.handed_over(line)
    if not gift:
        safe_left = len(after.safe_lines())
        return [say.SAFE(count=safe_left) if safe_left else say.LAST_SAFE(other=other)]
    if position.safe_lines() and gift < LONG:
        return [say.SACRIFICE(count=gift), _next_duty(after)(other=other)]
    if position.safe_lines():
        return [say.EARLY_GIFT(count=gift)]
    if gift == 2:
        return [say.IN_THE_MIDDLE(other=other)]
    if gift == min([scratch.handed_over(each.opening()) for each in chains_of(scratch)]):
        return [say.GIVES_LEAST(count=gift)]
    is_loop = Chain(scratch, line).is_loop
    return [say.OPEN_LOOP(other=other) if is_loop else say.OPEN_CHAIN(length=gift)]


def _reason_to_take(position: Position, hint: Hint) -> Message:
    if position.play(hint.line).claimed() == 2:
        return say.CLOSES_TWO()
    if sure_capture(scratch_of(position)) is not None or _takes_the_rest(position):
        return say.TAKE_IT()
    return say.TAKE_THEM() if hint.is_best else say.TAKE_THEM_GUESS()


def _takes_the_rest(position: Position) -> bool:
    return scratch_of(position).take_all() == position.boxes_left()


def _next_duty(position: Position) -> Phrase:
    """What the mover must do once they have taken what is on offer."""
    scratch = scratch_of(position)
    take_offered(scratch)
    chains = chains_of(scratch)
    if not chains:
        return say.THEN_FINISHES
    shortest = min([len(chain.boxes) for chain in chains])
    if shortest >= LONG and any(chain.is_loop for chain in chains):
        return say.THEN_LOOP if all(chain.is_loop for chain in chains) else say.THEN_CHAIN_OR_LOOP
    if shortest >= LONG:
        return say.THEN_THE_CHAIN if len(chains) == 1 else say.THEN_A_CHAIN
    return say.THEN_GIVES if shortest else say.THEN_DRAWS


def certainty(hint: Hint) -> Message:
    """How much is proven of the hint."""
    margin = hint.margin
    if not hint.is_certain():
        return say.GUESS()
    if margin.low > 0:
        phrase = say.WIN_BY if margin.is_exact() else say.WIN_BY_AT_LEAST
        return phrase(margin=margin.low)
    if not margin.is_exact():
        return say.BEST()
    return say.BEST_BUT_LOST(margin=-margin.low) if margin.low else say.BEST_BUT_DRAWN()
