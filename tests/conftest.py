import pytest
from hypothesis import settings

from tests.tabs import Storage
from tools.lab.oracle import all_lines_oracle

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _same_ids_in_any_order():
    Storage.made = 0


@pytest.fixture(scope="session")
def true_margins():
    with all_lines_oracle() as margins:
        yield margins
