"""Exercises every layer below the page, printing what it finds. Both interpreters run it."""

import json

from game.ai.dice import Dice
from game.ai.service import Service
from game.ai.simple import classic
from game.app.address import Address
from game.app.aim import Press, step
from game.app.commentary import headline, line_label, recap
from game.app.computer import Computer
from game.app.lessons import lessons
from game.app.messages import reports
from game.app.practice import survey
from game.app.puzzles import daily, puzzle_sets
from game.app.reasons import certainty, reason_for
from game.app.review import Review
from game.app.store import Store
from game.app.table import Table
from game.rules.board import Board
from game.rules.notation import write_record
from game.rules.position import Position
from game.rules.record import RecordError, read_record

NAMES = ["Blue", "Coral"]


class Storage:
    def __init__(self):
        self.items = {"dots-and-boxes:settings": '{"version": 1, "size": [3], "keep": "on"'[:30]}

    def read(self, key):
        return self.items.get(key, "")

    def write(self, key, text):
        self.items[key] = text
        return True

    def remove(self, key):
        self.items.pop(key, None)

    def names(self):
        return json.dumps(list(self.items))


def ask(service, job, position, ms):
    board = position.board
    request = {"job": job, "rows": board.rows, "cols": board.cols, "moves": position.moves}
    request.update({"ms": ms, "seed": "5", "repeatable": True})
    service.start(json.dumps(request))
    news = []
    while "result" not in (reply := json.loads(service.step())):
        news += [reply["news"]] if reply["news"] else []
    return reply["result"], reply["nodes"], news


def search():
    service = Service(lambda: 0)
    for rows, cols, job in ((3, 3, "master"), (5, 5, "master"), (2, 7, "master"), (6, 6, "expert")):
        position, dice = Position(Board(rows, cols)), Dice(-7, 10**30)
        while not position.is_over():
            line, nodes, _ = ask(
                service, "easy" if rows == 2 and position.turn else job, position, 80
            )
            print(line, nodes)
            position = position.play(line if position.turn else classic(position, dice))


def coach():
    service, position, dice = Service(lambda: 0), Position(Board(4, 4)), Dice(3)
    while not position.is_over():
        hint = ask(service, "hint", position, 60)[0]
        print(survey(position), reason_for(position, hint["line"], NAMES), certainty(hint))
        position = position.play(classic(position, dice))
    review = Review(position)
    for verdict in ask(service, "review", position, 1500)[2]:
        review.add(verdict)
    print(review.summary(NAMES))
    for number in range(41):
        print(review.describe(number, NAMES))
    print([write_record(read_record(lesson.record)) for lesson in lessons()])
    print(daily(puzzle_sets()[0][1], 2028, 2, 29).name)


def visit():
    waiting = []

    def later(_, action):
        waiting.append(action)

    pairs = [["Size", " 3 × 3"], ["opponent", "CLASSIC"], ["seed", "1e3"], ["colors", "é" * 30]]
    address = Address(pairs)
    table = Table(Store(Storage()), address, Computer(lambda: 9, later, None, print), later, "v")
    game = table.game
    game.listeners.append(lambda event: print(recap(game, NAMES), headline(game, NAMES)))
    game.listeners.append(lambda event: print([told["type"] for told in reports(event, game)]))
    table.begin()
    table.choose("keep", "on")
    while not game.position.is_over():
        line = game.position.open_lines()[-1]
        print(line_label(game.position, line, NAMES), step(game.position.board, line, "ArrowUp"))
        game.draw(line)
        while waiting:
            waiting.pop()()
    print(" ".join(address.problems), sorted(table.progress.results().items()))
    print(Press(Board(5, 5), (0.1, 1.9), 0.04, False).line_at((2.2, 2.1)))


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
    visit()
    records()
