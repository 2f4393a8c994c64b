"""After any intents, a new App with the same address and storage shows the same screen."""

import copy

import pytest

from game.app.analysis.panel import WorkspacePanel
from game.app.classroom.pupil.page import PupilPage
from game.app.classroom.teacher.page import TeachersPage
from game.app.classroom.teacher.setter import SetterPage
from game.app.coach.exercise_panel import ExercisePanel
from game.app.documents.writing import in_reading_order
from game.app.games.page import GamesPage
from game.app.intents import HIDDEN, PAUSED, SetCondition, StorageChanged
from game.app.learn.page import LearnPage
from game.app.learn.progress import ProgressPage
from game.app.play.intents import BringBack
from game.rules.notation import write_record
from tests.app.monkey import Monkey
from tests.stand_ins import Storage
from tests.tabs import Tab

pytestmark = pytest.mark.slow

ADDRESSED = Tab().open("games").session.routes.addressed_views()


def reloaded(tab):
    """Another App in a copy of the tab: its history and its own storage come along."""
    twin = Tab(storage=Storage(tab.storage.items))
    twin.storage.items = dict(tab.storage.items)
    twin.history = copy.deepcopy(tab.history)
    twin.own_storage = Storage(tab.own_storage.items)
    return twin.load()


def opened_beside(tab):
    """Another App in a new tab, which has only the address."""
    return Tab(tab.address, Storage(tab.storage.items))


def list_on(scene):
    """A short question, such as the menu, has no address."""
    sheet = scene.sheet
    if not sheet or sheet.view not in ADDRESSED:
        return None
    return sheet.view


def screen_on(scene):
    panel = scene.panel
    details = None
    if isinstance(panel, WorkspacePanel):
        details = (
            panel.tab,
            [getattr(each, "moves", each) for each in in_reading_order(panel.document.root)],
        )
    elif isinstance(scene.page, GamesPage):
        details = [entry.id for entry in scene.page.listing.entries[:3]]
    elif isinstance(scene.page, LearnPage):
        details = scene.page.shown.chapter, [each.stars for each in scene.page.standings]
    elif isinstance(scene.page, ProgressPage):
        details = scene.page.points, scene.page.calendar.states, scene.page.results
    elif isinstance(scene.page, (PupilPage, SetterPage, TeachersPage)):
        details = [str(item.title()) for item in scene.page.items], scene.page.section()
    return scene.mode, str(scene.title), details


def board_on(scene):
    return write_record(scene.position), [(seat.kind, seat.name) for seat in scene.seats]


def at_rest(tab):
    """The tab has heard of all that is stored, and has written any address that it had put off."""
    tab.send(SetCondition(PAUSED, False), SetCondition(HIDDEN, False), StorageChanged())
    tab.send(SetCondition(HIDDEN, True), SetCondition(HIDDEN, False))
    return tab


def check_reload(tab):
    scene, twin = tab.scene, reloaded(tab)
    assert (screen_on(twin.scene), list_on(twin.scene)) == (screen_on(scene), list_on(scene))
    if isinstance(scene.panel, ExercisePanel) and scene.panel.state not in ("asking", "solved"):
        # A line that is wrong, or has not been judged yet, is taken back.
        assert twin.moves == tab.moves[: len(twin.moves)]
    elif scene.mode != "play" or "#" in tab.address.replace("#rules", ""):
        assert board_on(twin.scene) == board_on(scene)
    elif tab.game.is_stored() and not tab.game.outcome():
        # Unless games are kept, a reload gives an empty board with the game one press away.
        if twin.game.id != tab.game.id:
            twin.send(BringBack())
        assert board_on(twin.scene) == board_on(scene)


def check_new_tab(tab):
    scene, twin = tab.scene, opened_beside(tab)
    assert list_on(twin.scene) == list_on(scene)
    if list_on(scene) or "item=" in tab.address:  # A new tab first asks which pupil is at work.
        return
    assert screen_on(twin.scene) == screen_on(scene)
    is_by_link = scene.mode == "play" and tab.game.spec.is_by_link and tab.game.is_stored()
    if scene.is_study or is_by_link:
        assert board_on(twin.scene) == board_on(scene)


@pytest.mark.parametrize("tab_count", [1, 2])
@pytest.mark.parametrize("seed", range(20))
def test_a_reload_and_a_new_tab_show_what_is_on_show(seed, tab_count):
    monkey = Monkey(seed, tab_count)
    for _ in range(150):
        monkey.act()
        tab = at_rest(monkey.rng.choice(monkey.tabs))
        if not tab.alerts():  # A refused address stays in the bar, to be mended.
            check_reload(tab)
            check_new_tab(tab)
