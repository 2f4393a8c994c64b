import pytest

from game.app.classroom.teacher.setter import AddPasted, FinishTask, NameTask, SetTask, ToggleItem
from game.app.intents import ShareResult
from game.rules.notation import write_record
from tests.games import THREE_AND_SIX
from tests.tabs import Tab


@pytest.fixture
def title():
    return "Woche #3: <b>ö</b> 鎖"


@pytest.fixture
def teacher(title):
    """A tab that has set a task with an item of each kind."""
    items = [ToggleItem(code) for code in ("two-boxes", "p0", "r3", "beat-easy-3")]
    items.append(AddPasted("Look!\n" + write_record(THREE_AND_SIX).upper()))
    return Tab().send(SetTask(), NameTask(title), *items).settle().send(FinishTask()).settle()


@pytest.fixture
def link(teacher):
    return teacher.link(ShareResult())
