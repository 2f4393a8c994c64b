"""No game is lost, and no seat is wrong."""

import json

import pytest

from game.app.analysis.intents import Seek
from game.app.events import GameEnded
from game.app.friends.pasting import Paste
from game.app.hosting.messages import messages_for
from game.app.intents import (
    Analyse,
    ChooseOpponent,
    CloseSheet,
    Hint,
    Leave,
    OpenAddress,
    PlayAgain,
    Redo,
    ReviewGame,
    ToggleChains,
    TryAgain,
    Undo,
)
from game.app.play.intents import AskToResign, BringBack, ChooseSize, ContinueLast, NewGame, Resign
from game.rules.notation import write_record
from game.text import play as say
from game.text import problems
from tests.games import classic_game
from tests.stand_ins import Storage
from tests.tabs import Tab

REPLACEMENTS = [
    NewGame(),
    ChooseSize("3"),
    ChooseOpponent("friend"),
    ChooseOpponent("expert"),
    Paste("3,b1"),
    OpenAddress("#3,b1"),
    {"type": "new-game", "size": "6"},
]


def keeping():
    """Storage that holds a kept 4x4 game between friends."""
    return Tab().choose("keep", "on").choose("size", "4").draw(0, 1).storage


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize("replacement", REPLACEMENTS)
def test_a_replaced_game_comes_back_whole_and_still_counts(replacement, reloads):
    tab = Tab("?opponent=easy&first=computer").settle()
    moves = tab.draw(tab.scene.position.open_lines()[0]).settle().moves
    tab.send(replacement).settle(20)
    if reloads:
        tab.reload()
    assert tab.moves != moves
    tab.send(BringBack())
    assert (tab.moves, tab.game.spec.public_kinds) == (moves, ["easy", "human"])
    assert (tab.scene.settings["size"], tab.scene.settings["opponent"]) == ("5", "easy")
    assert sum(tab.play_out().results().values()) == 1


def test_the_offer_outlasts_more_choices_and_the_computers_line_but_not_a_humans():
    tab = Tab().draw(0).choose("first", "computer").choose("size", "3").choose("opponent", "easy")
    assert len(tab.settle().moves) == 1
    assert BringBack() in tab.scene.actions
    assert BringBack() not in tab.draw(tab.scene.position.open_lines()[0]).scene.actions


def test_nothing_is_offered_for_an_empty_or_finished_game():
    for tab in (Tab(), Tab("?size=3").play_out()):
        assert BringBack() not in tab.send(NewGame()).scene.actions


def test_a_reload_and_a_new_visit_start_empty_with_the_game_one_press_away():
    tab = Tab().draw(3, 4).reload()
    for each, offer in ((tab, BringBack()), (Tab(storage=tab.storage), ContinueLast())):
        assert (each.moves, each.scene.actions[offer], each.send(offer).moves) == ((), True, (3, 4))
    assert ContinueLast() not in Tab(storage=tab.play_out().storage).scene.actions


def test_a_line_drawn_in_a_linked_game_survives_a_reload():
    assert Tab("#3,b1").draw(5).reload().moves == (0, 5)
    assert Tab("#3,b1", keeping()).draw(5).reload().moves == (0, 5)


def test_undone_lines_come_back_too():
    tab = Tab().choose("practice", "on").draw(3, 4).send(Undo()).reload()
    assert tab.send(BringBack(), Redo()).moves == (3, 4)


def test_a_stale_address_does_not_veto_the_tabs_own_kept_game():
    tab = Tab("?opponent=friend#3,f7f5b3", keeping()).choose("opponent", "computer")
    moves = tab.draw(0).settle().moves
    assert (tab.reload().moves, tab.game.spec.opponent) == (moves, "classic")


@pytest.mark.parametrize(
    "meddle",
    [
        lambda storage: Tab("?size=3&opponent=easy&first=computer", storage).settle(),
        lambda storage: Tab("", storage).choose("size", "3").choose("size", "4"),
        lambda storage: Tab("", storage).send({"type": "new-game"}),
        lambda storage: Tab("#3,b1", storage),
    ],
)
def test_only_a_humans_line_displaces_the_kept_game(meddle):
    storage = keeping()
    assert meddle(storage).send(BringBack()).moves == (0, 1)
    storage = keeping()
    meddle(storage)
    assert Tab("", storage).moves == (0, 1)


def test_keeping_that_cannot_work_says_so():
    assert Tab(storage=Storage(full=True)).choose("keep", "on").alerts() == [problems.FULL]


def test_a_game_is_kept_only_on_request_and_only_while_unfinished():
    tab = Tab("?size=3").draw(4)
    assert Tab(storage=tab.storage).moves == ()
    tab.choose("keep", "on").draw(5)
    assert Tab(storage=tab.storage).moves == (4, 5)
    assert Tab(storage=tab.play_out().storage).moves == ()


def test_new_game_is_of_the_size_that_is_pressed():
    storage = Tab("?size=3").choose("keep", "on").draw(0).storage
    tab = Tab(storage=storage).send(NewGame())
    assert (tab.scene.settings["size"], tab.scene.position.board.rows) == ("3", 3)
    assert Tab("?size=4#7,b1").send(NewGame()).scene.position.board.rows == 7


def test_a_kept_game_finished_in_two_tabs_counts_once():
    storage = Tab("?size=3&opponent=easy").choose("keep", "on").draw(0).storage
    first, second = Tab(storage=storage), Tab(storage=storage).frozen()
    first.play_out().reload().clock.advance(1000)
    assert sum(second.play_out().results().values()) == 1
    assert (second.moves, len(second.stored())) == (first.stored()[0].record.moves, 1)


@pytest.mark.parametrize("way", [Paste, OpenAddress])
def test_a_friends_link_seats_no_computer(way):
    text = "?opponent=friend#3,f7f5b3"
    tab = Tab("?opponent=classic").send(way("https://a.example/" + text if way is Paste else text))
    assert (tab.game.spec.public_kinds, len(tab.moves)) == (["human", "human"], 3)


@pytest.mark.parametrize("first", ["human", "computer"])
@pytest.mark.parametrize("is_over", [False, True])
def test_a_links_seats_travel_with_it_whoever_is_to_move(first, is_over):
    tab = Tab(f"?size=3&opponent=easy&first={first}").settle()
    tab.play_out() if is_over else tab.draw(tab.scene.position.open_lines()[0])
    other = Tab(tab.link(), Tab().choose("opponent", "master").storage)
    assert (other.game.spec.public_kinds, other.spoken()) == (
        tab.game.spec.public_kinds,
        tab.spoken(),
    )


def test_a_bare_record_gives_the_human_the_side_to_move_and_calls_no_winner_you():
    assert Tab("?opponent=classic#7,b1").game.spec.public_kinds == ["classic", "human"]
    tab = Tab("?opponent=classic").send(Paste(write_record(classic_game(3, 1))))
    assert tab.scene.headline.phrase is say.WINS


def test_a_review_keeps_the_names_and_shares_the_whole_game():
    tab = Tab("?size=3&opponent=expert").play_out()
    link = tab.link()
    tab.send(ReviewGame()).settle().send(Seek(20))
    assert ([str(name) for name in tab.scene.names], tab.link()) == (
        ["Blue", "Expert"],
        link.replace("#", "&view=review&at=20#"),
    )
    words = " ".join(map(str, tab.choose("colors", "yellow-purple").scene.panel.text))
    assert "Yellow" in words or "Expert" in words
    assert "Blue" not in words and "Coral" not in words


def test_undo_in_a_retry_stops_at_its_start():
    tab = Tab("?size=3").play_out().send(ReviewGame(), Seek(6), TryAgain())
    tab.draw(23).settle(20).send(Undo(), Undo(), Undo())
    assert (len(tab.moves), tab.scene.actions[Undo()]) == (5, False)
    assert tab.send(Leave(), Leave()).scene.status == "over"


def test_vs_computer_goes_back_to_the_last_level():
    tab = Tab()
    for choice, opponent in (
        ("computer", "classic"),
        ("easy", "easy"),
        ("friend", "friend"),
        ("computer", "easy"),
    ):
        assert tab.choose("opponent", choice).game.spec.opponent == opponent


def test_of_two_languages_on_their_way_only_the_last_chosen_counts():
    tab = Tab("?Lang=en&size=3#3,b1", is_slow=True).choose("lang", "de").choose("lang", "pt")
    for done, _ in reversed(tab.platform.loading):
        done()
    assert (tab.platform.spoken, tab.address) == (["pt"], "?size=3&lang=pt&opponent=friend#3,b1")
    assert tab.moves == (0,)


def test_a_record_opens_after_its_last_line_however_far_it_was_played_on():
    storage = Tab("#3,b1").draw(5).storage
    for _ in "twice":
        tab = Tab("#3,b1", storage)
    assert (tab.moves, [game.record.moves for game in tab.stored()]) == ((0,), [(0,), (0, 5)])


@pytest.mark.parametrize("reloads", [False, True])
def test_bringing_a_game_back_takes_back_the_stray_choice(reloads):
    tab = Tab().choose("size", "4").draw(0).choose("size", "3").choose("opponent", "easy")
    (tab.reload() if reloads else tab).send(BringBack())
    spec = Tab(storage=tab.storage).game.spec
    assert (spec.setup.board.rows, spec.opponent) == (4, "friend")


def test_a_link_hands_on_neither_its_names_nor_its_start_nor_its_address():
    for link in (
        "?opponent=friend&seat=1#3,drawn=b1d1f1b7d7f7a2g2a4g4a6g6,c4&names=Ann,Bo",
        "?opponent=easy&start=swedish&names=Ann#3,drawn=b1d1f1b7d7f7a2g2a4g4a6g6,c4",
    ):
        tab = Tab(link)
        assert tab.storage.read("dots-and-boxes:settings") == ""
        game = tab.choose("opponent", "classic").game
        assert (game.spec.names, game.spec.setup.drawn, game.is_rated()) == (["", ""], (), True)
        tab.choose("opponent", "master").choose("size", "4").reload()
        assert (tab.address, tab.game.spec.opponent, tab.game.position.board.rows) == (
            "",
            "master",
            4,
        )


def test_a_choice_replaces_the_addresss_own_and_no_other():
    tab = Tab("?size=3&opponent=easy&theme=dark&embed=1").choose("size", "4").reload()
    assert (tab.address, tab.game.position.board.rows) == ("?opponent=easy&theme=dark&embed=1", 4)


def test_someone_elses_win_is_not_in_your_series():
    tab = Tab(f"?opponent=friend#{write_record(classic_game(3, 1))}&names=Ann,Bo")
    tab.send(PlayAgain())
    assert (tab.session.current.series_score(), tab.game.spec.names) == ((0, 0), ["", ""])


@pytest.mark.parametrize(
    ("help_", "counts"),
    [
        ([], True),
        ([Redo()], True),
        ([Hint()], False),
        ([ToggleChains()], False),
        ([Undo()], False),
        ([Analyse(), Leave()], False),
    ],
)
def test_a_game_stops_counting_only_when_help_is_given_and_says_so_first(help_, counts):
    tab = Tab("?size=3&opponent=easy").choose("practice", "on").draw(0).settle()
    assert tab.scene.help_would_cost
    tab.send(*help_).settle(50).choose("practice", "off").reload().send(BringBack())
    assert (tab.scene.help_would_cost, bool(tab.play_out().results())) == (counts, counts)
    assert [each.phrase for each in tab.scene.notes] == [say.UNCOUNTED_PRACTICE] * (not counts)


def test_resigning_is_asked_twice_counts_once_as_a_loss_and_leads_to_the_review():
    tab = Tab("?size=3&opponent=easy")
    assert AskToResign() not in tab.scene.actions
    tab.draw(0).send(AskToResign(), CloseSheet())
    assert (tab.game.outcome(), tab.results()) == (None, {})
    tab.send(AskToResign(), Resign(), Resign()).clock.advance(2000)
    assert (tab.moves, tab.scene.status, tab.results()) == ((0,), "over", {"easy 3 lost": 1})
    (told,) = [json.loads(messages_for(event)[0]) for event in tab.told(GameEnded)]
    assert (told["type"], told["player"], told["record"]) == ("resign", 0, "3,b1")
    assert tab.scene.result.main_action == ReviewGame()
    assert tab.send(ReviewGame()).scene.mode == "review"
    assert tab.reload().send(Leave()).scene.headline.phrase is say.YOU_RESIGNED
    assert tab.draw(5).send(PlayAgain()).session.current.series_score() == (0, 1)


def test_between_friends_the_mover_resigns_even_when_ahead():
    tab = Tab("?size=3").draw(0, 3, 12, 13).send(Resign())
    assert (tab.scene.position.score, tab.scene.result.winner) == ((0, 1), 0)
