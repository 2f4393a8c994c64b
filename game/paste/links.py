"""Finds a game's links in a message, as mail and chat deliver them. It reads no record."""

from game.paste.escapes import unescaped
from game.paste.tokens import ELLIPSIS

LENGTH = "len"  # in a link that the page makes: how many characters follow its #, unescaped
_MOST_WRAPPERS = 4
_DIGITS = "0123456789"
_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_CLOSERS = "\"'`<>)[]}|\\#"  # no link of ours has these unescaped
_EMPHASIS = "*_~"
_PUNCTUATION = ".,;:!?(-+"
_ESCAPED_STOPS = (
    "%E3%80%82",
    "%E3%80%81",
    "%EF%BC%81",
    "%22",
    "%3E",
)  # as a browser passes them on
_SETUP_WORDS = ("drawn=", "boxes=", "score=", "turn=", "players=")
_SIGN_OFFS = "best bye cheers gg haha lol love ok please regards thanks thx xx".split()  # noqa: SIM905
_ALIKE = (("\r\n", "\n"), ("\r", "\n"), ("\t", " "), ("\u00a0", " "), ("\u3000", " "))
_ALIKE_IN_LINKS = (("＃", "#"), ("…", ELLIPSIS), ("](", "] ("), ('">', '" >'))
_AMPERSAND = "&amp;"
_UNSEEN = "\u00ad\u200b\u200e\u200f\u2060\ufeff"
# The letters of names. Not their punctuation, symbols or emoji.
_LATIN = (range(0xC0, 0xD7), range(0xD8, 0xF7), range(0xF8, 0x370), range(0x1E00, 0x1F00))
_OTHER_SCRIPTS = (
    range(0x370, 0x60C),
    range(0x620, 0x66A),
    range(0x66E, 0x6D4),
    range(0x6D5, 0x964),
    range(0x966, 0x1E00),
    range(0x3041, 0xD800),
)


class Link:
    """`fields` follow the `record` in its fragment. Both are empty in a link to no game."""

    def __init__(self, query: str, record: str, fields: str, is_cut: bool) -> None:
        self.query = query
        self.record = record
        self.fields = fields
        self.is_cut = is_cut

    def address(self) -> str:
        fragment = self.record + "&" * bool(self.fields) + self.fields
        return "?" * bool(self.query) + self.query + "#" * bool(fragment) + fragment


def links_in(text: str) -> list[Link]:
    """
    >>> [link.address() for link in links_in("_a.org/?seat=1%233,b1\\nd1&names=Al%2CBo_ Go!")]
    ['?seat=1#3,b1d1&names=Al%2CBo']
    """
    for odd, plain in _ALIKE + _ALIKE_IN_LINKS + tuple([(char, "") for char in _UNSEEN]):
        text = text.replace(odd, plain)
    text = "\n".join([row.lstrip("> ").rstrip() for row in text.strip().split("\n")])
    # A run has no space in it, but may be broken over rows. No link runs on into another.
    for start in ("http://", "https://"):
        text = text.replace(start, " " + start).replace("= " + start, "=" + start)
        text = text.replace("=\n " + start, "=\n" + start)
    text = text.replace("\n\n", "\n \n")
    for at in range(1, len(_AMPERSAND)):
        text = text.replace(_AMPERSAND[:at] + "\n" + _AMPERSAND[at:], "&\n")
    text = text.replace(_AMPERSAND, "&")
    runs = [_unwrapped(_undefended(run)) for run in text.split(" ")]
    found = [_link_at(runs, at) for at, run in enumerate(runs) if "#" in run or "?" in run]
    return [link for link in found if link]


def value_in(query: str, name: str) -> str:
    values = [part[len(name) + 1 :] for part in query.split("&") if part.startswith(name + "=")]
    return unescaped(values[0]) if values else ""


def _undefended(run: str) -> str:
    """Proofpoint's filter writes escapes with a dash in place of %, or else # and % as stars."""
    if "/v2/url?u=" in run:
        inner = run.replace("\n", "").partition("/v2/url?u=")[2].partition("&")[0]
        return unescaped(inner.replace("-", "%").replace("_", "/"))
    inner, has_end, _ = run.replace("\n", "").partition("__;")
    if not has_end:
        return run
    return (inner if "#" in inner else inner.replace("*", "#", 1)).replace("*2C", "%2C")


def _unwrapped(run: str) -> str:
    """A filter or a redirect has the link, escaped, as one of its own fields."""
    for _ in range(_MOST_WRAPPERS if "%" in run else 0):
        flat = run.replace("\n", "")
        marks = [_mark_in(flat, "%" + "25" * depth + "23") for depth in range(_MOST_WRAPPERS)]
        found = [at for at in marks if at >= 0] or [
            flat.find("%3F", flat.find("=http") % len(flat))
        ]
        if _mark_in(flat, "#") >= 0 or (mark := min(found)) < 0:
            break
        start, end = flat.rfind("=http", 0, mark) + 1, flat.find("&", mark)
        if start or "%2f" in flat[:mark].lower() or mark != marks[0]:
            rest = _mended(_after(run, mark)) if end < 0 else flat[mark:end]
            run = flat[:start].partition("http")[0] + unescaped(flat[start:mark] + rest)
        else:
            run = flat[:mark] + "#" + _after(run, mark + 3)
    return run


def _link_at(runs: list[str], at: int) -> Link | None:
    run, before, after = runs[at], " ".join(runs[:at]), " ".join(runs[at + 1 :])
    flat = run.replace("\n", "")
    mark = _mark_in(flat, "#")
    front = flat if mark < 0 else flat[:mark]
    query = front.rpartition("?")[2] if "?" in front else ""
    length = value_in(query, LENGTH)[:4]
    wanted = int(length) if length and not length.strip(_DIGITS) else 0
    if mark < 0:
        is_cut = bool(wanted) or ELLIPSIS in query
        query = _trimmed(run.rpartition("?")[2].split("\n")[0].split("#")[0], before + front, 0)
        return Link(query, "", "", is_cut) if "/" in front and (is_cut or "=" in query) else None
    is_whole_row = "\n#" in run and "/" not in front and "=" not in query
    if is_whole_row or not (any(char in front for char in "/.?") or not (before + front).strip()):
        return None
    fragment, rest = _joined(_mended(_after(run, mark + 1)).lstrip("\n"), bool(after), wanted)
    whole = fragment.split(ELLIPSIS)[0]
    record, _, fields = whole.partition("&")
    end = _end_of(record, "*~?", False)
    if end < len(record):
        record, fields = record[:end], ""
    elif fields:
        lead = (before.rpartition("\n")[2] + " " + front).partition("://")[0]
        fields = _trimmed(fields, lead, wanted - len(unescaped(record)) - 1)
    elif _goes_on(rest + " " + after):
        record += rest + " " + after.partition("://")[0]
    is_elided = whole != fragment and _end_of(whole, "", True) == len(whole)
    size = len(unescaped(record + "&" * bool(fields) + fields))
    return Link(query, record, fields, size < wanted if wanted else is_elided)


def _joined(tail: str, has_words_after: bool, wanted: int) -> tuple[str, str]:
    """The fragment with the rows that go on with it, and what is left of the run."""
    rows = tail.split("\n")
    count = 1
    for at, row in enumerate(rows):
        if at and _end_of(rows[at - 1], "", True) < len(rows[at - 1]):
            break
        is_alone = at < len(rows) - 1 or not has_words_after
        so_far = "".join(rows[:at])
        if wanted and at and len(unescaped(so_far)) >= wanted:
            break
        is_next = at == count and row and (wanted or _continues(so_far, row, is_alone))
        if is_next or (at and (_has_escape(row) or "=" in row)):
            count = at + 1
    return "".join(rows[:count]), "".join(["\n" + row for row in rows[count:]])


def _continues(fragment: str, row: str, is_alone: bool) -> bool:
    """Whether a row's first word is more of the fragment. Words and signatures follow links too."""
    word = row[: _end_of(row, "*~?", False)].rstrip(_PUNCTUATION + "_")
    if "&" in fragment:
        name, has_value, value = fragment.rpartition("&")[2].partition("=")
        last = unescaped(value).rpartition(",")[2]
        if not (has_value and last) or last[-1] == "+" or (name == "id" and is_alone):
            return name != "id" or len(last + word) <= 10
        is_small = word[:1] in _LETTERS + _DIGITS + "+" and word not in _SIGN_OFFS
        return name == "names" and is_small and (is_alone or len(last) == 1)
    word = word.partition("&")[0].lower()
    if not word or word.strip(_LETTERS + _DIGITS + ",=-"):
        return row[0] in "&,-"
    ending = fragment.lower()[-8:] + word
    for each in _SETUP_WORDS:
        ending = ending.replace(each, ",")
    ending = ending[-len(word) - 1 :]
    has_word = any(one in _LETTERS and two in _LETTERS for one, two in zip(ending, ending[1:]))
    is_stray = word[-1] in _LETTERS or (word.isdigit() and fragment[-1] in _DIGITS + ",;")
    return not has_word and (is_alone or not is_stray)


def _goes_on(text: str) -> bool:
    """A link may be typed on, with spaces and move numbers."""
    words = text.lower().replace(",", " ").replace(";", " ").split()[:2] + ["", ""]
    word = words[1] if words[0][:1].isdigit() and words[0][-1] in ".):" else words[0]
    return word[:1].isalpha() and word[1:2].isdigit()


def _trimmed(fields: str, lead: str, least: int) -> str:
    """Less what is glued to its end. A name may end in a star, unless one opened in the `lead`."""
    fields = fields[: _end_of(fields, "", True)]
    plain = unescaped(fields)
    if 0 < least < len(plain) and ("id=" in plain[:least] or not plain[least].isalpha()):
        end = next(
            at for at in range(least, len(fields) + 1) if unescaped(fields[:at]) == plain[:least]
        )
        return fields[:end]
    last = max([fields.rfind(mark) for mark in ("=", "%2C", ",")]) + 1
    for mark in ":;/!?":
        fields = fields[:last] + fields[last:].partition(mark)[0]
    for stop in () if least > 0 else _ESCAPED_STOPS:
        fields = fields[: -len(stop)] if fields.endswith(stop) else fields
    marks = "".join([mark for mark in _EMPHASIS if mark in lead or mark == "~"])
    while fields[-1:] and fields[-1] in _PUNCTUATION + marks and len(unescaped(fields)) > least:
        fields = fields[:-1]
    return fields


def _end_of(text: str, closers: str, has_names: bool) -> int:
    """A browser may show a name's letters unescaped. Another script begins only with a name."""
    for at, char in enumerate(text):
        if char in _CLOSERS or char in closers:
            return at
        if char > "~" and char != "×" and not (has_names and _is_in_name(text, at)):
            return at
    return len(text)


def _is_in_name(text: str, at: int) -> bool:
    code, before = ord(text[at]), text[:at]
    if any(span.start <= code < span.stop for span in _LATIN):
        return True
    begins = before[-1:] in ("=", ",", "+") or before[-3:].lower() in ("%2c", "%20")
    is_letter = any(span.start <= code < span.stop for span in _OTHER_SCRIPTS)
    is_inside = any(mark in text[at:] for mark in ("%2C", "&", ","))
    return is_inside or (is_letter and (begins or before[-1:] > "~"))


def _mark_in(flat: str, mark: str) -> int:
    """Where it first stands before a digit, or -1."""
    at = flat.find(mark)
    while at >= 0 and not flat[at + len(mark) : at + len(mark) + 1].isdigit():
        at = flat.find(mark, at + 1)
    return at


def _after(run: str, count: int) -> str:
    """What follows so many characters, not counting the breaks."""
    for at, char in enumerate(run):
        if not count:
            return run[at:]
        count -= char != "\n"
    return ""


def _mended(text: str) -> str:
    """With no break inside an escape."""
    parts = text.split("%")
    return "%".join(parts[:1] + [part[:2].replace("\n", "") + part[2:] for part in parts[1:]])


def _has_escape(row: str) -> bool:
    return any(len(part) > 1 and part[0] in _DIGITS + "CDEF" for part in row.split("%")[1:])
