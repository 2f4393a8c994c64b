"""Finds the game's links in a message, as mail and chat deliver them. It reads no record.

A link has the form SITE?QUERY#RECORD&FIELDS, and all that follows the "#" is its fragment. Finding
one takes four steps, each with a module of its own:

1. `runs` splits the message at its spaces.
2. `wrappers` undoes what mail filters and redirects have done to each run.
3. `rows` joins a link that is broken over several rows.
4. `endings` trims what is glued to its end.
"""

from game.paste.characters import DIGITS, ELLIPSIS
from game.paste.endings import is_all_link, record_part, trimmed
from game.paste.escapes import unescaped
from game.paste.rows import split_fragment
from game.paste.runs import find_record_mark, runs_in, tail_from, unbroken, with_whole_escapes
from game.paste.wrappers import unwrapped

# In a link that the page makes, this part of the query says how long the fragment is, unescaped.
LENGTH = "len"
_MOST_LENGTH_DIGITS = 4


class Link:
    """The parts of a link that matter to the game, still escaped.

    `record` and `fields` are both empty in a link to no game, such as a lesson's. `is_cut` says
    that an app has cut the link short, so that part of it is missing.
    """

    def __init__(self, query: str, record: str, fields: str, is_cut: bool) -> None:
        self.query = query
        self.record = record
        self.fields = fields
        self.is_cut = is_cut

    def address(self) -> str:
        """The link without its site, such as "?seat=1#3,b1&names=Al%2CBo"."""
        address = "?" + self.query if self.query else ""
        fragment = _fragment_of(self.record, self.fields)
        if fragment:
            address += "#" + fragment
        return address


def links_in(text: str) -> list[Link]:
    r"""The links in a message that may be the game's, in order.

    >>> [link.address() for link in links_in("_a.org/?seat=1%233,b1\nd1&names=Al%2CBo_ Go!")]
    ['?seat=1#3,b1d1&names=Al%2CBo']
    """
    runs = [unwrapped(run) for run in runs_in(text)]
    links = []
    for at, run in enumerate(runs):
        if "#" in run or "?" in run:
            link = _link_in(run, before=" ".join(runs[:at]), after=" ".join(runs[at + 1 :]))
            if link:
                links.append(link)
    return links


def value_in(fields: str, name: str) -> str:
    """The unescaped value of the first field of that name, or "" if there is none.

    >>> value_in("names=Al%2CBo&id=0a1b", "names")
    'Al,Bo'
    """
    prefix = name + "="
    for field in fields.split("&"):
        if field.startswith(prefix):
            return unescaped(field[len(prefix) :])
    return ""


def _link_in(run: str, before: str, after: str) -> Link | None:
    """The link in a run, if it has one. `before` and `after` are the rest of the message."""
    text = unbroken(run)
    mark = find_record_mark(text)
    if mark < 0:
        return _link_without_record(run, before)
    front = text[:mark]
    if not _is_front_of_link(front, run, before):
        return None
    tail = with_whole_escapes(tail_from(run, mark + 1)).lstrip("\n")
    return _link_with_record(front, tail, before, after)


def _link_without_record(run: str, before: str) -> Link | None:
    """A link such as "a.org/?lesson=loops", or a game's link that is cut short before its "#"."""
    text = unbroken(run)
    if "/" not in text:
        return None
    whole_query = _query_of(text)
    is_cut = _stated_length(whole_query) > 0 or ELLIPSIS in whole_query
    first_row = run.rpartition("?")[2].partition("\n")[0]
    query = trimmed(first_row.partition("#")[0], before + text)
    if is_cut or "=" in query:
        return Link(query, "", "", is_cut)
    return None


def _is_front_of_link(front: str, run: str, before: str) -> bool:
    """Whether the text before a "#" makes it a link's, and not a number's as in "game #3"."""
    if "/" in front:
        return True
    # A row may begin "#3" below a sentence that ends in "." or "?".
    if "\n#" in run and "=" not in _query_of(front):
        return False
    if "." in front or "?" in front:
        return True
    # With no site before it, as in a bare "#5,f3", it must begin the message.
    return not (before + front).strip()


def _link_with_record(front: str, tail: str, before: str, after: str) -> Link:
    """The link whose "#" stands between `front` and `tail`."""
    query = _query_of(front)
    length = _stated_length(query)
    fragment, rest_of_run = split_fragment(tail, bool(after), length)
    shown = fragment.partition(ELLIPSIS)[0]
    record, _, fields = shown.partition("&")

    trimmed_record = record_part(record)
    if trimmed_record != record:  # the link ends within its record, as in "(LINK)&more"
        record = trimmed_record
        fields = ""
    elif fields:
        fields_length = length - len(unescaped(record) + "&")
        fields = trimmed(fields, _lead_up(before, front), fields_length)
    elif _begins_with_move(rest_of_run + " " + after):
        record += rest_of_run + " " + after.partition("://")[0]

    if length:
        is_cut = len(unescaped(_fragment_of(record, fields))) < length
    else:  # dots after the link has ended, as in "(LINK)...", are the sender's own
        is_cut = ELLIPSIS in fragment and is_all_link(shown)
    return Link(query, record, fields, is_cut)


def _lead_up(before: str, front: str) -> str:
    """The text on the link's own row that leads up to it, where emphasis may have been opened."""
    row = before.rpartition("\n")[2] + " " + front
    return row.partition("://")[0]


def _begins_with_move(text: str) -> bool:
    """Whether the text begins with a line's name, perhaps after a move number.

    People type more moves after a link: "a.org/#5,f3 h9 k8", or "a.org/#5,f3 2. h9".
    """
    words = text.lower().replace(",", " ").replace(";", " ").split(None, 2)
    if words and _is_move_number(words[0]):
        words = words[1:]
    if not words:
        return False
    name = words[0]
    return name[:1].isalpha() and name[1:2].isdigit()


def _is_move_number(word: str) -> bool:
    return word[0].isdigit() and word[-1] in ".):"


def _query_of(front: str) -> str:
    return front.rpartition("?")[2] if "?" in front else ""


def _stated_length(query: str) -> int:
    """How long the query says that the fragment is, or 0 if it does not say."""
    digits = value_in(query, LENGTH)[:_MOST_LENGTH_DIGITS]
    is_number = digits and not digits.strip(DIGITS)
    return int(digits) if is_number else 0


def _fragment_of(record: str, fields: str) -> str:
    return record + "&" + fields if fields else record
