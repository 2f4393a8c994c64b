"""A player who does anything at all, in any of the tabs that share one storage."""

import random

from game.app.analysis.intents import (
    Arrange,
    CopyAsStudy,
    DeleteFromHere,
    Edit,
    Highlight,
    MakeMainLine,
    PlayOn,
    PractiseMistakes,
    Seek,
    ShowTab,
    Step,
    Stroke,
    SwitchVariation,
    TapBox,
    WriteComment,
    WriteMark,
    WriteTitle,
)
from game.app.classroom.intents import EnterCode
from game.app.classroom.pupil.page import NamePupil, NextPupil, OpenItem, SitDown
from game.app.classroom.teacher.page import PreviewItem
from game.app.classroom.teacher.setter import Browse, SetTask, ToggleItem, TryItem
from game.app.documents.ids import id_from
from game.app.events import FileReady
from game.app.friends.invitation import Invite
from game.app.friends.pasting import Paste
from game.app.games.intents import DeleteEntry, EditTitle, LoadFile, OpenEntry, SaveTitle
from game.app.intents import (
    HIDDEN,
    MUTED,
    PAUSED,
    Analyse,
    AskBeforeHelp,
    ChooseOpponent,
    CloseSheet,
    Hint,
    Leave,
    Open,
    PlayAgain,
    PlayMatch,
    Redo,
    ReviewGame,
    SaveFile,
    SendMove,
    SetCondition,
    Share,
    TapDot,
    ToggleChains,
    TryAgain,
    Undo,
)
from game.app.learn.page import ShowChapter
from game.app.play.intents import BringBack, ChooseSize
from game.app.profile.feature import SaveProfile
from game.app.routing.route import Route
from game.app.settings.feature import ChooseSetting
from game.app.setup.sheet import Form, StartGame
from game.app.storage.preferences import CHOICES
from tests.app.helpers import plain_intents
from tests.stand_ins import JsonFile, Storage
from tests.tabs import Tab

ADDRESSES = [
    "",
    "?size=3",
    "?size=3&opponent=easy&first=computer",
    "?opponent=friend#3,f7f5b3",
    "?opponent=classic&seat=1#2,b1d1",
    "#3,b1",
    "#3,zz",
    "?view=analysis#2x3,b1",
    "?seat=1#2x3,score=0-1,b1&names=Ann,Al",
    "?size=2x3&players=3&opponent=easy&start=quick",
    "#2,players=4,b1",
    "?seat=1#2x3,score=0-1,b1d1f1&names=Cy,Al",
    "?view=review#2,b1d1a2",
    "?lesson=loops",
    "?view=train",
    "?view=games",
    "?view=task&items=claim.beat-easy-3&check=" + id_from("", "claim", "beat-easy-3"),
]
OWN_NAME = "Di"
# These sheets have no address.
QUESTIONS = ["menu", "rules", "setup", "paste", "friend", "profile", "backup", "keys"]
VIEWS = [*Tab().open("games").session.routes.addressed_views(), *QUESTIONS]
PLAIN = plain_intents()
IN_ANALYSIS = [Edit(), Analyse(), ReviewGame(), TryAgain(), PlayOn("easy"), PractiseMistakes()]
IN_ANALYSIS += [MakeMainLine(), DeleteFromHere(), Undo(), Step(-1), Step(1), SwitchVariation(1)]
IN_ANALYSIS += [TapBox(0), Stroke(1, True), Arrange(2, 2, (0, 1), 1), WriteMark("!")]
IN_ANALYSIS += [ShowTab("theory"), Highlight((1, 0)), CopyAsStudy()]
IN_CLASS = [OpenItem(1), OpenItem(2), NamePupil("Di"), SitDown(), NextPupil(), ToggleItem("p1")]
IN_CLASS += [EnterCode("117"), PreviewItem(2), Browse("tab", "themes"), TryItem("beat-easy-3")]


class Monkey:
    """`tab_type` lets a test watch what each tab is sent and shown."""

    def __init__(self, seed, tab_count, tab_type=Tab):
        self.rng = random.Random(seed)
        self.storage = Storage()
        self.links = list(ADDRESSES)
        self.files = [""]
        self._tab_type = tab_type
        first = tab_type(storage=self.storage).choose("size", "3").choose("opponent", "easy")
        first.draw(0).quit()
        self.tabs = [self._new_tab() for _ in range(tab_count)]

    def act(self):
        """Does one thing, and returns the tab that it was done in."""
        rng = self.rng
        tab = rng.choice(self.tabs)
        if rng.random() < 0.02:
            tab.quit()
            self.tabs.remove(tab)
            tab = self._new_tab()
            self.tabs.append(tab)
        tab.is_frozen = rng.random() < 0.2
        tab.events = []
        weighted = {
            self._draw: 20,
            self._send: 22,
            self._analyse: 14 if tab.scene.is_study else 3,
            self._wait: 12,
            self._play_out: 4,
            self._travel: 8,
            self._load: 7,
            self._use_list: 5,
        }
        rng.choices(list(weighted), list(weighted.values()))[0](tab)
        link = getattr(tab.scene.sheet, "link", "")
        self.links += [link] if link and tab.moves else []
        self.files += [event.text for event in tab.told(FileReady)]
        return tab

    def _new_tab(self):
        return self._tab_type(self.rng.choice(self.links), self.storage)

    def _draw(self, tab):
        tab.draw(self.rng.choice(tab.scene.position.open_lines() or [0]))

    def _send(self, tab):
        rng = self.rng
        name = rng.choice(["keep", "practice", "colors", "first", "start", "starter", "sound"])
        kinds = rng.choices(["human", "human", "link", "classic", "expert"], k=rng.choice([2, 3]))
        form = Form((2, 3), len(kinds), kinds, ["Zoë", "", "Z"], takes_turns=True)
        groups = [
            PLAIN,
            PLAIN,
            [Open(Route(view)) for view in VIEWS] + [SetTask()],
            [CloseSheet(), Leave(), BringBack(), PlayAgain(), TapDot((0, 0))],
            [AskBeforeHelp(intent) for intent in (Undo(), Hint(), Analyse())],
            [Undo(), Redo(), Hint(), ToggleChains(), ChooseSetting("practice", "on")],
            [ChooseSetting(name, rng.choice(CHOICES[name][:2])), ChooseSize("2")],
            [ChooseOpponent("easy"), ChooseOpponent("friend"), StartGame(form)],
            [SetCondition(rng.choice([PAUSED, MUTED, HIDDEN]), rng.random() < 0.2)],
            [Invite("Al", "3", True, True), SaveProfile(OWN_NAME), SendMove(), Share(), SaveFile()],
            [Paste(link) for link in self.links if "#" in link or "view" in link],
            [{"type": "new-game", "size": "3"}],
            [ShowChapter(4), PlayMatch("veteran"), Open(Route("progress"))],
            IN_CLASS,
        ]
        tab.send(SetCondition(PAUSED, False), rng.choice(rng.choice(groups)))

    def _analyse(self, tab):
        text = f"note {self.rng.randrange(1000)}"
        writing = [WriteComment(text), WriteComment(text), WriteTitle(text)]
        intents = IN_ANALYSIS + writing + [Seek(self.rng.randrange(12))]
        tab.send(self.rng.choice(intents if tab.scene.is_study else [Analyse(), ReviewGame()]))

    def _wait(self, tab):
        if self.rng.random() < 0.7:
            tab.settle(5)
        else:
            tab.clock.advance(self.rng.choice([100, 500, 30_000]))

    def _play_out(self, tab):
        if tab.scene.mode != "edit":
            tab.play_out()

    def _travel(self, tab):
        tab.travel(self.rng.choice([-1, -1, 1, 1, -2]))

    def _load(self, tab):
        rng = self.rng
        if rng.random() < 0.2:
            tab.go(tab.address.partition("#")[0] + rng.choice(["#3,b1", "#rules", "#2,b1b3"]))
        else:
            tab.reload(rng.choice([None, rng.choice(self.links)]))

    def _use_list(self, tab):
        rng = self.rng
        identity = rng.choice([document.id for document in tab.stored()] or ["none"])
        choices = [
            [OpenEntry(identity)],
            [OpenEntry(identity, is_review=True)],
            [EditTitle(identity), SaveTitle(f"title {rng.randrange(1000)}")],
            [DeleteEntry(identity), rng.choice([Undo(), Leave()])],
            [LoadFile(JsonFile(rng.choice(self.files)))],
        ]
        tab.open("games").send(*rng.choice(choices))
