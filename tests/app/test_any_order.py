"""Whatever is done in two tabs, storage holds what an onlooker with a notebook would expect."""

from collections import Counter

import pytest

from game.ai.levels import LEVELS
from game.app.analysis.intents import DeleteFromHere, WriteComment, WriteTitle
from game.app.documents.ids import family_of
from game.app.events import GameEnded, LineDrawn
from game.app.games.intents import DeleteEntry, SaveTitle
from game.app.intents import AskBeforeHelp, Draw, Undo
from game.app.learn.progress import ResetProgress
from game.text import problems
from tests import naive
from tests.app.helpers import notes_in
from tests.app.monkey import OWN_NAME, Monkey
from tests.stand_ins import Storage
from tests.tabs import Tab

pytestmark = pytest.mark.slow


class Onlooker:
    """It sees intents and scenes. Of a document it reads only the id, the players and the lines."""

    def __init__(self):
        self.drawn = set()  # Each is a family and its moves, of which the last was drawn here.
        self.kept = set()  # These must be stored: a human drew them, and nobody has deleted them.
        self.comments = {}
        self.titles = {}
        self.helped = set()
        self.counted = {}  # The name of each result, by its game's family.
        self.seats = {}

    def see_intent(self, tab, intent):
        """Comes before the tab is sent it."""
        if tab.scene.is_locked:
            return
        if isinstance(intent, DeleteEntry):
            self._forget(intent.id, ())
            self.titles.pop(intent.id, None)
        elif isinstance(intent, SaveTitle) and tab.session.library.find(tab.scene.page.renamed):
            self.titles[tab.scene.page.renamed] = intent.title
        elif isinstance(intent, ResetProgress) and getattr(tab.scene.page, "asks_again", False):
            self.counted = {}
            self.monkey.files = [""]
        elif tab.scene.mode == "analysis" and tab.session.library.find(tab.document_id()):
            self._see_writing(tab, intent)

    def see_scene(self, tab, before, scene, events):
        family = family_of(tab.document_id())
        moves = scene.position.moves
        for event in events:
            if isinstance(event, LineDrawn):
                self.drawn.add((family, event.position.moves))
                if family and event.by_human and scene.mode != "puzzle":
                    self.kept.add((tab.document_id(), event.position.moves))
        if scene.mode == "analysis" and isinstance(tab.last_sent, Draw) and moves:
            self.kept.add((tab.document_id(), moves))
        document = tab.session.library.find(tab.document_id())
        has_help = scene.is_study or scene.chains or scene.survey or scene.suggested() is not None
        has_stand_in = problems.STAND_IN in tab.alerts()
        if document and not document.outcome() and (has_help or has_stand_in):
            self.helped.add(family)
        is_undo = tab.last_sent in (Undo(), AskBeforeHelp(Undo()))
        if is_undo and scene.mode == "play" and moves != before.position.moves:
            self.helped.add(family)
        for event in events:
            if isinstance(event, GameEnded):
                self._see_ending(event.game)

    def check(self, storage):
        tab = Tab(storage=Storage(storage.items))
        stored = {document.id: document for document in tab.stored()}
        assert tab.results() == Counter(self.counted.values())
        for identity, moves in self.kept:
            assert moves in notes_in(stored[identity])
        for (identity, moves), comment in self.comments.items():
            assert notes_in(stored[identity])[moves][1] == comment
        for identity, title in self.titles.items():
            assert stored[identity].title == title
        for identity, document in stored.items():
            spec = document.spec
            kinds, names = self.seats.get(identity, (spec.kinds, spec.names))
            assert kinds == spec.kinds
            for old, new in zip(names, spec.names, strict=True):
                assert old in ("", new) or new == OWN_NAME
            self.seats[identity] = kinds, spec.names

    def _see_writing(self, tab, intent):
        identity = tab.document_id()
        if isinstance(intent, WriteComment):
            self.comments[identity, tab.moves] = intent.text
        elif isinstance(intent, WriteTitle):
            self.titles[identity] = intent.text
        elif isinstance(intent, DeleteFromHere) and tab.scene.actions[intent]:
            self._forget(identity, tab.moves)

    def _forget(self, identity, start):
        def stays(key):
            return key[0] != identity or key[1][: len(start)] != start

        self.kept = set(filter(stays, self.kept))
        self.comments = {key: text for key, text in self.comments.items() if stays(key)}

    def _see_ending(self, game):
        """A game counts if one human plays one level on an empty board, here and without help."""
        kinds = game.spec.kinds
        setup = game.spec.setup
        moves = game.position.moves
        levels = [kind for kind in kinds if kind in LEVELS]
        is_duel = len(kinds) == 2 and len(levels) == 1 and "human" in kinds
        is_played_here = all((game.family, moves[: n + 1]) in self.drawn for n in range(len(moves)))
        is_plain = not setup.drawn and not any(setup.score)
        if not (is_duel and is_plain and is_played_here) or game.family in self.helped:
            return
        rows, cols = setup.board.rows, setup.board.cols
        _, owners = naive.play(rows, cols, moves, turn=setup.turn)
        lead = 2 * owners.count(kinds.index("human")) - len(owners)
        result = "lost" if None in owners or lead < 0 else ["drawn", "won"][lead > 0]
        size = rows if rows == cols else f"{rows}x{cols}"
        self.counted.setdefault(game.family, f"{levels[0]} {size} {result}")


def watched_by(onlooker):
    class WatchedTab(Tab):
        last_sent = scene = None

        def document_id(self):
            screen = self.session.router.screen
            return screen.route().document or screen.game.id

        def send(self, *intents):
            for intent in intents:
                onlooker.see_intent(self, intent)
                self.last_sent = intent
                super().send(intent)
            return self

        def _show(self, scene, events):
            before, self.scene = self.scene, scene
            onlooker.see_scene(self, before, scene, events)
            self.last_sent = None
            super()._show(scene, events)

    return WatchedTab


@pytest.mark.parametrize("seed", range(40))
def test_no_line_note_or_title_is_lost_no_seat_changes_hands_and_results_add_up(seed):
    onlooker = Onlooker()
    monkey = onlooker.monkey = Monkey(seed, 2, watched_by(onlooker))
    for _ in range(250):
        monkey.act()
        onlooker.check(monkey.storage)
