import pytest

from game.app.routing.address import Address
from game.text import problems
from tests.tabs import Tab


def read(query):
    return Address(query, Tab().platform)


def test_an_address_is_read_as_people_type_it():
    address = read("?SIZE= 4 X 4&opponent=Master &colors=Yellow Purple&seed=-12&utm=x")
    assert (
        address.settings.items()
        >= {"size": "4", "opponent": "master", "colors": "yellow-purple"}.items()
    )
    assert (address.seed, address.problems) == (-12, [])


@pytest.mark.parametrize(
    "pair",
    [["size", text] for text in ("0", "-1", "999", "abc", "", "4x11", "x" * 9000)]
    + [
        ["seed", "1.5"],
        ["seed", "9" * 5000],
        ["seed", "-"],
        ["first", "me"],
        ["start", "danish"],
        ["players", "5"],
        ["embed", "yes"],
    ],
)
def test_nonsense_in_an_address_is_named_and_left_out(pair):
    address = read("?" + "=".join(pair))
    assert (address.settings, address.seed) == ({}, None)
    assert f"{pair[0]} as “{pair[1][:20]}" in str(address.problems[0])
    assert len(str(address.problems[0])) < 130


@pytest.mark.parametrize(
    "address", ["?" + "size=x&" * 2000, "?names=" + "x" * 20_000, "#3," + "b1" * 9000]
)
def test_a_huge_address_is_refused_in_a_sentence(address):
    tab = Tab(address)
    assert (tab.alerts(), tab.moves) == ([problems.LONG_ADDRESS], ())


def test_only_the_first_few_problems_are_named():
    assert len(read("?" + "size=x&" * 50).problems) == 3
