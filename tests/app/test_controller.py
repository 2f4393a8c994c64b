import pytest

from game.app.commentary import headline, line_label, recap
from game.app.controller import TURN_PACE_MS, Seating
from game.app.practice import redo_target, undo_target
from game.app.thinker import FIRST_SILENCE_MS, SILENCE_MS, Thinker
from game.rules.record import read_record
from tests.games import THREE_AND_SIX, Clock, Visit

NAMES = ["Blue", "Coral"]


def thinking():
    visit = Visit(opponent="expert", size=3)
    visit.game.draw(0)
    return visit, visit.asked[-1][1]


def test_a_reply_waits_for_the_pace_and_is_played_once():
    visit, reply = thinking()
    visit.game.draw(1)
    reply(5)
    assert visit.game.position.moves == (0,)
    visit.clock.advance(TURN_PACE_MS)
    reply(6)
    assert visit.game.position.moves == (0, 5)


@pytest.mark.parametrize(
    "change",
    [
        lambda table: table.new_game(),
        lambda table: (table.new_game(), table.game.draw(0)),
        lambda table: table.choose("size", "4"),
        lambda table: table.choose("opponent", "friend"),
        lambda table: table.choose("first", "computer"),
        lambda table: table.game.seek(0),
        lambda table: table.game.pause(True),
        lambda table: table.game.open(read_record("3,b1")),
        lambda table: table.game.study(THREE_AND_SIX, Seating("defence", (1,))),
    ],
)
def test_a_stale_reply_is_never_played(change):
    visit, reply = thinking()
    change(visit.table)
    reply(5)
    visit.clock.advance(5000)
    assert 5 not in visit.game.position.moves


def test_the_game_goes_on_after_a_pause_or_a_study():
    visit, _ = thinking()
    visit.game.pause(True)
    assert visit.game.status() == "paused"
    visit.game.pause(False)
    visit.game.study(THREE_AND_SIX, Seating("defence", (1,)))
    visit.game.end_study()
    visit.asked[-1][1](7)
    visit.clock.advance(TURN_PACE_MS)
    assert (visit.game.position.moves, visit.game.counts) == ((0, 7), True)


def test_classic_stands_in_for_a_worker_that_cannot_start():
    visit, _ = thinking()
    visit.asked[-1][2]()
    visit.clock.advance(TURN_PACE_MS)
    assert len(visit.game.position.moves) == 2
    assert "Classic drew that line" in visit.warnings[0]


def test_a_link_gives_the_human_the_side_to_move():
    visit = Visit(opponent="classic")
    visit.game.open(read_record("7,b1"))
    assert (visit.game.status(), visit.game.seating.lone_human()) == ("playing", 1)
    visit.table.new_game()
    assert (visit.game.position.board.rows, visit.game.seating.lone_human()) == (5, 0)


def test_undo_and_redo_pass_over_the_computers_captures():
    visit = Visit(opponent="classic")
    visit.game.open(THREE_AND_SIX.play(21).play(22).play(11))
    visit.game.draw(1)
    visit.clock.advance(5000)
    assert visit.game.status() == "over"
    visit.game.seek(undo_target(visit.game))
    assert (len(visit.game.position.moves), visit.game.status()) == (17, "playing")
    assert redo_target(visit.game) == 24
    visit.game.draw(3)
    assert redo_target(visit.game) is None


def test_the_computers_whole_turn_is_announced_once():
    visit, said = Visit(opponent="classic"), []
    visit.game.open(THREE_AND_SIX.play(21).play(22).play(11))
    visit.game.listeners.append(
        lambda _: said.append(recap(visit.game, NAMES) + headline(visit.game, NAMES))
    )
    visit.game.draw(1)
    visit.clock.advance(5000)
    assert set(said[:-1]) == {"Classic is thinking…"}
    assert said[-1].endswith(" for 6 boxes. Blue 3, Coral 6. Coral wins 6–3")


def test_a_lines_label_gives_its_state_and_its_boxes():
    assert line_label(THREE_AND_SIX.play(21), 21, NAMES) == (
        "c6, vertical line, row 3, column 2, drawn by Blue."
        " Box on the left is Blue’s. Box on the right has 3 sides."
    )


def test_master_ponders_once_a_turn_and_only_for_a_watching_player():
    visit = Visit(opponent="master")
    visit.game.draw(0)
    visit.asked[-1][1](9)
    visit.clock.advance(TURN_PACE_MS)
    assert [request["job"] for request, _, _ in visit.asked] == ["ponder", "master", "ponder"]
    cancels = visit.cancels
    visit.table.ponderer.set_hidden(True)
    assert visit.cancels == cancels + 1
    visit.table.new_game()
    visit.table.ponderer.set_hidden(False)
    visit.game.pause(True)
    visit.table.new_game()
    assert len(visit.asked) == 3


class FakeWorker:
    def __init__(self, hear):
        self.hear, self.sent, self.stopped = hear, [], False

    def send(self, message):
        self.sent.append(message)

    def stop(self):
        self.stopped = True


def supervised():
    workers, clock, heard = [], Clock(), []
    thinker = Thinker(lambda hear: workers.append(FakeWorker(hear)) or workers[-1], clock.later)
    thinker.ask({"job": "master"}, heard.append, lambda: heard.append("failed"))
    return thinker, workers, clock, heard


def test_a_silent_worker_is_replaced_and_its_late_reply_ignored():
    _, workers, clock, heard = supervised()
    for _ in range(5):
        workers[0].hear({"id": 1, "news": None})
        clock.advance(SILENCE_MS - 1)
    assert len(workers) == 1
    clock.advance(1)
    workers[0].hear({"id": 1, "result": 3})
    workers[1].hear({"id": 2, "result": 4})
    assert (workers[0].stopped, heard) == (True, [4])


def test_a_worker_that_keeps_dying_is_given_up_on():
    _, workers, clock, heard = supervised()
    workers[0].hear({"died": True})
    clock.advance(10 * FIRST_SILENCE_MS)
    assert (len(workers), heard) == (3, ["failed"])


def test_a_cancelled_job_is_not_answered_or_retried():
    thinker, workers, clock, heard = supervised()
    thinker.cancel()
    workers[0].hear({"id": 1, "result": 3})
    clock.advance(10 * FIRST_SILENCE_MS)
    assert (len(workers), workers[0].sent[-1], heard) == (1, {}, [])
