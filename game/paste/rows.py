"""Joins the rows of a link that mail has broken, and leaves out the rows that only follow it.

A link's fragment is what comes after its "#": a record, and then perhaps fields such as
"&names=Ann%2CBo&id=0a1b2c3d4e". A link that states its length is joined up to that length. For any
other, each row is judged by how it looks.
"""

from game.paste.characters import DIGITS, LETTERS
from game.paste.endings import PUNCTUATION, is_all_link, record_part
from game.paste.escapes import has_escape, unescaped

_ID_LENGTH = 10
_RECORD_CHARACTERS = LETTERS + DIGITS + ",=-"
_RECORD_WORDS = ("drawn=", "boxes=", "score=", "turn=", "players=")
_LONGEST_RECORD_WORD = len("players=")
_SIGN_OFFS = "best bye cheers gg haha lol love ok please regards thanks thx xx".split()  # noqa: SIM905


def split_fragment(tail: str, has_words_after: bool, length: int) -> tuple[str, str]:
    r"""Split the end of a run into the link's fragment, with its rows joined, and the rest.

    `tail` is all of the run after the "#". `has_words_after` says whether the message goes on after
    the run. `length` is the fragment's stated length, or 0.

    >>> split_fragment("3,b1\nd1\nthanks", False, 0)
    ('3,b1d1', '\nthanks')
    """
    rows = tail.split("\n")
    taken = 1
    for at in range(1, len(rows)):
        row = rows[at]
        above = "".join(rows[:at])
        if not is_all_link(rows[at - 1]):
            break
        if length and len(unescaped(above)) >= length:
            break
        if _is_surely_link(row):
            taken = at + 1  # so any doubtful rows above it were part of the link too
        elif row and at == taken:
            fills_row = at < len(rows) - 1 or not has_words_after
            if length or _continues(above, row, fills_row):
                taken = at + 1
    fragment = "".join(rows[:taken])
    rest = "".join(["\n" + row for row in rows[taken:]])
    return fragment, rest


def _is_surely_link(row: str) -> bool:
    """Whether the row has what people do not write, as "mes=Ann" and "n%2CBo" have."""
    return "=" in row or has_escape(row)


def _continues(fragment: str, row: str, fills_row: bool) -> bool:
    """Whether a row is more of the fragment, and not a word or a signature below the link.

    `fills_row` is false if other words follow on the same row, as in "Sent from my phone".
    """
    word = record_part(row).rstrip(PUNCTUATION + "_")
    if "&" in fragment:
        last_field = fragment.rpartition("&")[2]
        return _continues_field(last_field, word, fills_row)
    word = word.partition("&")[0].lower()
    if not word or word.strip(_RECORD_CHARACTERS):
        return row[0] in "&,-"  # these join the parts of a link, and begin no word
    return _continues_record(fragment, word, fills_row)


def _continues_field(field: str, word: str, fills_row: bool) -> bool:
    """Whether a word is the rest of the link's last field."""
    name, _, value = field.partition("=")
    last_item = unescaped(value).rpartition(",")[2]
    # These cannot end a link: "nam", "names=", "names=Ann," and "names=Bo+", where + is a space.
    is_unfinished = not last_item or last_item.endswith("+")
    if name == "id":
        fits = len(last_item + word) <= _ID_LENGTH
        return fits and (is_unfinished or fills_row)
    if is_unfinished:
        return True
    return name == "names" and _continues_name(last_item, word, fills_row)


def _continues_name(name: str, word: str, fills_row: bool) -> bool:
    """Whether a word is the rest of a player's name.

    Below "Rob", the row "ert" is. A signature such as "Ann" has a capital, and "thanks" is known.
    """
    is_small = word[:1] in LETTERS + DIGITS + "+"
    if not is_small or word in _SIGN_OFFS:
        return False
    return fills_row or len(name) == 1


def _continues_record(record: str, word: str, fills_row: bool) -> bool:
    """Whether a word in small letters is more of a record, as "d1c4" is and "thanks" is not."""
    if _has_two_letters_together(record, word):
        return False
    if fills_row:
        return True
    # Other words follow, so this may be how a sentence begins: "a good game", "2 hours ago".
    ends_in_letter = word[-1] in LETTERS
    is_stray_number = word.isdigit() and record[-1] in DIGITS + ",;"
    return not (ends_in_letter or is_stray_number)


def _has_two_letters_together(record: str, word: str) -> bool:
    """Whether adding the word puts two letters side by side, as only a field's name does.

    The end of the record is looked at too, since the break may fall within a name: "dra", "wn=".
    """
    text = record.lower()[-_LONGEST_RECORD_WORD:] + word
    for record_word in _RECORD_WORDS:
        text = text.replace(record_word, ",")
    added = text[-len(word) - 1 :]
    return any(one in LETTERS and other in LETTERS for one, other in zip(added, added[1:]))
