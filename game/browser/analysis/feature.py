"""The panels of the analysis board and of its editor."""

from game.browser.analysis.analysis import AnalysisCard
from game.browser.analysis.editor import EditorCard
from game.browser.analysis.strokes import Strokes
from game.browser.analysis.values import Values
from game.browser.dom import Panel
from game.browser.mounting import PageParts


def panels(page: PageParts) -> list[Panel]:
    return [
        Values(page.board),
        Strokes(page.presses, page.send),
        AnalysisCard(page.send, page.board),
        EditorCard(page.send),
    ]
