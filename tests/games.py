"""Seeded positions, and stand-ins for the browser."""

import json
import random

from game.ai.analysis import Analysis, Brain
from game.ai.budget import Budget, finish
from game.ai.dice import Dice
from game.ai.simple import classic
from game.app.address import Address
from game.app.computer import Computer
from game.app.store import Store
from game.app.table import Table
from game.rules.board import Board
from game.rules.position import Position
from game.rules.record import read_record

BRAIN = Brain()
# 3x3, with an opened 3-chain and a 6-chain.
THREE_AND_SIX = read_record("3,e2f5b1a4b5d3g6d5f1a6d7g4a2b7")


def late_position(seed, open_lines, shapes=((3, 3), (2, 4), (3, 4), (4, 4), (2, 6))):
    """Mostly safe play, then lines at random: that leaves joints, loops and several offers."""
    rng = random.Random(seed)
    position, care = Position(Board(*rng.choice(shapes))), rng.choice([0.6, 0.9, 1, 1])
    while len(lines := position.open_lines()) > open_lines:
        quiet = [line for line in lines if position.most_sides(line) < 3]
        careful = position.safe_lines() or rng.choice([quiet, position.captures()])
        position = position.play(rng.choice((rng.random() < care and careful) or lines))
    return position


def classic_game(size, seed):
    position, dice = Position(Board(size, size)), Dice(seed)
    while not position.is_over():
        position = position.play(classic(position, dice))
    return position


def think(job, position, ms=1000, seed=1):
    return finish(job(Analysis(position, BRAIN, Budget(ms)), Dice(seed)))


class Storage:
    def __init__(self, items=None, full=False):
        self.items, self.full = dict(items or {}), full

    def read(self, key):
        return self.items.get(key, "")

    def write(self, key, text):
        if not self.full:
            self.items[key] = text
        return not self.full

    def remove(self, key):
        self.items.pop(key, None)

    def names(self):
        return json.dumps(list(self.items))


class Clock:
    def __init__(self):
        self.now, self.waiting = 0, []

    def later(self, ms, action):
        self.waiting.append((self.now + ms, action))

    def advance(self, ms):
        end = self.now + ms
        while due := [entry for entry in self.waiting if entry[0] <= end]:
            entry = min(due, key=lambda entry: entry[0])
            self.waiting.remove(entry)
            self.now = entry[0]
            entry[1]()
        self.now = end


class Visit:
    """The game with no page. Jobs for the worker wait in `asked` until a test answers them."""

    def __init__(self, storage=None, name="a", **query):
        self.storage, self.clock = storage or Storage(), Clock()
        self.asked, self.cancels, self.warnings = [], 0, []
        later = self.clock.later
        computer = Computer(lambda: 1, later, lambda then, _: then(self), self.warnings.append)
        address = Address([[key, str(value)] for key, value in query.items()])
        self.table = Table(Store(self.storage), address, computer, later, name)
        self.game = self.table.game
        self.table.begin()

    def ask(self, request, done, failed, news=None):
        self.asked.append((request, done, failed))

    def cancel(self):
        self.cancels += 1

    def play_out(self):
        """A human who always draws the first open line."""
        while not self.game.position.is_over():
            self.game.draw(self.game.position.open_lines()[0])
            self.clock.advance(500)
