"""Finding links alone. tests/rules/test_links.py goes on to read their games."""

from urllib.parse import quote

import pytest

from game.paste.escapes import unescaped
from game.paste.links import links_in, value_in

SITE = "https://example.org/dots/"
ADDRESS = "?opponent=friend&seat=1#3,b1d1c4&names=Ann%2CBo"
LINK = SITE + ADDRESS


def addresses_in(text):
    return [unescaped(link.address()) for link in links_in(text)]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (SITE + "#3,b1&names=Bo%2CStar*", "Bo,Star*"),
        (SITE + "#3,b1&names=Zoë,Léa!", "Zoë,Léa"),
        (SITE + "#3,b1&names=李,王。", "李,王"),
        (SITE + "#3,b1&names=Ann,مريم؟", "Ann,مريم"),
    ],
)
def test_a_name_keeps_what_is_its_own(text, names):
    (link,) = links_in(text)
    assert value_in(link.fields, "names") == names


@pytest.mark.parametrize("glue", [":D", "/", "[/url]", "#top", "%E3%80%82", "\nlove\nAnn", "\nR&D"])
def test_what_is_glued_on_is_left_out(glue):
    assert addresses_in(LINK + glue) == [unescaped(ADDRESS)]


@pytest.mark.parametrize(
    "text",
    [
        f"https://filter.example/v3/__{LINK.replace('#', '*').replace('%', '*')}__;IyU!!a$",
        "https://filter.example/v2/url?u="
        + quote(LINK).replace("%", "-").replace("/", "_")
        + "&d=D",
    ],
)
def test_proofpoint_is_unwrapped(text):
    assert addresses_in(text) == [unescaped(ADDRESS)]


def test_a_link_needs_no_record():
    assert addresses_in(f"Try {SITE}?lesson=loops!") == ["?lesson=loops"]


@pytest.mark.parametrize("text", ["game #3", "Who won?\n#3 did", SITE + "#top", "Ready?"])
def test_a_number_sign_or_a_question_is_no_link(text):
    assert links_in(text) == []


@pytest.mark.parametrize(
    ("text", "is_cut"),
    [
        (SITE + "?len=6#3,b1d1", False),
        (SITE + "?len=6#3,b1", True),
        (SITE + "?len=6", True),
        (SITE + "#3,b1…", True),
        (f"({SITE}#3,b1)…", False),
    ],
)
def test_a_link_is_cut_if_it_is_short_of_its_length_or_ends_in_dots(text, is_cut):
    (link,) = links_in(text)
    assert link.is_cut == is_cut


def test_a_bad_escape_beyond_the_stated_length_is_no_crash():
    (link,) = links_in(SITE + "?len=18#3,b1&names=A%2CB!x%FF")
    assert link.record == "3,b1"
