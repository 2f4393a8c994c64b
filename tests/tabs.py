"""The App in a browser's tab, with stand-ins for all of the browser. It runs in MicroPython too."""

import json

from game.ai.service import Service
from game.app.app import App, part_needed
from game.app.hosting.host import Host
from game.app.hosting.storage import HostStorage
from game.app.intents import CLOSE, SHARE, Choose, Condition, Draw, Navigate
from game.app.scenes.scene import PLAYING, THINKING
from game.paste.escapes import unescaped
from game.text.message import sentences


class Storage:
    made = 0

    def __init__(self, items=None, full=False, is_blocked=False):
        self.items, self.full, self.is_blocked = dict(items or {}), full or is_blocked, is_blocked
        Storage.made += 1
        self.ticks = Storage.made * 1_000_000  # so that no two get the same ids or times

    def read(self, key):
        return self.items.get(key, "")

    def write(self, key, text):
        if not self.full:
            self.items[key] = text
        return not self.full

    def remove(self, key):
        self.items.pop(key, None)

    def names(self, start):
        return json.dumps([key[len(start) :] for key in self.items if key.startswith(start)])

    def column(self, start, field):
        rows = []
        for name in json.loads(self.names(start)):
            try:
                rows.append(json.loads(self.items[start + name])[field] + "\t" + name)
            except (ValueError, KeyError, TypeError):
                rows.append("~\t\t" + name)
        return "\n".join(sorted(rows))


class History:
    """A tab's entries, each an address and a state. The page hears of a step a moment later."""

    def __init__(self, address):
        self.entries, self.at = [[address, ""]], 0

    def add(self, address, state=""):
        self.at += 1
        self.entries[self.at :] = [[address, state]]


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


class Worker:
    """It answers only when a test tells it to."""

    def __init__(self, hear, died):
        self.hear, self.die = hear, died
        self.jobs, self.job, self.is_closed = [], None, False

    def post(self, number, request):
        self.job = (number, json.loads(request)) if request else None
        self.jobs += [self.job] if request else []

    def close(self):
        self.is_closed = True

    def reply(self, job=None, **fields):
        self.hear((job or self.job)[0], json.dumps(fields))

    def think(self, service, ms):
        """The real service does the job in hand."""
        job, self.job = self.job, None
        request = dict(job[1], repeatable=True, ms=min(ms, job[1]["ms"]))
        service.start(json.dumps(request))
        reply = {}
        while "result" not in reply:
            reply = json.loads(service.step())
            self.reply(job, **reply)


class Platform:
    """Downloads wait in `loading` if it `is_slow`."""

    def __init__(self, tab):
        self.storage, self.tab_storage, self.is_slow = tab.storage, tab.own_storage, tab.is_slow
        if tab.is_kept_by_host:
            self.storage, self.tab_storage = HostStorage(), HostStorage()
        self.tab, self.persists = tab, 0
        self.clock, self.workers, self.loading = Clock(), [], []
        self.later = self.clock.later
        self.day, self.is_framed = 21_000, tab.is_framed
        self.lacks, self.late_language, self.awaiting_connection = tab.lacks, "", []
        self.when_online = self.awaiting_connection.append
        self.languages, self.first_language, self.spoken = ["en", "de", "pt"], "auto", []

    def after_paint(self, action):
        self.later(0, action)

    def random(self):
        self.tab.storage.ticks += 1
        return self.tab.storage.ticks

    now = random

    def today(self):
        return self.day

    def read_query(self, query):
        pairs = [(pair.split("=", 1) + [""])[:2] for pair in query.replace("+", " ").split("&")]
        return [(name, unescaped(value)) for name, value in pairs]

    def write_query(self, pairs):
        return "&".join([name + "=" + _escaped(value) for name, value in pairs])

    def lower(self, text):
        return text.lower()

    def history_state(self):
        return self.tab.history.entries[self.tab.history.at][1]

    def set_address(self, address, state, is_new_entry):
        history = self.tab.history
        if is_new_entry:
            history.add(address, state)
        history.entries[history.at] = [address, state]

    def go_back(self, entries):
        self.later(0, lambda: self.tab.travel(-entries))

    def persist(self):
        self.persists += 1

    def characters(self, text):
        return list(text)

    def load(self, part, done, failed):
        if self.is_slow:
            self.loading.append((done, failed))
        else:
            done()

    def load_language(self, choice, done, failed):
        self.load(choice, lambda: done(lambda: self.spoken.append(choice)), failed)

    def start_worker(self, hear, died):
        self.workers.append(Worker(hear, died))
        return self.workers[-1]


def _escaped(text):
    """As a browser writes a field."""
    plain = b"*-._ 0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
    chars = [chr(byte) if byte in list(plain) else f"%{byte:02X}" for byte in text.encode()]
    return "".join(chars).replace(" ", "+")


class Tab:
    """`scene` is the last one shown, and `facts` are all that this page has been told."""

    service = Service(lambda: 0)

    def __init__(
        self,
        address="",
        storage=None,
        is_slow=False,
        is_framed=False,
        lacks=(),
        is_kept_by_host=False,
    ):
        self.lacks, self.is_kept_by_host = lacks, is_kept_by_host
        self.history, self.is_slow, self.is_framed = History(address), is_slow, is_framed
        self.storage, self.own_storage = storage or Storage(), Storage()
        self._load()

    def reload(self, address=None):
        self.app.send(Condition(Condition.HIDDEN, True))
        if address is not None:
            self.history = History(address)
        return self._load()

    def _load(self):
        self.platform = Platform(self)
        self.clock, self.facts, self.scenes = self.platform.clock, [], []
        self.app = App(self.platform, self._show, self._draw)
        self.heard = []  # by its host
        self.host = Host(self.app.commands, lambda text: self.heard.append(json.loads(text)))
        self.app.begin(self.address, part_needed(self.platform, self.address))
        self.clock.advance(0)
        return self

    def _draw(self, scene):
        self.scene = scene

    def _show(self, scene, facts):
        self.scene = scene
        self.scenes.append(scene)
        self.facts += facts
        self.host.show(scene, facts)

    @property
    def game(self):
        return self.app.desk.game

    @property
    def address(self):
        return self.history.entries[self.history.at][0]

    @property
    def moves(self):
        return self.scene.position.moves

    @property
    def worker(self):
        return self.platform.workers[-1]

    def send(self, *intents):
        """A dict is a host's command."""
        for intent in intents:
            if isinstance(intent, dict):
                data = intent.get("data") if isinstance(intent.get("data"), str) else ""
                self.host.hear(json.dumps(dict(intent, data="") if data else intent), data)
            else:
                self.app.send(intent)
            self.clock.advance(0)
        return self

    def choose(self, name, value):
        return self.send(Choose(name, value))

    def go(self, address):
        """Only the fragment changes, so the page stays."""
        self.history.add(address)
        return self.send(Navigate(address))

    def travel(self, steps):
        """Back or Forward, if there is an entry to go to."""
        if 0 <= self.history.at + steps < len(self.history.entries):
            self.history.at += steps
            self.send(Navigate(self.address))
        return self

    def stored(self):
        """Every document, in the order of the list."""
        library = self.app.visit.library
        return [library.find(row.split("\t")[-1]) for row in library.index().splitlines()]

    def link(self, opener=SHARE):
        link = self.send(opener).scene.sheet.link
        self.send(CLOSE)
        return link

    def draw(self, *lines):
        return self.send(*[Draw(line) for line in lines])

    def settle(self, ms=20_000):
        """The computer does all that it has to, with at most this long for each job."""
        while True:
            if self.platform.workers and self.worker.job:
                self.worker.think(self.service, ms)
            elif self.scene.status == THINKING:
                self.clock.advance(500)
            else:
                return self

    def play_out(self):
        """A human who always draws the first open line."""
        while self.settle(20).scene.status == PLAYING:
            self.draw(self.scene.position.open_lines()[0])
        return self

    def results(self):
        return self.app.visit.progress.results()

    def alerts(self):
        return [message.phrase for message in self.scene.alert]

    def told(self, kind):
        return [fact for fact in self.facts if isinstance(fact, kind)]

    def spoken(self):
        return sentences(self.scene.recap + [self.scene.headline])
