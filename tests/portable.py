"""Exercises every layer below the page, printing what it finds. Both interpreters run it."""

import json

from game.ai.dice import Dice
from game.ai.protocol import Reply, Request
from game.ai.service import Service
from game.ai.simple import classic
from game.app.analysis.intents import Highlight, Seek, WriteComment
from game.app.classroom.pupil.page import NamePupil, OpenItem
from game.app.classroom.teacher.page import PasteSummaries
from game.app.classroom.teacher.setter import FinishTask, NameTask, SetTask, ToggleItem
from game.app.friends.pasting import Paste
from game.app.hosting.messages import messages_for
from game.app.intents import Analyse, Hint, Leave, ReviewGame, Share, ShareResult, ToggleChains
from game.app.play.intents import BringBack, NewGame
from game.app.screens.commentary import line_label
from game.content.daily import daily
from game.content.lessons import LESSONS
from game.rules.board import Board
from game.rules.notation import write_record
from game.rules.position import Position
from game.rules.record import RecordError, read_record
from game.text.message import sentences
from tests.stand_ins import Storage
from tests.tabs import Tab


def ask(service, job, position, ms):
    service.start(json.dumps(Request(job, position, ms, 5, True).fields()))
    while not (reply := Reply(service.step())).is_last:
        pass
    return reply.line(), reply.nodes


def search():
    service = Service(lambda: 0)
    for rows, cols, job in ((3, 3, "master"), (5, 5, "master"), (2, 7, "master"), (6, 6, "expert")):
        position, dice = Position(Board(rows, cols)), Dice(-7, 10**30)
        while not position.is_over():
            line, nodes = ask(service, "easy" if rows == 2 and position.turn else job, position, 80)
            print(line, nodes)
            position = position.play(line if position.turn else classic(position, dice))


def coach():
    tab, dice = Tab("?size=4").choose("practice", "on").send(ToggleChains()), Dice(3)
    while not tab.scene.position.is_over():
        scene = tab.send(Hint()).settle(60).scene
        print(sentences(scene.survey + scene.hint))
        tab.draw(classic(scene.position, dice))
    tab.send(ReviewGame()).settle(1500)
    for count in range(41):
        print(sentences(tab.send(Seek(count)).scene.panel.text))
    tab.send(Analyse(), Seek(18)).draw(tab.game.record.moves[-1]).settle(300)
    print(sentences(tab.scene.panel.text + tab.scene.panel.theory))
    for exercise in LESSONS + [daily(21_243)]:
        tab.study(exercise)
        tab.draw(tab.scene.position.open_lines()[0]).settle()
        print(exercise.title, sentences(tab.scene.panel.text))


def as_text():
    tab = Tab("?view=analysis#3,b1&names=Zoë").send(WriteComment("鎖 {a}\n[%b"), Highlight((1, 1)))
    text = tab.send(Seek(0)).draw(1).send(Share()).scene.sheet.pgn
    print(Tab(tab.send(WriteComment("a \\ b \\1 %5C")).link()).scene.panel.comment)
    print(text, Tab().send(Paste("> “x”\n" + text), Share()).scene.sheet.pgn == text)


def train():
    tab = Tab("?view=train")
    for _ in range(3):
        print(sentences(tab.send(Hint()).scene.panel.notes), write_record(tab.scene.position))
        tab.send(tab.scene.panel.onward)
    page = tab.open("progress").scene.page
    print(page.points, page.calendar.states, page.recommendation.reason)
    print([standing.stars for standing in tab.open("learn").scene.page.standings])
    tab.send(SetTask(), NameTask("鎖 ö"), ToggleItem("r900"), ToggleItem("p151"), FinishTask())
    pupil = Tab(tab.link(ShareResult())).send(OpenItem(2), Hint(), Leave())
    sheet = pupil.send(NamePupil("=Zoë, 李"), ShareResult()).scene.sheet
    print(pupil.address, sentences(sheet.preface))
    print(tab.send(PasteSummaries("> " + sheet.link + ".")).scene.page.table.csv())


def visit():
    storage = Storage({"dots-and-boxes:settings": '{"version": 1, "size": [3], "k'})
    tab = Tab("?Size= 3 × 3&opponent=CLASSIC&seed=1e3&colors=" + "é" * 30, storage)
    print(sentences(tab.choose("sound", "on").scene.alert))
    tab.choose("keep", "on")
    while not tab.scene.position.is_over():
        line = tab.scene.position.open_lines()[-1]
        print(sentences(line_label(tab.scene.position, line, ["Blue", "Coral"])))
        tab.send(NewGame(), BringBack()).reload().draw(line).settle()
        print(
            tab.spoken(),
            [sorted(json.loads(messages_for(event)[0]).items()) for event in tab.events],
        )
    print(sorted(tab.results().items()), tab.send(Share()).scene.sheet.link)


def hosted():
    live = {"type": "new-game", "record": "2,b1", "seats": ["human", "remote"], "names": ["Zoë"]}
    tab = Tab(is_kept_by_host=True).send(live, {"type": "move", "line": 3, "number": 2}).draw(4)
    data = tab.send({"type": "restore", "data": None}).heard[-1]["data"]
    tab = Tab(is_kept_by_host=True).send({"type": "restore", "data": data}, live, {"type": "x"})
    print([sorted(each.items()) for each in tab.heard if each["type"] != "save"], len(tab.stored()))


def records():
    for text in (
        "Final — 2026\r\n5×5\r\n1. F3 2) h9",
        "http://x/#5%2Cf3%20h9",
        "5,f3é",
        "9,",
        "5,f3f3",
        "٥,f3",
    ):
        try:
            print(write_record(read_record(text)))
        except RecordError as error:
            print(error)


if __name__ == "__main__":
    search()
    coach()
    as_text()
    train()
    visit()
    hosted()
    records()
