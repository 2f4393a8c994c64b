"""From choices to a new game, and from a game to the choices that start its like."""

from game.ai.dice import Dice
from game.app.documents.document import Document
from game.app.documents.names import read_names, written_names
from game.app.documents.seats import (
    FRIEND,
    HUMAN,
    STRONGEST_FOR_MANY,
    Seat,
    is_too_strong,
    kinds_against,
    seated,
)
from game.app.documents.series import Ending, Series
from game.app.documents.spec import Spec
from game.app.saving.preferences import CHOICES
from game.app.visit import Visit
from game.rules.board import Board
from game.rules.notation import read_size
from game.rules.setup import Setup
from game.rules.starts import EMPTY, start_lines, start_of
from game.text.message import Refusal


def new_game(visit: Visit, choices: dict[str, str], previous: Document | None) -> Document:
    """It goes on with the series of the `previous` game, if the same players sit down."""
    seats, board = chosen_seats(visit, choices), Board(*read_size(choices["size"]) or (0, 0))
    identity, seed, turn = visit.new_id(), visit.new_seed(), 0
    series, again = Series((0,) * len(seats)), None
    if previous and (order := _same_players(previous, seats)):
        spec, outcome = previous.spec, previous.outcome()
        tally = previous.series.tally(outcome)
        series = Series(tuple([tally[player] for player in order]))
        # Pages that play by link cannot see each other's choices, and must agree.
        if choices["starter"] == "turns" or spec.is_by_link:
            turn = (spec.setup.turn + bool(outcome)) % len(seats)
        is_again = order == sorted(order) and board.size() == spec.setup.board.size()
        again = visit.library.find(previous.rematch_id()) if spec.is_by_link else None
        if spec.is_by_link and outcome and is_again and not (again and again.outcome()):
            identity, seed = previous.rematch_id(), int(previous.rematch_id(), 16)
            series = Series(series.wins, Ending(previous.family, outcome, _unseen(previous)))
    helped = as_if_human_first(int(choices["helped"]), seats)
    boxes = min(int(choices["head"]), board.box_count - 1)
    score = tuple([boxes * (player == helped) for player in range(len(seats))])
    setup = Setup(board, start_lines(choices["start"], board, Dice(seed).choice), score, turn)
    game = Document(identity, Spec(setup, seats))
    game.series = series
    if again and again.id == identity:  # a rematch by link that has begun already
        if again.spec.fits(game.spec):
            return again
        game.id = visit.new_id()
    return game


def shown_choices(visit: Visit, spec: Spec) -> dict[str, str]:
    """The preferences, with the size and the seats that are on the board."""
    choices = visit.preferences.values()
    choices.update(seat_choices([HUMAN if seat.is_remote else seat.kind for seat in spec.seats]))
    choices["size"] = spec.setup.board.size()
    if spec.is_duel:
        choices["level"] = spec.opponent
    return choices


def choices_like(visit: Visit, game: Document, is_rematch: bool = False) -> dict[str, str]:
    """Someone else's game hands on no names, and its start only to a rematch.

    A position that no start gives is played again from an empty board.
    """
    spec, setup, choices = game.spec, game.spec.setup, shown_choices(visit, game.spec)
    if is_rematch or not game.is_foreign():
        start, boxes = start_of(setup.board, setup.drawn), max(setup.score)
        is_head_start = start and boxes == sum(setup.score) and str(boxes) in CHOICES["head"]
        choices["start"], choices["head"] = start or EMPTY, str(boxes if is_head_start else 0)
        choices["helped"] = str(as_if_human_first(setup.score.index(boxes), spec.seats))
    if game.is_foreign() or spec.is_remote:
        choices["names"] = names_here(visit)
    else:
        choices["names"], choices["name"] = written_names(spec.names), ""
    return choices


def chosen_seats(visit: Visit, choices: dict[str, str]) -> tuple[Seat, ...]:
    """`seats` is set only where the opponent and who goes first cannot say it all."""
    players = int(choices["players"])
    try:
        names = read_names(choices["names"], visit.platform)
        own = read_names(choices["name"], visit.platform)
    except Refusal:  # storage can hold anything
        names = own = []
    try:
        kinds = [kind for kind in choices["seats"].split(",") if kind]
        if len(kinds) == players:
            return seated(kinds, names)
    except Refusal:
        pass
    opponent = choices["opponent"]
    opponent = STRONGEST_FOR_MANY if is_too_strong(opponent, players) else opponent
    kinds = kinds_against(opponent, int(choices["first"] == "computer"), players)
    if kinds.count(HUMAN) == 1:  # who keeps their name, whether they go first or second
        names = [name for name in names + own if name][:1] * players
    return seated(kinds, names)


def names_here(visit: Visit) -> str:
    """The usual names, less those of friends who play by link."""
    choices = visit.preferences.values()
    if not choices["seats"]:
        return choices["names"]
    return written_names([seat.name for seat in chosen_seats(visit, choices) if seat.is_human])


def opponent_choices(visit: Visit, opponent: str) -> dict[str, str]:
    """For the main controls. A head start is not handed on to another kind of player."""
    usual, choices = visit.preferences, {"opponent": opponent, "players": "2", "seats": ""}
    if usual["seats"]:
        choices["names"] = names_here(visit)
    if usual["players"] != "2" or (usual["opponent"] == FRIEND) != (opponent == FRIEND):
        choices["head"] = "0"
    return choices


def seat_choices(kinds: list[str]) -> dict[str, str]:
    levels = [kind for kind in kinds if Seat(kind).is_computer]
    opponent = levels[0] if levels else FRIEND
    is_simple = len(kinds) == 2 and kinds == kinds_against(opponent, kinds.index(HUMAN))
    seats = "" if is_simple else ",".join(kinds)
    return {"opponent": opponent, "players": str(len(kinds)), "seats": seats}


def as_if_human_first(player: int, seats: tuple[Seat, ...]) -> int:
    """The choice `helped` counts so, and back, to stay with its player whoever goes first."""
    return player ^ 1 if len(seats) == 2 and seats[0].is_computer else player


def _same_players(game: Document, seats: tuple[Seat, ...]) -> list[int]:
    """Where each of these sat in that game. It is empty unless they are its very players."""
    before, now = [[(seat.kind, seat.name) for seat in each] for each in (game.spec.seats, seats)]
    if game.is_foreign() or sorted(before) != sorted(now):
        return []
    if before == now:
        return list(range(len(now)))
    return [before.index(player) for player in now] if len(set(now)) == len(now) else []


def _unseen(game: Document) -> tuple[int, ...]:
    """The lines since the earliest of the last ones of its players by link."""
    position = game.position
    seen = {player: 0 for player, seat in enumerate(game.spec.seats) if seat.is_by_link}
    for count, line in enumerate(position.moves, 1):
        if (player := position.line_owners[line] or 0) in seen:
            seen[player] = count
    return position.moves[min(seen.values()) :]
