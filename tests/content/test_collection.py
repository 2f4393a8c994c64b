"""The rated puzzles. `python3 -m tools prove` has the oracle check every one."""

import datetime
import hashlib
import random
from collections import Counter

from game.content.daily import FIRST_GRADED, daily
from game.content.rated import DAILY_PART, PARTS, bands, puzzles_in
from game.content.themes import THEMES
from game.rules.record import read_record
from tools.lab.proof import all_records, is_puzzle

TRAINER = [puzzle for part in PARTS for puzzle in puzzles_in(part)]
SAMPLE = random.Random(1).sample(TRAINER + puzzles_in(DAILY_PART), 200)


def day_of(*date):
    return (datetime.date(*date) - datetime.date(1970, 1, 1)).days


def test_by_the_oracle_a_sample_can_be_won_and_thrown_away_and_has_its_themes(true_margins):
    for puzzle in SAMPLE:
        position = read_record(puzzle.record)
        assert is_puzzle(position, true_margins), puzzle.record
        wins = {line for line, margin in true_margins(position).items() if margin > 0}
        safe, captures = set(position.safe_lines()), set(position.captures())
        offered = [len(position.play(line).captures()) for line in wins]
        holds = {
            "take": wins == captures,
            "safe": wins == safe,
            "chain": not safe and not captures,
            "cross": captures and not wins & captures,
            "loop": 2 in offered,
            "pair": set(offered) == {2} and not captures,
            "control": wins & safe and len(safe) <= 5,
            "sacrifice": safe and not wins & safe,
            "deep": len(safe) > 5,
        }
        assert all(holds[theme] for theme in puzzle.themes), (puzzle.record, puzzle.themes)
    assert {theme for each in SAMPLE for theme in each.themes} == {each.name for each in THEMES}


def test_there_are_enough_of_every_size_and_no_two_are_alike_when_turned_or_mirrored():
    shapes, records = set(), all_records()
    for position in map(read_record, records):
        board = position.board
        points = [board.points[line] for line in position.open_lines()]
        middled = [(x - board.cols, y - board.rows) for x, y in points]
        images = [
            sorted((a * x, b * y)[::turn] for x, y in middled)
            for a in (1, -1)
            for b in (1, -1)
            for turn in (1, -1)
        ]
        shapes.add((board.box_count, *min(images)))
    assert len(shapes) == len(records)
    sizes = Counter(puzzle.record.partition(",")[0] for puzzle in TRAINER)
    assert len(TRAINER) >= 2000
    assert min(sizes[size] for size in ("3", "4", "5", "3x4", "3x5", "4x5")) >= 100


def test_the_index_tells_what_each_part_holds():
    for band in bands():
        puzzles = puzzles_in(band.part)
        assert (band.least, band.most) == (puzzles[0].rating, puzzles[-1].rating)
        assert band.themes == Counter(theme for each in puzzles for theme in each.themes)


def test_no_day_repeats_for_two_years_and_each_week_grows_harder():
    today = day_of(2026, 12, 14)
    assert len({daily(today + day).key for day in range(731)}) == 731
    ratings = {puzzle.record: puzzle.rating for puzzle in puzzles_in(DAILY_PART)}
    for monday in range(day_of(2027, 1, 4), FIRST_GRADED + 1000, 7):
        week = [ratings[daily(monday + day).record] for day in range(7)]
        assert week == sorted(week)
        assert week[0] < 1500 < 2000 < week[-1]


def test_dates_and_tasks_have_the_same_puzzles_in_every_release():
    """The first is the puzzle that commit 7471a5e gives. The numbers are in teachers' links."""
    assert daily(day_of(2026, 12, 20)).record == "4,h7f5a2f9c4d9b3d5b7a6f3i8b9h3h1e8d1f1e6i6"
    assert hashlib.sha256(" ".join(all_records()).encode()).hexdigest()[:12] == "86adc7247d00"
