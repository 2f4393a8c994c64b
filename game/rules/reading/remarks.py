"""Tells the words that may follow a record from a typo within it.

Words after the last line are left out. A typo must never pass for such words, since the game would
then open with its later lines missing and no warning. What is in doubt is therefore refused.

Each function is given the tokens that are still to be read.
"""

from game.paste.tokens import NAME, NUMBER, WORD, Token
from game.rules.reading.syntax import MOVE_LABELS, row_has_name

_VERBS = ("resign", "resigns", "resigned", "wins", "won", "loses", "lost", "forfeits")
_OTHER_RESULT_WORDS = (
    "resignation draw drawn tie result score final game over end time timeout by on gg ½ player"
)
_RESULT_WORDS = _VERBS + tuple(_OTHER_RESULT_WORDS.split())
_SCORE_MARKS = "-:/"  # as in 1-0, 13:12 and 1/2
_LONGEST_TYPO = 2  # letters: "hg" is a slip for "h9", and anything longer is a word
_END_OF_ASCII = "\x7f"


def is_result(tokens: list[Token]) -> bool:
    """Whether the tokens are only a result, such as "Coral resigns 1-0", and perhaps a signature.

    A signature is whatever begins with a word below an empty row.
    """
    if any(token.kind == NAME and "\n" in token.before for token in tokens):
        return False  # the moves go on in a later row
    for at, token in enumerate(tokens):
        if token.before.count("\n") > 1 and _is_long_word(token):
            return not row_has_name(tokens, at)
        if not _is_part_of_result(tokens, at):
            return False
    return True


def _is_part_of_result(tokens: list[Token], at: int) -> bool:
    token = tokens[at]
    if token.text in _RESULT_WORDS:
        return True
    is_subject = at + 1 < len(tokens) and tokens[at + 1].text in _VERBS
    if token.kind != NUMBER:
        return is_subject and _is_long_word(token)  # "Coral resigns"
    is_margin = at > 0 and tokens[at - 1].text == "by"  # "wins by 3"
    is_score = any(mark in token.before + token.after for mark in _SCORE_MARKS)
    return is_subject or is_margin or is_score


def _is_long_word(token: Token) -> bool:
    return token.kind == WORD and len(token.text) > _LONGEST_TYPO


def is_remark(tokens: list[Token], is_compact: bool) -> bool:
    """Whether the tokens are a remark in the sender's own words, such as "what would you play?".

    `is_compact` says that the names so far have run together, as in "b1d1c4". A program wrote such
    a record, so what follows it after a space is less likely to be part of it.
    """
    first = tokens[0]
    if first.kind == NUMBER or first.text in MOVE_LABELS:
        return False
    is_glued_on = not first.before
    if is_glued_on and first.text < _END_OF_ASCII:  # "f3hh9" has a typo, but "f3😀" has none
        return False
    if first.kind == NAME:
        return is_compact and _is_remark_from_name(tokens)
    return _is_remark_from_word(tokens, is_compact)


def _is_remark_from_name(tokens: list[Token]) -> bool:
    """Whether a name begins a remark, as in "e4 next?", and is no move, as in "e4 resigns"."""
    if tokens[0].before != " " or len(tokens) < 2 or tokens[1].kind != WORD:
        return False
    is_size = tokens[1].text == "x"  # "a 3x3 game" seems to begin with the name a3
    return is_size or not is_result(tokens[1:])


def _is_remark_from_word(tokens: list[Token], is_compact: bool) -> bool:
    """Whether a word begins a remark, and is neither a typo nor a note between two moves."""
    word = tokens[0].text
    rest = tokens[1:]
    # A word with a number glued on is a name gone wrong, perhaps typed in Cyrillic letters.
    if rest and rest[0].kind == NUMBER and not rest[0].before:
        return False

    has_more_words = any(token.kind == WORD for token in rest)
    names = [token for token in rest if token.kind == NAME]
    if names:
        # "what about e4?" mentions a line, but in "then came k8b1" the moves go on.
        moves_go_on = any(not name.before or "\n" in name.before for name in names)
        return is_compact and has_more_words and not moves_go_on

    longest_typo = 1 if is_compact else _LONGEST_TYPO
    if len(word) > longest_typo or word > _END_OF_ASCII:
        return True
    # A short word may begin a sentence, as in "I give up", but in "hg resign" it is a typo.
    return has_more_words and not is_result(rest)
