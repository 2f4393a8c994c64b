"""The messages exchanged with a page that frames the game."""

from game.app.controller import Controller
from game.app.settings import CHOICES
from game.rules.notation import write_record
from game.words import either

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NAME = "dots-and-boxes"
VERSION = 1
COMMANDS = ("new-game", "pause", "resume", "mute", "unmute")


def outgoing(kind: str, **fields: object) -> dict[str, object]:
    fields.update({"source": NAME, "version": VERSION, "type": kind})
    return fields


def reports(event: str, game: Controller) -> list[dict[str, object]]:
    """What the host is told of a controller's event. Lessons, puzzles and reviews are not games."""
    position = game.position
    if event == "start":
        return [outgoing("start", size=position.board.rows, opponent=game.seating.opponent)]
    if event != "move" or game.is_study:
        return []
    line, score = position.moves[-1], list(position.score)
    told = [outgoing("move", line=line, player=position.line_owners[line], score=score)]
    if position.is_over():
        record = write_record(position)
        told.append(outgoing("end", score=score, winner=position.winner(), record=record))
    return told


def read_command(message: "dict[str, Any]") -> tuple[str, dict[str, str]]:
    """The command's type and choices. Raises ValueError with a message for the host."""
    kind, choices = message.get("type"), {}
    if kind not in COMMANDS:
        raise ValueError(f"type must be {either(COMMANDS)}")
    if kind == "new-game" and "size" in message:
        if type(message["size"]) is not int or str(message["size"]) not in CHOICES["size"]:
            raise ValueError("size must be the number " + either(CHOICES["size"]))
        choices["size"] = str(message["size"])
    if kind == "new-game" and "opponent" in message:
        if message["opponent"] not in CHOICES["opponent"]:
            raise ValueError("opponent must be " + either(CHOICES["opponent"]))
        choices["opponent"] = message["opponent"]
    return str(kind), choices
