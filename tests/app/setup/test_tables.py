"""Any board and any table: names, starts, series, more players, and play by link."""

import json

import pytest

from game.app.events import GameEnded, GameStarted
from game.app.friends.pasting import Paste
from game.app.hosting.messages import messages_for
from game.app.intents import Hint, PlayAgain, ReviewGame, SendMove
from game.app.play.intents import BringBack, NewGame, QuickGame, TakeBack
from game.app.setup.sheet import EditForm, Form, StartGame
from game.rules.notation import write_record
from game.text import play as say
from game.text import setups
from game.text.message import sentences
from tests.app.helpers import set_up
from tests.tabs import Tab

TABLES = [
    (["human", "human"], ["Ann", "Al"], {"size": (10, 2), "start": "swedish"}),
    (["expert", "human"], ["", "李"], {"head_start": 3, "helped": 1, "start": "icelandic"}),
    (["human", "easy", "human"], ["Ann", "", "Cy"], {"size": (4, 4), "start": "quick"}),
    (["classic", "casual", "careful", "human"], ["", "", "", "D"], {}),
    (["human", "link", "classic"], ["Ann", "Bob", ""], {}),
]


def table_of(tab):
    setup = tab.game.spec.setup
    seats = zip(tab.game.spec.seats, setup.score, strict=True)
    players = sorted((seat.kind, seat.name, boxes) for seat, boxes in seats)
    return players, setup.board.size(), len(setup.drawn)


@pytest.mark.parametrize(("kinds", "names", "options"), TABLES)
def test_a_set_up_is_saved_kept_shared_brought_back_and_played_again(kinds, names, options):
    tab = set_up(kinds, names, **options).settle(20)
    table = table_of(tab)
    assert [(seat.kind, seat.name) for seat in tab.game.spec.seats] == list(
        zip(kinds, names, strict=True)
    )
    assert table_of(Tab(storage=tab.storage)) == table
    tab.choose("keep", "on").draw(tab.scene.position.open_lines()[0]).settle(20)
    game = tab.game
    link = (
        tab.session.router.screen.route().address(tab.platform) if "link" in kinds else tab.link()
    )
    assert not any(name and name in link.partition("#")[0] for name in names)
    copies = [Tab(storage=tab.storage), Tab(link), Tab().send(Paste(f"See <http://a.b/{link}>."))]
    for copy in [
        *copies,
        tab.choose("opponent", "friend").choose("size", "3").send(BringBack()),
    ]:
        assert (copy.moves, copy.game.spec.kinds, table_of(copy)) == (
            game.position.moves,
            kinds,
            table,
        )
        again, is_foreign = (
            table_of(copy.send(NewGame(), BringBack(), PlayAgain())),
            copy in copies[1:] and "link" not in kinds,
        )
        assert again == (
            sorted((kind, "" if is_foreign else name, boxes) for kind, name, boxes in table[0]),
            *table[1:],
        )


@pytest.mark.parametrize(("kinds", "names", "options"), TABLES[:4])
def test_only_a_plain_game_for_two_counts(kinds, names, options):
    tab = set_up(kinds, names, **options).play_out()
    assert (tab.scene.status, tab.results()) == ("over", {})


def test_a_rectangle_counts_whoever_starts():
    tab = set_up(["human", "easy"], takes_turns=True).play_out().send(NewGame()).play_out()
    ((level, counts),) = tab.open("progress").scene.page.results
    assert (level, sum(counts), tab.game.spec.setup.turn) == ("easy", 2, 1)


@pytest.mark.parametrize(
    ("kinds", "names", "options", "cause"),
    [
        (["human", "human"], ["x" * 17, ""], {}, setups.LONG_NAME),
        (["human", "human"], ["Lee, Jo", ""], {}, setups.COMMA_IN_NAME),
        (["easy", "easy"], ["", ""], {}, setups.NO_HUMAN),
        (["human", "human", "link"], ["", "", ""], {}, setups.LINK_NEEDS_ONE),
        (["human", "human", "crafty"], ["", "", ""], {}, setups.LEVEL_FOR_TWO),
        (["human", "human"], ["", ""], {"head_start": 6}, setups.BIG_HEAD_START),
    ],
)
def test_a_bad_set_up_is_refused_and_leaves_all_alone(kinds, names, options, cause):
    tab = set_up(kinds, names, Tab().draw(3), **options)
    assert (tab.alerts(), tab.moves) == ([cause], (3,))
    assert "dots-and-boxes:settings" not in tab.storage.items
    assert tab.scene.sheet.view == "setup"


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("?names=a,b,c,d,e", setups.MANY_NAMES),
        ("?names=" + "x" * 5000, setups.LONG_NAME),
        ("?players=3&opponent=master", setups.LEVEL_FOR_TWO),
        ("?seat=2#3,b1", setups.BAD_SEATS),
        ("?seats=human-easy#3,players=3,", setups.BAD_SEATS),
        ("?opponent=expert#3,players=3,", setups.LEVEL_FOR_TWO),
    ],
)
def test_a_bad_table_in_an_address_is_named(address, cause):
    tab = Tab(address)
    assert (tab.alerts()[-1], tab.moves) == (cause, ())


def test_names_are_tidied_and_equal_initials_told_apart():
    cast = Tab("?players=4&names= Ann\t Lee\u202e ,al,,مريم").scene.cast
    assert [str(name) for name in cast.names] == ["Ann Lee", "al", "Yellow", "\u2068مريم\u2069"]
    assert cast.initials == ["A1", "a2", "Y", "م"]
    assert Tab("?names=Cy").scene.cast.initials == ["C1", "C2"]


def test_a_name_follows_its_human_and_a_friends_name_waits_for_them():
    tab = Tab("?names=Ann,Bob&first=computer").choose("opponent", "easy")
    assert [str(name) for name in tab.scene.names] == ["Easy", "Ann"]
    assert [str(name) for name in tab.choose("opponent", "friend").scene.names] == ["Ann", "Bob"]


def test_rematches_keep_a_tally_and_take_turns_to_start():
    tab, wins = set_up(["human"] * 3, ["A", "B", "C"], takes_turns=True, size=(4, 4)), [0, 0, 0]
    for number in range(5):
        assert (tab.scene.position.turn, list(tab.session.current.series_score())) == (
            number % 3,
            wins,
        )
        winner = tab.send(NewGame()).play_out().scene.position.winner()
        wins = [count + (player == winner) for player, count in enumerate(wins)]
        tab.reload() if number == 2 else tab.send(NewGame())
    assert sentences(tab.scene.notes) == "Games won: A {}, B {}, C {}.".format(*wins)
    assert (sum(wins) > 2, tab.choose("opponent", "friend").session.current.series_score()) == (
        True,
        (0, 0),
    )


def test_both_pages_of_a_game_by_link_agree_on_who_starts_the_rematch():
    for starter in ("same", "turns"):
        tab = set_up(["human", "link"], takes_turns=starter == "turns")
        while tab.play_out().scene.status != "over":
            tab = Tab(tab.link(SendMove()), Tab().choose("starter", starter).storage)
        other = Tab(tab.link(SendMove()))
        assert [each.send(NewGame()).scene.position.turn for each in (tab, other)] == [1, 1]


def test_a_head_start_is_kept_up_the_ladder_but_not_handed_to_the_computer():
    friends = set_up(["human", "human"], head_start=2, helped=1)
    assert friends.choose("opponent", "computer").game.spec.setup.score == (0, 0)
    duel = set_up(["human", "easy"], head_start=2)
    assert duel.choose("opponent", "casual").game.spec.setup.score == (2, 0)


def test_a_shared_first_place_is_announced_and_the_coach_is_for_two():
    tab = Tab("#2,drawn=b1d1b3d3b5d5a2c2e2a4c4,score=0-1-0,players=3,").choose("practice", "on")
    assert (tab.send(Hint()).scene.hint, Hint() in tab.scene.actions) == ([], False)
    assert str(tab.draw(11).scene.headline) == "First place is shared, 1–1–0"
    assert tab.send(ReviewGame()).alerts() == [say.REVIEW_FOR_TWO]


def test_a_game_from_a_start_is_reviewed():
    tab = (
        Tab("?size=3x4&start=swedish&opponent=expert&seed=2").play_out().send(ReviewGame()).settle()
    )
    review = tab.scene.panel.review
    assert (review.length, review.unjudged(), review.standing(1).is_proven) == (17, 0, True)


def test_a_frame_has_more_than_two_players_only_if_its_address_says_so():
    storage = set_up(["human"] * 3, [""] * 3).choose("keep", "on").draw(0).storage
    tab = Tab("?embed=1", storage, is_framed=True)
    assert (len(tab.game.spec.seats), BringBack() in tab.scene.actions) == (2, False)
    assert tab.send(Paste("3,players=3,")).alerts() == [setups.TWO_IN_FRAME]
    assert Tab("?players=3", storage, is_framed=True).moves == (0,)


def test_a_host_chooses_a_rectangle_and_a_start_and_is_told_the_seats():
    tab = Tab("?players=3", is_framed=True)
    command = {"type": "new-game", "size": "2 X 4", "start": "swedish", "opponent": "easy"}
    tab.send(command).play_out()
    start, end = [
        json.loads(messages_for(tab.told(kind)[-1])[0]) for kind in (GameStarted, GameEnded)
    ]
    assert (start["size"], start["rows"], start["cols"]) == (2, 2, 4)
    assert start["seats"] == end["seats"] == ["human", "easy", "easy"]
    assert end["record"].startswith("2x4,drawn=b1d1f1h1b5d5f5h5a2i2a4i4,players=3,")
    assert "at most classic" in tab.send(dict(command, opponent="master")).heard[-1]["message"]


def test_a_turn_by_link():
    tab = Tab("?seat=1#3,b1&names=Ann,Bob", Tab().choose("opponent", "master").storage)
    assert (
        sentences(tab.scene.notes) == "Ann has invited you to play. You are Bob. Ann drew b1."
        " Draw a line, then send the link back."
    )
    assert (TakeBack() in tab.scene.actions, tab.send(TakeBack()).moves) == (False, (0,))
    assert (tab.draw(5, 6).moves, tab.scene.status) == ((0, 5), "paused")
    tab.reload().send(TakeBack()).draw(7)
    fields = f"names=Ann%2CBob&who=-{tab.game.spec.tokens[1]}&id={tab.game.id}"
    assert tab.link(SendMove()) == "?len=46&opponent=friend&seat=0#3,b1d5&" + fields
    assert (tab.reload().send(TakeBack()).moves, tab.scene.headline.phrase) == ((0, 7), say.WAITING)
    tab.reload("?opponent=friend&seat=1#3,b1d5f1&names=Ann,Bob")
    assert (tab.scene.status, BringBack() in tab.scene.actions) == ("playing", False)


@pytest.mark.parametrize("kinds", [["human", "link"], ["link", "classic", "human", "link"]])
def test_a_whole_game_by_link_reaches_everyone_with_its_ending(kinds):
    tab = set_up(kinds, [""] * len(kinds))
    while tab.play_out().scene.status != "over":
        tab = Tab(tab.link(SendMove()))
        assert tab.game.spec.you == tab.scene.position.turn
    assert SendMove() in tab.reload().scene.actions
    other = Tab(tab.link(SendMove()))
    assert (other.moves, other.game.spec.you != tab.game.spec.you) == (tab.moves, True)


def test_setting_up_again_with_the_same_players_goes_on_with_their_series():
    tab = set_up(["human", "human"], ["Ann", "Bo"], size=(3, 3)).play_out()
    wins = [int(player == tab.scene.position.winner()) for player in (0, 1)]
    assert (
        list(set_up(["human", "human"], ["Ann", "Bo"], tab).session.current.series_score()) == wins
    )
    assert (
        list(set_up(["human", "human"], ["Bo", "Ann"], tab).session.current.series_score())
        == wins[::-1]
    )
    assert set_up(["human", "human"], ["Bo", "Cy"], tab).session.current.series_score() == (0, 0)


def test_a_friend_by_link_leaves_no_name_behind():
    tab = set_up(["link", "human"], ["Ann", "Bo"]).choose("opponent", "easy")
    assert tab.game.spec.names == ["Bo", ""]


def test_the_set_up_sheet_offers_only_what_can_be():
    form = Form((2, 3), 3, ["human", "master", "easy", "link"], ["A", "B", "C", "D"], helped=3)
    tab = Tab().open("setup").send(EditForm(form))
    form = tab.scene.sheet.form
    spec = tab.send(StartGame(form)).game.spec
    assert (spec.kinds, spec.names, form.helped) == (["human", "classic", "easy"], ["A", "", ""], 0)


def test_initials_are_told_apart_in_any_script():
    assert Tab("?names=Özge,ömer").scene.cast.initials == ["Ö1", "ö2"]


def test_the_next_level_goes_on_from_the_game_on_show_and_not_from_an_old_set_up():
    tab = set_up(["human", "easy"], size=(5, 5), head_start=9, start="swedish").send(QuickGame())
    game = tab.choose("opponent", "casual").game
    assert (write_record(game.position), game.is_rated()) == ("4,", True)


def test_a_head_start_does_not_follow_the_player_to_another_size():
    tab = set_up(["human", "easy"], size=(5, 5), head_start=9).choose("size", "3")
    assert [write_record(each.game.position) for each in (tab, tab.reload())] == ["3,", "3,"]
