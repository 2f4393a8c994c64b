"""Chooses what is said about a game."""

from game.app.documents.document import Document
from game.app.documents.outcome import Outcome
from game.app.documents.seats import Seat
from game.app.screens.scene import PAUSED, THINKING
from game.rules.notation import line_name
from game.rules.position import Position
from game.rules.setup import NOBODY
from game.text import play as say
from game.text.message import Message, listed
from game.text.names import YOU

GLAD, SAD = "glad", "sad"
LONG_HAUL = 3  # So many boxes in one turn are worth a cheer.
# A box lists its lines as top, bottom, left and right. These index the phrases for where it lies.
_ABOVE, _BELOW, _LEFT, _RIGHT = range(4)
_BOX_PLACES = (_BELOW, _ABOVE, _RIGHT, _LEFT)
_FLIPPED_BOX_PLACES = (_ABOVE, _BELOW, _RIGHT, _LEFT)


def roles(seats: tuple[Seat, ...]) -> list[Message | None]:
    """What stands beside each name. A human is "you" if no other plays here."""
    is_alone = len([seat for seat in seats if seat.is_human]) == 1
    return [YOU() if is_alone and seat.is_human else None for seat in seats]


def moods(game: Document) -> list[str]:
    """Each face's mood while a long chain is being taken, and at the end. Otherwise none."""
    outcome = game.outcome()
    if outcome:
        glad = outcome.winner
    else:
        glad = game.position.last_mover() if game.position.haul() >= LONG_HAUL else None
    if glad is None:
        return []
    return [GLAD if player == glad else SAD for player in range(len(game.spec.seats))]


def headline(game: Document, status: str, names: list[Message]) -> Message:
    position = game.position
    name = names[position.turn]
    is_you = game.spec.you is not None
    if outcome := game.outcome():
        return result_in_words(outcome, names, game.spec.you)
    if status == PAUSED:
        return say.TO_MOVE(name=name)
    if status == THINKING:
        return say.THINKING(name=name)
    if not position.claimed():
        return say.YOUR_TURN() if is_you else say.TURN(name=name)
    if position.haul() >= LONG_HAUL:
        phrase = say.YOUR_CHAIN if is_you else say.CHAIN
        return phrase(name=name, number=position.haul())
    if position.claimed() == 1:
        return say.YOU_CLAIMED_ONE() if is_you else say.CLAIMED_ONE(name=name)
    return say.YOU_CLAIMED_TWO() if is_you else say.CLAIMED_TWO(name=name)


def score_in_words(outcome: Outcome) -> str:
    """The final score, highest first."""
    return "–".join([str(boxes) for boxes in sorted(outcome.score, reverse=True)])


def result_in_words(outcome: Outcome, names: list[Message], you: int | None) -> Message:
    score = score_in_words(outcome)
    if outcome.resigned is not None:
        phrase = say.YOU_RESIGNED if outcome.resigned == you else say.RESIGNED
        return phrase(name=names[outcome.resigned])
    if outcome.winner is None:
        return say.SHARED(score=score) if len(names) > 2 else say.DRAW(score=score)
    if outcome.winner == you:
        phrase = say.YOU_WIN
    elif you is None or len(names) > 2:
        phrase = say.WINS
    else:
        phrase = say.YOU_LOSE
    return phrase(name=names[outcome.winner], score=score)


def scores_in_words(position: Position, names: list[Message]) -> list[Message]:
    return [say.HAS(name=name, score=boxes) for name, boxes in zip(names, position.score)]


def recap(game: Document, status: str, names: list[Message]) -> list[Message]:
    """What a screen reader hears: a human's line at once, and the computer's turn at its end."""
    position = game.position
    while status == THINKING and position.previous and position.last_mover() == position.turn:
        position = position.previous
    player = position.last_mover()
    if player is None:
        return []
    lines = position.moves[-1:] if game.spec.seats[player].is_human else position.last_turn()
    before = position.after(len(position.moves) - len(lines))
    claimed = sum(position.score) - sum(before.score)
    drawn = listed([line_name(position.board, line) for line in lines])
    if not claimed:
        return [say.DREW(name=names[player], lines=drawn)]
    turn = say.DREW_FOR(name=names[player], lines=drawn, count=claimed)
    return [turn] + scores_in_words(position, names)


def line_label(
    position: Position, line: int, names: list[str], is_flipped: bool = False
) -> list[Message]:
    """What a screen reader hears of a line: its name and state, and the boxes beside it."""
    board = position.board
    owner = position.line_owners[line]
    x, y = board.points[line]
    is_across = x % 2 == 1
    name = ""
    if owner is None:
        phrase = say.OPEN_ACROSS if is_across else say.OPEN_DOWN
    elif owner == NOBODY:
        phrase = say.GIVEN_ACROSS if is_across else say.GIVEN_DOWN
    else:
        phrase = say.DRAWN_ACROSS if is_across else say.DRAWN_DOWN
        name = names[owner]
    label = [phrase(line=line_name(board, line), row=y // 2 + 1, column=x // 2 + 1, name=name)]
    places = _FLIPPED_BOX_PLACES if is_flipped else _BOX_PLACES
    for box in board.boxes_of[line]:
        place = places[board.lines_of[box].index(line)]
        claimer = position.box_owners[box]
        if claimer is None or claimer == NOBODY:
            label.append(say.SIDES[place](count=position.sides[box]))
        else:
            label.append(say.OWNED[place](name=names[claimer]))
    return label
