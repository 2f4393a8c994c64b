"""The ladder of opponents."""

from game.ai.levels import LEVELS
from game.app.facts import Fact
from game.app.scenes.scene import Scene
from game.app.sheets.progress import LevelsSheet
from game.browser.dom import Panel, Slot, by_id
from game.browser.panels.controls import show_choices
from game.browser.panels.mounting import mount


class Levels(Panel):
    def __init__(self) -> None:
        mount(__file__)
        self._dialog = Slot("levels")

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        sheet = scene.sheet
        if isinstance(sheet, LevelsSheet) and self._dialog.changes("sheet", sheet):
            show_choices(self._dialog.element, scene.choices)
            for level in LEVELS:
                by_id(level + "-beaten").firstChild.hidden = level not in sheet.beaten
