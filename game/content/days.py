"""Dates as days since 1 January 1970. MicroPython has no calendar of its own that counts so."""

FIRST_YEAR, LAST_YEAR = 1970, 2099  # between them, every fourth year is a leap year
_MONTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


def read_day(text: str) -> int | None:
    """Year, month and day, with anything but digits between.

    >>> read_day("1972-03-01"), read_day("2026/12/ 9"), read_day("2026-02-29")
    (790, 20796, None)
    """
    parts = "".join([char if "0" <= char <= "9" else " " for char in text[:20]]).split()
    if len(parts) != 3 or any(char.isalpha() for char in text):
        return None
    year, month, day = [int(part) for part in parts]
    if not (FIRST_YEAR <= year <= LAST_YEAR and 1 <= month <= 12):
        return None
    lengths = _lengths(year)
    before = 365 * (year - FIRST_YEAR) + (year - FIRST_YEAR + 1) // 4 + sum(lengths[: month - 1])
    return before + day - 1 if 1 <= day <= lengths[month - 1] else None


def written_day(day: int) -> str:
    year, month = FIRST_YEAR, 0
    while day >= sum(_lengths(year)):
        day, year = day - sum(_lengths(year)), year + 1
    while day >= _lengths(year)[month]:
        day, month = day - _lengths(year)[month], month + 1
    return f"{year}-{month + 1:02}-{day + 1:02}"


def month_of(day: int) -> list[int]:
    """All of its days."""
    year, month, date = [int(part) for part in written_day(day).split("-")]
    return [day - date + 1 + at for at in range(_lengths(year)[month - 1])]


def _lengths(year: int) -> list[int]:
    return [days + (days == 28 and year % 4 == 0) for days in _MONTHS]
