"""Takes a link out of the wrappers that mail filters and redirects put around it."""

from game.paste.escapes import unescaped
from game.paste.runs import find_record_mark, tail_from, unbroken, with_whole_escapes

_MOST_WRAPPERS = 4
_ESCAPED_HASH = "%23"
# Each wrapper escapes the percent signs of the one inside it: %23, %2523, %252523 and so on.
_ESCAPED_HASHES = ["%" + "25" * depth + "23" for depth in range(_MOST_WRAPPERS)]
_ESCAPED_QUESTION_MARK = "%3F"
_INNER_LINK = "=http"
_PROOFPOINT_V2_START = "/v2/url?u="
_PROOFPOINT_V3_END = "__;"


def unwrapped(run: str) -> str:
    """The run with its link as the sender wrote it. A run with no wrapper stays as it is.

    >>> unwrapped("https://safe.example/?url=https%3A%2F%2Fa.org%2F%233%2Cb1&data=05")
    'https://a.org/#3,b1'
    >>> unwrapped("https://a.org/%233,b1&names=Ann%2CBo")
    'https://a.org/#3,b1&names=Ann%2CBo'
    """
    run = _without_proofpoint(run)
    if "%" not in run:
        return run
    for _ in range(_MOST_WRAPPERS):
        mark = _find_escaped_mark(unbroken(run))
        if mark < 0:
            break
        run = _without_outer_wrapper(run, mark)
    return run


def _without_proofpoint(run: str) -> str:
    """The run without the wrapper of Proofpoint's mail filter, which has escapes of its own.

    Version 2 writes a dash for "%" and an underscore for "/". Version 3 writes a star for both
    "#" and "%".

    >>> _without_proofpoint("https://filter.example/v2/url?u=https-3A__a.org_-233-2Cb1&d=D")
    'https://a.org/#3,b1'
    >>> _without_proofpoint("https://a.org/*3,b1&names=Ann*2CBo__;IyU!!a$")
    'https://a.org/#3,b1&names=Ann%2CBo'
    """
    text = unbroken(run)
    if _PROOFPOINT_V2_START in run:
        fields = text.partition(_PROOFPOINT_V2_START)[2]
        link = fields.partition("&")[0]
        return unescaped(link.replace("-", "%").replace("_", "/"))
    if _PROOFPOINT_V3_END in text:
        link = text.partition(_PROOFPOINT_V3_END)[0]
        if "#" not in link:
            link = link.replace("*", "#", 1)
        return link.replace("*2C", "%2C")
    return run


def _find_escaped_mark(text: str) -> int:
    """The index of an escape that shows a link to be wrapped, or -1 if it is not wrapped.

    That is the escaped "#" before the record. A link with no record, such as a lesson's, is known
    by its escaped "?".
    """
    if find_record_mark(text) >= 0:
        return -1
    marks = [find_record_mark(text, escaped_hash) for escaped_hash in _ESCAPED_HASHES]
    if max(marks) >= 0:
        return min([mark for mark in marks if mark >= 0])
    inner_link = text.find(_INNER_LINK)
    if inner_link < 0:
        return -1
    return text.find(_ESCAPED_QUESTION_MARK, inner_link)


def _without_outer_wrapper(run: str, mark: int) -> str:
    """The run with one level of escapes undone. `mark` is an index into the unbroken run."""
    text = unbroken(run)
    if _has_only_hash_escaped(text, mark):
        return text[:mark] + "#" + tail_from(run, mark + len(_ESCAPED_HASH))

    # The link is one of the wrapper's fields, as in "?url=LINK&data=05", or is the whole run.
    start = text.rfind(_INNER_LINK, 0, mark) + 1
    end = text.find("&", mark)
    if end >= 0:
        link = text[start:end]
    else:  # the breaks are kept, since the last rows may be words that follow the link
        link = text[start:mark] + with_whole_escapes(tail_from(run, mark))
    before_wrapper = text[:start].partition("http")[0]
    return before_wrapper + unescaped(link)


def _has_only_hash_escaped(text: str, mark: int) -> bool:
    """Whether an app has escaped the "#" alone, as in "https://a.org/%233,b1"."""
    front = text[:mark]
    if _INNER_LINK in front or "%2f" in front.lower():
        return False
    return text[mark:].startswith(_ESCAPED_HASH)
