"""Who sits where: humans who play here, by link or through a host, and the computer's levels."""

from game.ai.levels import LEVELS
from game.ai.simple import SIMPLE_LEVELS
from game.rules.setup import MOST_PLAYERS
from game.text import names as called
from game.text import setups as say
from game.text.message import Refusal

HUMAN, BY_LINK, REMOTE = "human", "link", "remote"  # a host draws for the last
COACH = "defence"  # the other side in a lesson or a puzzle. Like a level, it names a job
KINDS = (HUMAN, BY_LINK, REMOTE) + LEVELS
FRIEND = "friend"  # the opponent, when no seat is the computer's
STRONGEST_FOR_MANY = "classic"


class Seat:
    """A value. `kind` is a level for the computer. With no `name`, it goes by its colour."""

    def __init__(self, kind: str, name: str = "") -> None:
        self.kind = kind
        self.name = name
        self.is_human = kind == HUMAN  # and here, so that this page draws for them
        self.is_by_link = kind == BY_LINK
        self.is_remote = kind == REMOTE
        self.is_computer = kind in LEVELS or kind == COACH


def kinds_against(opponent: str, human: int = 0, players: int = 2) -> list[str]:
    """`human` is the human's seat, if the opponent is a level."""
    return [HUMAN if at == human or opponent == FRIEND else opponent for at in range(players)]


def seats_against(opponent: str, human: int = 0) -> tuple[Seat, ...]:
    return tuple([Seat(kind) for kind in kinds_against(opponent, human)])


def seated(kinds: list[str], names: list[str]) -> tuple[Seat, ...]:
    """Raises Refusal unless they can play together. A level plays under its own name."""
    if not 2 <= len(kinds) <= MOST_PLAYERS or any(kind not in KINDS for kind in kinds):
        raise Refusal(say.BAD_PLAYERS(most=MOST_PLAYERS))
    if HUMAN not in kinds and REMOTE not in kinds:
        raise Refusal(say.NO_HUMAN())
    if BY_LINK in kinds and kinds.count(HUMAN) > 1:
        raise Refusal(say.LINK_NEEDS_ONE())
    for kind in kinds:
        check_level(kind, len(kinds))
    named = zip(kinds, names + [""] * MOST_PLAYERS)
    return tuple([Seat(kind, "" if kind in LEVELS else name) for kind, name in named])


def is_too_strong(kind: str, players: int) -> bool:
    """The theory that the searching levels stand on holds only for two."""
    return players > 2 and kind in LEVELS and kind not in SIMPLE_LEVELS


def check_level(kind: str, players: int) -> None:
    if is_too_strong(kind, players):
        raise Refusal(say.LEVEL_FOR_TWO(level=called.LEVELS[kind]()))
