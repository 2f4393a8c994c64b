"""What a host is told. static/site/dots-and-boxes.d.ts declares it."""

import json

from game.app.documents.seats import REMOTE
from game.app.documents.spec import Spec
from game.app.facts import Drew, Ended, Fact, Started
from game.app.scenes.scene import OVER, Scene
from game.rules.notation import write_record

NAME = "dots-and-boxes"
VERSION = 1


def outgoing(kind: str, **fields: object) -> str:
    fields.update({"source": NAME, "version": VERSION, "type": kind})
    return json.dumps(fields)


def report(fact: Fact) -> str | None:
    """What a host is told of it, if anything."""
    if isinstance(fact, Started):
        spec, board = fact.game.spec, fact.game.spec.setup.board
        sides = {"size": board.rows, "rows": board.rows, "cols": board.cols}
        return outgoing("start", opponent=spec.opponent, seats=_seats(spec), **sides)
    if isinstance(fact, Drew) and fact.is_game:
        after, number = fact.position, len(fact.position.moves)
        line, player = after.moves[-1], after.last_mover()
        return outgoing("move", line=line, number=number, player=player, score=after.score)
    if isinstance(fact, Ended):
        end, game, record = fact.outcome, fact.game, write_record(fact.game.position)
        if end.resigned is not None:
            return outgoing("resign", player=end.resigned, record=record)
        how = {"seats": _seats(game.spec), "assisted": game.is_assisted}
        return outgoing("end", score=end.score, winner=end.winner, record=record, **how)
    return None


class Reporter:
    """The facts in order, between the `activity` that comes before them and after."""

    def __init__(self) -> None:
        self._is_playing = False
        self._subject: object = None

    def messages(self, scene: Scene, facts: list[Fact]) -> list[str]:
        drill = scene.drill
        subject, self._subject = self._subject, (scene.mode, drill and drill.subject)
        told = self._playing(False) if subject != self._subject else []
        for fact in facts:
            if isinstance(fact, Started):
                told += self._playing(False)
            elif isinstance(fact, Drew) and fact.by_human:
                told += self._playing(True)
            told += [message for message in [report(fact)] if message]
        is_over = scene.status == OVER or bool(drill and drill.state == "solved")
        if is_over or scene.is_locked or scene.sheet:
            return told + self._playing(False)
        is_touched = scene.dot and not (scene.analysis or scene.toggles)
        return told + (self._playing(True) if is_touched else [])

    def _playing(self, is_playing: bool) -> list[str]:
        was_playing, self._is_playing = self._is_playing, is_playing
        return [outgoing("activity", playing=is_playing)] if is_playing != was_playing else []


def _seats(spec: Spec) -> list[str]:
    return [REMOTE if seat.is_remote else level for seat, level in zip(spec.seats, spec.levels)]
