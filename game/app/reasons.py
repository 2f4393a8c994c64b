"""Why a line is good or bad, in one sentence. Each is read off the position, so each is true."""

from game.ai.chains import LONG, Chain, chains_of, declining, harvest, sure_capture
from game.ai.sketch import sketch_of
from game.rules.position import Position
from game.words import boxes, counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NUMBERS = {2: "two", 4: "four"}


def double_cross_price(position: Position, line: int) -> int:
    """How many boxes the line leaves, if it is a double-cross with nothing else on offer; or 0."""
    sketch = sketch_of(position)
    for box in sketch.capturable():
        price, declining_line = declining(sketch, box)
        if line == declining_line and sketch.handed_over(line) == price:
            return price
    return 0


def reason_for(position: Position, line: int, names: list[str]) -> str:
    """For one of the sensible lines that the analysis considers."""
    other, after, sketch = names[1 - position.turn], position.play(line), sketch_of(position)
    claimed = sum(after.score) - sum(position.score)
    if claimed == 2:
        return "This line closes two boxes at once."
    if claimed and (sure_capture(sketch) is not None or _takes_the_rest(position)):
        return "Take this box: there is nothing to gain by leaving it."
    if claimed:
        return "Take these boxes: leaving them to keep control would not pay."
    if price := double_cross_price(position, line):
        return f"Leave these {_NUMBERS[price]} boxes: {other} must then {_next_duty(after)}."
    gift, safe = sketch.handed_over(line), len(after.safe_lines())
    if not gift and safe:
        return f"This gives nothing away, and leaves {counted(safe, 'safe line')}."
    if not gift:
        return f"This leaves no safe line, so {other} must give something away."
    chain = Chain(sketch, line)
    if position.safe_lines() and gift < LONG:
        duty = _next_duty(after)
        return f"Give away {boxes(gift)} here: {other} can take that, but must then {duty}."
    if position.safe_lines():
        return f"Give away these {gift} boxes now, before the safe lines run out."
    if gift == 2:
        return f"Open this 2-chain in the middle, so that {other} cannot double-cross you."
    if gift == min([sketch.handed_over(each.opening()) for each in chains_of(sketch)]):
        return f"Every line gives something away, and this gives the least: {boxes(gift)}."
    if chain.is_loop:
        return f"Open this loop: to keep control, {other} would have to leave you four boxes."
    return f"No safe line is left, so open this chain of {gift} and keep the others for later."


def _takes_the_rest(position: Position) -> bool:
    return sketch_of(position).take_all() == position.board.box_count - sum(position.score)


def _next_duty(position: Position) -> str:
    """What the mover must do once they have taken what is on offer."""
    sketch = sketch_of(position)
    harvest(sketch)
    chains = chains_of(sketch)
    if not chains:
        return "finish the game"
    shortest = min([len(chain.boxes) for chain in chains])
    if shortest >= LONG and any(chain.is_loop for chain in chains):
        return "open a loop" if all(chain.is_loop for chain in chains) else "open a chain or a loop"
    if shortest >= LONG:
        return "open the long chain" if len(chains) == 1 else "open a long chain"
    return "give something away" if shortest else "draw the next line"


def certainty(hint: "dict[str, Any]") -> str:
    low, high = hint["low"], hint["high"]
    if low > 0:
        return f"Certain: with best play you win by {low}" + ("." if low == high else " or more.")
    if not hint["is_best"]:
        return "Best guess."
    if low == high:
        outcome = f"you lose by {-low}" if low else "it is a draw"
        return f"Certain: nothing is better, though with best play {outcome}."
    return "Certain: nothing is better."


def fault(position: Position, line: int, verdict: "dict[str, Any]") -> str:
    """What was wrong with a line that is proven worse than the verdict's `better`."""
    better, sketch = verdict["better"], sketch_of(position)
    if position.captures():
        claims = position.most_sides(line) == 3
        if double_cross_price(position, better):
            return "missed a double-cross"
        if claims:
            return "took the boxes in an order that spoiled the double-cross"
        if double_cross_price(position, line) and sure_capture(sketch) is None:
            return "double-crossed when it was better to take the boxes"
        return "left a box that was there to take"
    gift, chain = sketch.handed_over(line), Chain(sketch, line)
    if gift == 2 and line != chain.opening() and better == chain.opening():
        return "opened a 2-chain at its end, which allows a double-cross"
    if gift and position.safe_lines():
        given = "a box" if gift == 1 else "a loop" if chain.is_loop else "a chain"
        return f"gave away {given} with safe lines left"
    if gift:
        return "opened the wrong chain"
    if verdict["lost_control"]:
        return "lost the fight for control"
    if sketch.handed_over(better):
        return "played safe when a sacrifice was better"
    return "chose a safe line that left the chains in a worse shape"
