"""What a game by link adds to play: whose side you have, what changed, taking back, and sending."""

from game.app.documents.document import Document
from game.app.documents.outcome import Outcome
from game.app.intents import NAME_YOURSELF, SEND, TAKE_BACK
from game.app.scenes.result import score_of
from game.app.scenes.scene import OVER, PAUSED, PLAYING, Scene
from game.rules.notation import line_name
from game.rules.position import Position
from game.text import play as say
from game.text.message import Message, listed


def can_take_back(game: Document) -> bool:
    """Not once the computer has answered, since that would show its hand."""
    is_yours = game.position.last_mover() == game.spec.you
    return game.has_unsent() and is_yours and game.resigned is None


def addressee(game: Document) -> int:
    """The next player by link."""
    seats = game.spec.seats
    order = [(game.position.turn + step) % len(seats) for step in range(len(seats))]
    return next(player for player in order if seats[player].is_by_link)


def describe(game: Document, scene: Scene) -> None:
    you, names, position = game.spec.you or 0, scene.names, game.position
    is_newcomer, last = you not in position.line_owners, game.series.last
    ended_it = you == (position.last_mover() if game.resigned is None else game.resigned)
    if scene.status == PAUSED or (scene.status == OVER and (game.has_unsent() or ended_it)):
        scene.actions[SEND] = True
    else:
        is_invited = is_newcomer and scene.status == PLAYING and game.excuse and not last
        if is_invited:
            other = addressee(game)
            phrase = say.INVITED if game.spec.names[other] else say.INVITED_BY_FRIEND
            scene.notes.append(phrase(name=names[other]))
        scene.notes.append(say.YOU_ARE(name=names[you]))
    if last and is_newcomer:
        scene.notes.append(ending_in_words(last.outcome, names))
    if not game.has_unsent():
        scene.notes += _turns_since(position, you, names)
    if is_newcomer and scene.status == PLAYING and not last:
        scene.notes.append(say.HOW_BY_LINK())
    if scene.status == PLAYING and not game.spec.names[you]:
        scene.actions[NAME_YOURSELF] = True
    if can_take_back(game):
        scene.actions[TAKE_BACK] = True
    if scene.status == PAUSED:
        phrase = say.NOW_SEND if game.has_unsent() else say.WAITING
        scene.headline = phrase(name=names[addressee(game)])


def ending_in_words(outcome: Outcome, names: list[Message]) -> Message:
    if outcome.resigned is not None:
        return say.LAST_RESIGNED(name=names[outcome.resigned])
    if outcome.winner is None:
        return say.LAST_DRAWN(score=score_of(outcome))
    return say.LAST_WON(name=names[outcome.winner], score=score_of(outcome))


def _turns_since(position: Position, you: int, names: list[Message]) -> list[Message]:
    """Everyone's, since your last."""
    turns: list[Message] = []
    while (player := position.last_mover()) is not None and player != you:
        lines, boxes = position.last_turn(), position.haul()
        drawn = listed([line_name(position.board, line) for line in lines])
        phrase = say.DREW_FOR if boxes else say.DREW
        turns.insert(0, phrase(name=names[player], lines=drawn, count=boxes))
        position = position.after(len(position.moves) - len(lines))
    return turns
