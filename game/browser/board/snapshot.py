"""The position as a picture to post, in the light theme's colours."""

import math

from game.app.scenes.scene import Scene
from game.browser.board.view import HALF
from game.browser.dom import document, guards

SCALE, MARGIN = 2, 70
PAPER, INK, FAINT = "#fffdf7", "#232838", "#565a69"
FILLS = {
    "blue-coral": ("#bcd5ff", "#ffcbb9", "#d9a800", "#3f9e86"),
    "yellow-purple": ("#ffe680", "#dcc9fa", "#f58a6c", "#3f9e86"),
}


def save_picture(scene: Scene, name: str) -> None:
    position, board = scene.position, scene.position.board
    canvas = document.createElement("canvas")
    width, height = [2 * (HALF * boxes + MARGIN) for boxes in (board.cols, board.rows)]
    canvas.width, canvas.height = SCALE * width, SCALE * height
    pen = canvas.getContext("2d")
    pen.scale(SCALE, SCALE)
    pen.textAlign, pen.textBaseline = "center", "middle"

    def place(x: float, y: float) -> tuple[float, float]:
        return MARGIN + HALF * x, MARGIN + HALF * (2 * board.rows - y if scene.is_flipped else y)

    def block(x: int, y: int, across: int, down: int, colour: str) -> None:
        left, top = place(x, y)
        pen.fillStyle = colour
        pen.fillRect(left - across / 2, top - down / 2, across, down)

    def write(x: float, y: float, text: str, font: str, colour: str) -> None:
        pen.font, pen.fillStyle = font + " sans-serif", colour
        pen.fillText(text, *place(x, y))

    block(board.cols, board.rows, width, height, PAPER)
    for box, owner in enumerate(position.box_owners):
        if owner is not None and owner >= 0:
            x, y = board.box_point(box)
            block(x, y, 84, 84, FILLS[scene.choices["colors"]][owner])
            write(x, y, scene.cast.initials[owner], "bold 40px", INK)
    for line in position.drawn_lines():
        x, y = board.points[line]
        thickness = 14 if line in position.moves[-1:] else 7
        block(x, y, 100 if x % 2 else thickness, thickness if x % 2 else 100, INK)
    for x in range(2 * board.cols + 1):
        write(x, -0.8, chr(ord("a") + x), "20px", FAINT)
    for y in range(2 * board.rows + 1):
        write(-0.8, y, str(y + 1), "20px", FAINT)
        for x in () if y % 2 else range(0, 2 * board.cols + 1, 2):
            pen.fillStyle = INK
            pen.beginPath()
            pen.arc(*(place(x, y) + (9, 0, 2 * math.pi)))
            pen.fill()
    canvas.toBlob(lambda blob: guards.download(name, blob))
