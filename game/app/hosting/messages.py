"""What a host is told. static/site/dots-and-boxes.d.ts declares it."""

import json

from game.app.documents.document import Document
from game.app.documents.outcome import Outcome
from game.app.documents.seats import REMOTE
from game.app.documents.spec import Spec
from game.app.events import Event, GameEnded, GameStarted, LineDrawn
from game.app.routing.route import PLAY
from game.app.screens.scene import OVER, Scene
from game.rules.notation import write_record
from game.rules.position import Position

NAME = "dots-and-boxes"
VERSION = 1


def outgoing(kind: str, **fields: object) -> str:
    return json.dumps(dict(fields, source=NAME, version=VERSION, type=kind))


def messages_for(event: Event) -> list[str]:
    """What a host is told of an event, if anything."""
    if isinstance(event, GameStarted):
        return [_start(event.game.spec)]
    if isinstance(event, LineDrawn) and event.is_game:
        return [_move(event.position)]
    if isinstance(event, GameEnded):
        return [_end(event.game, event.outcome)]
    return []


class Reporter:
    """Tells of the events in order, between the `activity` that comes before them and after.

    While a live game is under way, the host is told of no other, so that it cannot mix them up.
    """

    def __init__(self) -> None:
        self._is_playing = False
        self._subject: object = None
        self._is_board_told = True  # Whether the host has heard of the start of the game there.
        self._was_finished = False  # Whether the last scene was of a finished game or exercise.

    def messages(
        self, scene: Scene, events: list[Event], aside: list[Event], live: Document | None
    ) -> list[str]:
        """`events` are of the board, and `aside` of a `live` game that has been put aside."""
        told = []
        subject = scene.mode, scene.exercise
        is_new_exercise = subject != self._subject and scene.exercise is not None
        if subject != self._subject:
            self._subject = subject
            told += self._activity(False)
        for event in events:
            if isinstance(event, GameStarted):
                self._is_board_told = not live or live.id == event.game.id
                told += self._activity(False)
            elif isinstance(event, LineDrawn) and event.by_human:
                told += self._activity(True)
            if self._is_board_told:
                told += messages_for(event)
        for event in aside:
            told += messages_for(event)
        is_over = scene.status == OVER or scene.is_exercise_done
        if is_over or scene.is_locked or scene.sheet:
            told += self._activity(False)
        elif scene.dot and not scene.has_coordinates:  # Analysing and editing are not play.
            told += self._activity(True)
        # An advert before anything on the side would keep a live opponent waiting.
        is_new_game = _has_new_game(scene, events) and self._is_board_told
        is_new = is_new_game or (is_new_exercise and not live)
        if self._was_finished and is_new and not is_over:
            told.append(outgoing("break"))
        self._was_finished = bool(scene.result) or scene.is_exercise_done
        return told

    def _activity(self, is_playing: bool) -> list[str]:
        """The message that says so, unless that is what the host has last heard."""
        if is_playing == self._is_playing:
            return []
        self._is_playing = is_playing
        return [outgoing("activity", playing=is_playing)]


def _has_new_game(scene: Scene, events: list[Event]) -> bool:
    has_started = any(isinstance(event, GameStarted) for event in events)
    return has_started and scene.mode == PLAY and not scene.position.moves


def _start(spec: Spec) -> str:
    board = spec.setup.board
    return outgoing(
        "start",
        size=board.rows,
        rows=board.rows,
        cols=board.cols,
        opponent=spec.opponent,
        seats=_seats(spec),
    )


def _move(after: Position) -> str:
    return outgoing(
        "move",
        line=after.moves[-1],
        number=len(after.moves),
        player=after.last_mover(),
        score=after.score,
        record=write_record(after),
    )


def _end(game: Document, outcome: Outcome) -> str:
    record = write_record(game.position)
    if outcome.resigned is not None:
        return outgoing("resign", player=outcome.resigned, record=record)
    return outgoing(
        "end",
        score=outcome.score,
        winner=outcome.winner,
        record=record,
        seats=_seats(game.spec),
        assisted=game.is_assisted,
    )


def _seats(spec: Spec) -> list[str]:
    return [REMOTE if seat.is_remote else kind for seat, kind in zip(spec.seats, spec.public_kinds)]
