"""Games read from links, as mail and chat deliver them."""

import random
from urllib.parse import parse_qs, quote, urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.board import Board
from game.rules.notation import write_record
from game.rules.position import play_from
from game.rules.record import NoSizeError, RecordError, games_in, read_record
from game.rules.setup import Setup
from game.text import records as say

SITE = "https://example.org/dots/"
LINK = SITE + "?opponent=friend&seat=1#3,b1d1c4&names=Ann%2CBo"
WRAPPERS = [
    lambda link: link,
    lambda link: link.replace("#", "%23"),
    lambda link: link.replace("&", "&amp;"),
    lambda link: f"https://safe.example.com/?url={quote(link, safe='')}&data=05%7C01&reserved=0",
    lambda link: f"https://www.example.com/url?q={quote(link, safe=':/?,')}&sa=D",
    lambda link: f"https://l.example.com/l.php?u={quote(link, safe='')}",
    lambda link: WRAPPERS[3](WRAPPERS[4](link)),
]
DRESSES = [
    *["{}" + mark for mark in "!?.,;:)😀。、！」）؟،।»”❤️"],
    *["_{}_", "*{}*", "**{}**.", "~{}~", "<{}>", "({})", "`{}`", "[game]({})", "||{}||", "「{}」"],
    *[
        "見て{}です",
        "{} a 3x3 game",
        "{} what about e4?",
        "_your move {}_",
        "{}\n\nAnn",
        "{}\nthanks",
    ],
    *[
        "{}\nSent from my phone",
        "Your move, Bo. Ann has 0.\n{}",
        '<a href="{}">b1</a>',
        "> {}\n> Ann",
    ],
]


def found(text):
    ((position, link),) = games_in(text)
    fields = parse_qs(link.query + "&" + link.fields)
    return write_record(position), fields.get("names"), fields.get("seat")


def any_link(seed, is_ours):
    """With what it holds. One of ours has its length and an id, and a released one has neither."""
    rng = random.Random(seed)
    board = Board(rng.randint(2, 10), rng.randint(2, 10))
    lines = rng.sample(range(board.line_count), 11)
    setup = Setup(board, tuple(lines[: rng.choice([0, 4])]), (0, seed % 3), seed % 2)
    record = write_record(play_from(setup, lines[4:]))
    names = rng.choice(["Ann,Robert", "Zoë,李", "Star*,Bo Lee", "Ann,Bo", ""])
    fields = [("names", names)] * bool(names) + [("id", "0a1b2c3d4e")] * is_ours
    length = len(record + "".join(f"&{name}={value}" for name, value in fields))
    query = f"len={length}&" * is_ours + "opponent=friend&seat=1"
    link = f"{SITE}?{query}#{record}" + "&" * bool(fields) + urlencode(fields, safe="*")
    return link, (record, [names] if names else None, ["1"])


@pytest.mark.parametrize("is_ours", [False, True])
@pytest.mark.parametrize("wrap", WRAPPERS)
def test_no_wrapper_and_nothing_glued_on_makes_a_difference(wrap, is_ours):
    for seed in range(8):
        link, held = any_link(seed, is_ours)
        for dress in DRESSES:
            assert found(dress.format(wrap(link))) == held, dress.format(wrap(link))


@pytest.mark.parametrize("is_ours", [False, True])
@pytest.mark.parametrize("wrap", WRAPPERS)
def test_a_link_may_be_broken_anywhere(wrap, is_ours):
    for seed in range(8):
        link, held = any_link(seed, is_ours)
        link, gap = wrap(link), ["\n", "\r\n", "\n> ", " \n  "][seed % 4]
        for at in range(1, len(link)):
            assert found(link[:at] + gap + link[at:]) == held, link[:at] + gap + link[at:]
        for width in range(20, 80, 7):
            rows = [link[at : at + width] for at in range(0, len(link), width)]
            assert found("Your move:\n" + gap.join(rows) + "\n\nAnn") == held, rows


@pytest.mark.parametrize(
    "text", [LINK + " see https://example.com/page#2020", LINK.replace("c4", "") + "," + LINK]
)
def test_a_link_may_stand_beside_another(text):
    assert found(text) == ("3,b1d1c4", ["Ann,Bo"], ["1"])


@pytest.mark.parametrize(
    "words",
    [
        "what would you play?",
        "a 3x3 game",
        "what about e4?",
        "ok",
        "😀",
        "どう？",
        "e4 next?",
        "- Ann",
    ],
)
def test_words_after_a_record_are_left_out(words):
    assert write_record(read_record("3,b1d1c4 " + words)) == "3,b1d1c4"


@pytest.mark.parametrize(
    "text", ["5\n1. f3 2. h9 (bad move) 3. k8", "5,f3h9 then came k8b1", "5,f3с4"]
)
def test_words_between_lines_never_hide_the_rest(text):
    with pytest.raises(RecordError, match="is not a line name"):
        read_record(text)


def test_of_two_links_of_one_game_the_later_is_taken_and_two_games_are_both():
    later = LINK.replace("c4", "c4e4").replace("seat=1", "seat=0")
    for text in (f"done: {later}\n\n> {LINK}", f"Ann: {LINK}\nBo: {later}", f"{LINK}\n{later}"):
        assert found(text) == ("3,b1d1c4e4", ["Ann,Bo"], ["0"])
    assert found(f"[{LINK[:55]}…]({LINK})")[0] == "3,b1d1c4"
    for other in (LINK.replace("c4", "e4"), later.replace("Ann", "Cy")):
        assert len(games_in(LINK + " " + other)) == 2
        with pytest.raises(RecordError, match="more than one game"):
            read_record(LINK + " " + other)


@pytest.mark.parametrize("mark", ["…", "..", "...", "… more"])
def test_a_link_that_an_app_cut_short_is_refused(mark):
    texts = [LINK[:end] for end in range(len(SITE) + 2, len(LINK) + 1)]
    for text in [*texts, "3,b1d1c4", "3,b1d1c"]:
        with pytest.raises(RecordError) as error:
            read_record(text + mark)
        assert error.value.messages[0].phrase is say.CUT_SHORT, text


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("1. f7 2. f5 3. g8 4. k10", (5, 5)),
        ("b1d1", (2, 2)),
        ("Final\nb1 f3 g2", (2, 3)),
        ("1 b9\n2 a2", (4, 2)),
    ],
)
def test_lines_with_no_size_tell_the_smallest_that_fits(text, size):
    with pytest.raises(NoSizeError) as error:
        read_record(text)
    assert (error.value.rows, error.value.cols) == size
    assert games_in(text, "7")[0][0].board.rows == 7


def test_a_nul_is_named():
    with pytest.raises(RecordError) as error:
        read_record("3,b1\0d1")
    assert error.value.messages[0].phrase is say.NOT_TEXT


PIECES = [SITE, LINK, "#3,", "%23", "%25", "%", "=http", "len=9", "id=", "names=", "b1", "3", "²"]


@settings(max_examples=1500)
@given(st.lists(st.one_of(st.sampled_from([*PIECES, *"?&#\n …*_,"]), st.text(max_size=3))))
def test_any_text_opens_or_is_refused_with_a_cause(pieces):
    try:
        games = games_in("".join(pieces))
    except RecordError as error:
        assert 10 < len(str(error)) < 200
    else:
        assert all(read_record(write_record(end)).moves == end.moves for end, _ in games)
