"""The messages exchanged with a page that frames the game. They are for programmers, in English."""

import json

from game.app.documents.seats import is_too_strong
from game.app.facts import Drew, Ended, Fact, Started
from game.app.intents import Condition, HostGame, Intent
from game.app.saving.preferences import CHOICES
from game.rules.board import MAX_SIDE, Board
from game.rules.notation import MIN_SIDE, read_size, write_record

NAME = "dots-and-boxes"
VERSION = 1
MOST_CHARACTERS = 4096
_CONDITIONS = {
    "pause": Condition(Condition.PAUSED, True),
    "resume": Condition(Condition.PAUSED, False),
    "mute": Condition(Condition.MUTED, True),
    "unmute": Condition(Condition.MUTED, False),
}


def outgoing(kind: str, **fields: object) -> str:
    fields.update({"source": NAME, "version": VERSION, "type": kind})
    return json.dumps(fields)


def report(fact: Fact) -> str | None:
    """What a host is told of it, if anything."""
    if isinstance(fact, Started):
        spec, board = fact.game.spec, fact.game.spec.setup.board
        sides = {"size": board.rows, "rows": board.rows, "cols": board.cols}
        return outgoing("start", opponent=spec.opponent, seats=spec.levels, **sides)
    if isinstance(fact, Drew) and fact.is_game:
        after = fact.position
        return outgoing("move", line=after.moves[-1], player=after.last_mover(), score=after.score)
    if isinstance(fact, Ended):
        end, seats, record = fact.outcome, fact.game.spec.levels, write_record(fact.game.position)
        if end.resigned is not None:
            return outgoing("resign", player=end.resigned, record=record)
        return outgoing("end", score=end.score, winner=end.winner, record=record, seats=seats)
    return None


def read_command(text: str, players: int) -> Intent:
    """Raises ValueError with a message for the host."""
    if len(text) > MOST_CHARACTERS:
        raise ValueError(f"a command can have at most {MOST_CHARACTERS} characters")
    message = json.loads(text)
    kind, choices = message.get("type"), {}
    if kind in _CONDITIONS:
        return _CONDITIONS[kind]
    if kind != "new-game":
        raise ValueError("type must be new-game, pause, resume, mute or unmute")
    if "size" in message:
        size = read_size(str(message["size"])[:20])
        if not size:
            raise ValueError(f'size must be like 5 or "3x5", from {MIN_SIDE} to {MAX_SIDE}')
        choices["size"] = Board(*size).size()
    for name in ("opponent", "start"):
        if name in message:
            if message[name] not in CHOICES[name]:
                raise ValueError(name + " must be one of " + ", ".join(CHOICES[name]))
            choices[name] = message[name]
    if "opponent" in choices:
        if is_too_strong(choices["opponent"], players):
            raise ValueError("opponent must be at most classic, with more than two players")
        choices["seats"] = ""
    return HostGame(choices)
