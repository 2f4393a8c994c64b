"""Shows the answer to a mistake: as dashes on the board, and by name to a screen reader."""

from game.app.scenes.scene import ANSWER, Scene
from game.rules.notation import line_name
from game.text.coach import DASHED
from game.text.message import listed


def show_answer(scene: Scene, answer: list[int]) -> None:
    if answer:
        scene.marks += [(ANSWER, line) for line in answer]
        names = listed([line_name(scene.position.board, line) for line in answer])
        scene.recap = scene.recap + [DASHED(lines=names)]
