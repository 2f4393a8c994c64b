"""The position as a picture to post, in the light theme's colours."""

import math

from game.app.screens.scene import Scene
from game.browser.board.view import HALF
from game.browser.dom import document, guards
from game.rules.board import Board

SCALE = 2
MARGIN = 70
PAPER = "#fffdf7"
INK = "#232838"
FAINT = "#565a69"
FILLS = {
    "blue-coral": ("#bcd5ff", "#ffcbb9", "#d9a800", "#3f9e86"),
    "yellow-purple": ("#ffe680", "#dcc9fa", "#f58a6c", "#3f9e86"),
}


class _Canvas:
    """A canvas the size of a board. Its methods take points of the lattice."""

    def __init__(self, board: Board, is_flipped: bool) -> None:
        self._rows = board.rows
        self._is_flipped = is_flipped
        width = 2 * (HALF * board.cols + MARGIN)
        height = 2 * (HALF * board.rows + MARGIN)
        self.element = document.createElement("canvas")
        self.element.width = SCALE * width
        self.element.height = SCALE * height
        self._pen = self.element.getContext("2d")
        self._pen.scale(SCALE, SCALE)
        self._pen.textAlign = "center"
        self._pen.textBaseline = "middle"
        self.rectangle(board.cols, board.rows, width, height, PAPER)

    def rectangle(self, x: int, y: int, width: int, height: int, colour: str) -> None:
        across, down = self._place(x, y)
        self._pen.fillStyle = colour
        self._pen.fillRect(across - width / 2, down - height / 2, width, height)

    def text(self, x: float, y: float, text: str, font: str, colour: str) -> None:
        self._pen.font = font + " sans-serif"
        self._pen.fillStyle = colour
        self._pen.fillText(text, *self._place(x, y))

    def dot(self, x: int, y: int) -> None:
        across, down = self._place(x, y)
        self._pen.fillStyle = INK
        self._pen.beginPath()
        self._pen.arc(across, down, 9, 0, 2 * math.pi)
        self._pen.fill()

    def _place(self, x: float, y: float) -> tuple[float, float]:
        if self._is_flipped:
            y = 2 * self._rows - y
        return MARGIN + HALF * x, MARGIN + HALF * y


def save_picture(scene: Scene, name: str) -> None:
    position = scene.position
    board = position.board
    canvas = _Canvas(board, scene.is_flipped)
    for box, owner in enumerate(position.box_owners):
        if owner is not None and owner >= 0:
            x, y = board.box_point(box)
            canvas.rectangle(x, y, 84, 84, FILLS[scene.settings["colors"]][owner])
            canvas.text(x, y, scene.cast.initials[owner], "bold 40px", INK)
    for line in position.drawn_lines():
        x, y = board.points[line]
        thickness = 14 if line in position.moves[-1:] else 7
        width, height = (100, thickness) if x % 2 else (thickness, 100)
        canvas.rectangle(x, y, width, height, INK)
    for x in range(2 * board.cols + 1):
        canvas.text(x, -0.8, chr(ord("a") + x), "20px", FAINT)
    for y in range(2 * board.rows + 1):
        canvas.text(-0.8, y, str(y + 1), "20px", FAINT)
    for y in range(0, 2 * board.rows + 1, 2):
        for x in range(0, 2 * board.cols + 1, 2):
            canvas.dot(x, y)
    canvas.element.toBlob(lambda blob: guards.download(name, blob))
