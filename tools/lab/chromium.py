"""A headless Chromium for the tests, the bench and the pictures."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

from tools.environment import HEADLESS_SHELL, chromium_on_path


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        # The shell opens a window for a third of the work that the whole browser does.
        path = shutil.which(HEADLESS_SHELL) or chromium_on_path()
        yield playwright.chromium.launch(executable_path=path)
