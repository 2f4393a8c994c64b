"""A position's values and theory, in words."""

from game.ai.protocol import OPINION_BOXES, Evaluation, Value
from game.app.coaching.chains import favoured_by, long_chains, runs_of
from game.rules.notation import box_name, line_name
from game.rules.position import Position
from game.text import analysis as say
from game.text.coach import SAFE_LEFT
from game.text.message import Message, listed

MOST_BEST_LINES = 6


def signed(margin: int) -> str:
    return "+" + str(margin) if margin > 0 else str(margin).replace("-", "−")


def unknown(position: Position) -> Evaluation:
    """What can be said before any thought."""
    lead, left = position.lead(position.turn), position.boxes_left()
    value = Value(lead - left, lead + left, None, False)
    return Evaluation(dict.fromkeys(position.open_lines(), value), [], None)


def value_in_words(value: Value, is_best: bool) -> list[Message]:
    if value.low == value.high:
        text = [say.EXACTLY(margin=signed(value.low))]
    else:
        text = [say.BETWEEN(low=signed(value.low), high=signed(value.high))]
        text += [] if value.chance is None else [say.CHANCE(chance=value.chance)]
    return text + [say.BEST()] * is_best + [say.LOONY()] * value.is_loony


def outlook(position: Position, found: Evaluation, names: list[Message]) -> list[Message]:
    if position.is_over():
        return []
    values = list(found.values.values())
    mover, other = names[position.turn], names[1 - position.turn]
    low, high = max([value.low for value in values]), max([value.high for value in values])
    if low > 0 or high < 0:
        phrase = say.WINS_BY if low == high else say.WINS_BY_AT_LEAST
        text = [phrase(name=mover if low > 0 else other, margin=max(low, -high))]
    elif low < high:
        return _opinion(position, found, mover)
    else:
        text = [say.DRAWN()]
    best = [line_name(position.board, line) for line in found.best_lines()]
    if len(best) == len(values) > 1:
        return text + [say.ALL_ALIKE()]
    phrase = say.SOME_BEST_LINES if len(best) > MOST_BEST_LINES else say.BEST_LINES
    return text + [phrase(lines=listed(best[:MOST_BEST_LINES]))] if best else text


def expected(position: Position, found: Evaluation) -> list[Message]:
    lines = listed([line_name(position.board, line) for line in found.expected])
    return [say.EXPECTED(lines=lines)] if len(found.expected) > 1 else []


def _opinion(position: Position, found: Evaluation, mover: Message) -> list[Message]:
    liked = found.favourites()[:MOST_BEST_LINES]
    chance = found.values[liked[0]].chance if liked else None
    if position.board.box_count > OPINION_BOXES:
        return [say.NOT_KNOWN(), say.NO_OPINION(boxes=OPINION_BOXES)]
    if chance is None:
        return [say.NOT_KNOWN()]
    lines = listed([line_name(position.board, line) for line in liked])
    return [say.THINKS(name=mover, chance=chance), say.LIKES(lines=lines)]


def theory(position: Position, found: Evaluation, names: list[Message]) -> list[Message]:
    """One fact a row."""
    if position.is_over():
        return []
    loops = len([run for run in runs_of(position) if run.is_loop])
    rows = [
        SAFE_LEFT(count=len(position.safe_lines())),
        _count(position, names),
        say.LOOPS(loops=loops),
    ]
    if found.has_control is None:
        return rows if found.is_exact() else rows + [say.CONTROL_UNKNOWN()]
    rows.append(say.CONTROL(name=names[position.turn if found.has_control else 1 - position.turn]))
    heaps = [f"{box_name(position.board, box)} ∗{heap}" for box, heap in found.regions]
    return rows + [say.NIM_VALUES(regions=listed(heaps))] if heaps else rows


def _count(position: Position, names: list[Message]) -> Message:
    count = long_chains(position)
    if position.captures():
        return say.LONG_CHAINS(chains=count)
    phrase = say.COUNT_FAVOURS if count else say.WANTS_ODD
    return phrase(chains=count, name=names[favoured_by(position, max(1, count))])
