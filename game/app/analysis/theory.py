"""A position's values and theory, in words."""

from game.ai.protocol import PositionValues, Value
from game.app.coach.chains import chains_in, count_long_chains, favoured_by
from game.rules.notation import box_name, line_name
from game.rules.position import Position
from game.text import analysis as say
from game.text.coach import SAFE_LEFT
from game.text.message import Message, listed

MOST_BEST_LINES = 6


def signed(margin: int) -> str:
    return "+" + str(margin) if margin > 0 else str(margin).replace("-", "−")


def unevaluated(position: Position) -> PositionValues:
    """What can be said of each line before any thought."""
    lead = position.lead(position.turn)
    left = position.boxes_left()
    value = Value(lead - left, lead + left, None, False)
    return PositionValues(dict.fromkeys(position.open_lines(), value), [], None)


def value_in_words(value: Value, is_best: bool) -> list[Message]:
    if value.low == value.high:
        text = [say.EXACTLY(margin=signed(value.low))]
    else:
        text = [say.BETWEEN(low=signed(value.low), high=signed(value.high))]
        if value.chance is not None:
            text.append(say.CHANCE(chance=value.chance))
    if is_best:
        text.append(say.BEST())
    if value.is_loony:
        text.append(say.LOONY())
    return text


def outlook(position: Position, found: PositionValues, names: list[Message]) -> list[Message]:
    """Who is winning, and with which lines."""
    if position.is_over():
        return []
    mover = names[position.turn]
    low = found.best_value().low
    high = found.best_value().high
    wins = say.WINS_BY if low == high else say.WINS_BY_AT_LEAST
    if low > 0:
        text = [wins(name=mover, margin=low)]
    elif high < 0:
        text = [wins(name=names[1 - position.turn], margin=-high)]
    elif low == high:
        text = [say.DRAWN()]
    else:
        return _opinion(found, mover)
    best = [line_name(position.board, line) for line in found.best_lines()]
    if len(best) == len(found.values) > 1:
        text.append(say.ALL_ALIKE())
    elif best:
        phrase = say.SOME_BEST_LINES if len(best) > MOST_BEST_LINES else say.BEST_LINES
        text.append(phrase(lines=listed(best[:MOST_BEST_LINES])))
    return text


def _opinion(found: PositionValues, mover: Message) -> list[Message]:
    chance = found.best_value().chance
    if chance is None:
        return [say.NOT_KNOWN()]
    return [say.THINKS(name=mover, chance=chance)]


def theory(position: Position, found: PositionValues | None, names: list[Message]) -> list[Message]:
    """What the theory of chains and of nimstring says of the position, one fact to a row.

    With no evaluation, it has only what anyone could count.
    """
    if position.is_over():
        return []
    loops = len([chain for chain in chains_in(position) if chain.is_loop])
    chains = say.LONG_CHAINS(chains=count_long_chains(position))
    if found:
        chains = _count(position, names)
    rows = [SAFE_LEFT(count=len(position.safe_lines())), chains, say.LOOPS(loops=loops)]
    if not found:
        return rows
    if found.has_control is None:
        return rows if found.is_exact() else rows + [say.CONTROL_UNKNOWN()]
    rows.append(say.CONTROL(name=names[position.turn if found.has_control else 1 - position.turn]))
    heaps = [f"{box_name(position.board, box)} ∗{heap}" for box, heap in found.regions]
    return rows + [say.NIM_VALUES(regions=listed(heaps))] if heaps else rows


def _count(position: Position, names: list[Message]) -> Message:
    count = count_long_chains(position)
    if position.captures():
        return say.LONG_CHAINS(chains=count)
    phrase = say.COUNT_FAVOURS if count else say.WANTS_ODD
    return phrase(chains=count, name=names[favoured_by(position, max(1, count))])
