"""Chooses what is said about a game."""

from game.app.documents.document import Document
from game.app.documents.outcome import Outcome
from game.app.documents.seats import Seat
from game.app.scenes.result import score_of
from game.app.scenes.scene import PAUSED, THINKING
from game.rules.notation import line_name
from game.rules.position import Position
from game.rules.setup import NOBODY
from game.text import play as say
from game.text.message import Message, listed
from game.text.names import YOU

GLAD, SAD = "glad", "sad"
LONG_HAUL = 3  # boxes in one turn


def roles(seats: tuple[Seat, ...]) -> list[Message | None]:
    you = YOU() if len([seat for seat in seats if seat.is_human]) == 1 else None
    return [you if seat.is_human else None for seat in seats]


def moods(game: Document) -> list[str]:
    """At a chain that is being taken, and at the end."""
    position, outcome = game.position, game.outcome()
    winner = outcome.winner if outcome else None
    if not outcome and position.haul() >= LONG_HAUL:
        winner = position.last_mover()
    players = range(len(game.spec.seats))
    return [] if winner is None else [GLAD if player == winner else SAD for player in players]


def headline(game: Document, status: str, names: list[Message]) -> Message:
    position, is_you = game.position, game.spec.you is not None
    name = names[position.turn]
    if outcome := game.outcome():
        return result_in_words(outcome, names, game.spec.you)
    if status == PAUSED:
        return say.TO_MOVE(name=name)
    if status == THINKING:
        return say.THINKING(name=name)
    if claimed := position.claimed():
        if (count := position.haul()) >= LONG_HAUL:
            return (say.YOUR_CHAIN if is_you else say.CHAIN)(name=name, number=count)
        if is_you:
            return say.YOU_CLAIMED_ONE() if claimed == 1 else say.YOU_CLAIMED_TWO()
        return (say.CLAIMED_ONE if claimed == 1 else say.CLAIMED_TWO)(name=name)
    return say.YOUR_TURN() if is_you else say.TURN(name=name)


def result_in_words(outcome: Outcome, names: list[Message], you: int | None) -> Message:
    winner, score = outcome.winner, score_of(outcome)
    if outcome.resigned is not None:
        return (say.YOU_RESIGNED if outcome.resigned == you else say.RESIGNED)(
            name=names[outcome.resigned]
        )
    if winner is None and len(names) > 2:
        return say.SHARED(score=score)
    if winner is None:
        return say.DRAW(score=score)
    if winner == you:
        return say.YOU_WIN(name=names[winner], score=score)
    phrase = say.WINS if you is None or len(names) > 2 else say.YOU_LOSE
    return phrase(name=names[winner], score=score)


def recap(game: Document, status: str, names: list[Message]) -> list[Message]:
    """A human's line at once, but the computer's whole turn only when it is over."""
    position = game.position
    while status == THINKING and position.previous and position.last_mover() == position.turn:
        position = position.previous
    player = position.last_mover()
    if player is None:
        return []
    lines = position.moves[-1:] if game.spec.seats[player].is_human else position.last_turn()
    claimed = sum(position.score) - sum(position.after(len(position.moves) - len(lines)).score)
    drawn = listed([line_name(position.board, line) for line in lines])
    if not claimed:
        return [say.DREW(name=names[player], lines=drawn)]
    scores = [say.HAS(name=name, score=score) for name, score in zip(names, position.score)]
    return [say.DREW_FOR(name=names[player], lines=drawn, count=claimed)] + scores


def line_label(
    position: Position, line: int, names: list[str], is_flipped: bool = False
) -> list[Message]:
    board, owner = position.board, position.line_owners[line]
    x, y = board.points[line]
    if owner is None:
        phrase, name = say.OPEN_ACROSS if x % 2 else say.OPEN_DOWN, ""
    elif owner == NOBODY:
        phrase, name = say.GIVEN_ACROSS if x % 2 else say.GIVEN_DOWN, ""
    else:
        phrase, name = say.DRAWN_ACROSS if x % 2 else say.DRAWN_DOWN, names[owner]
    label = [phrase(line=line_name(board, line), row=y // 2 + 1, column=x // 2 + 1, name=name)]
    for box in board.boxes_of[line]:
        # A box lists its lines as top, bottom, left, right, and lies the other way from each.
        place = board.lines_of[box].index(line) ^ (0 if is_flipped and x % 2 else 1)
        claimer = position.box_owners[box]
        if claimer is None or claimer == NOBODY:
            label.append(say.SIDES[place](count=position.sides[box]))
        else:
            label.append(say.OWNED[place](name=names[claimer]))
    return label
