"""Has the oracle prove every puzzle that ships."""

from collections.abc import Callable

from game.content.puzzles import PUZZLES
from game.content.rated import DAILY_PART, PARTS, puzzles_in
from game.rules.position import Position
from game.rules.record import read_record
from tools.site.errors import ToolError

from .oracle import all_lines_oracle


def all_records() -> list[str]:
    rated = [puzzle.record for part in [*PARTS, DAILY_PART] for puzzle in puzzles_in(part)]
    return [puzzle.record for puzzle in PUZZLES] + rated


def is_puzzle(position: Position, margins: Callable[[Position], dict[int, int]]) -> bool:
    """Some line wins, and some line does not."""
    found = margins(position).values()
    return min(found) <= 0 < max(found)


def prove_puzzles() -> None:
    records = all_records()
    with all_lines_oracle() as margins:
        wrong = [record for record in records if not is_puzzle(read_record(record), margins)]
    if wrong:
        raise ToolError("The oracle denies these:\n" + "\n".join(wrong))
    print(f"The oracle proves all {len(records):,} puzzles.")
