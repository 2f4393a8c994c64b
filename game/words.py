"""Small pieces of English that many messages share."""

MAX_QUOTED = 20


def boxes(count: int) -> str:
    return "1 box" if count == 1 else f"{count} boxes"


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def either(values: tuple[str, ...]) -> str:
    return ", ".join(values[:-1]) + " or " + values[-1]


def quoted(text: str) -> str:
    """Someone else's text, cut short so that it cannot flood a message."""
    return "“" + (text if len(text) <= MAX_QUOTED else text[:MAX_QUOTED] + "…") + "”"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
