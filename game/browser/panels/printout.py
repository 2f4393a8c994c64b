"""One clean page: the position on show or, before the first line, blank boards to play on."""

import js

from game.app.facts import Fact
from game.app.intents import CLOSE
from game.app.scenes.scene import Scene
from game.browser.board.picture import diagram
from game.browser.dom import Panel, append, by_id, document, listen, on_click
from game.text.message import sentences
from game.text.play import HAS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Event, Send

SMALL_SIDE = 6  # up to this, six boards fit on the page with room for a pencil; past it, two


class Printout(Panel):
    def __init__(self, send: "Send") -> None:
        self._send = send
        self._scene: Scene
        self._media = js.window.matchMedia("print")
        listen(self._media, "change", self._fill)
        listen(js.window, "beforeprint", self._fill)
        on_click("print", self._print)

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        self._scene = scene

    def _print(self) -> None:
        self._send(CLOSE)
        self._fill(None)
        js.window.print()

    def _fill(self, _: "Event") -> None:
        scene, page = self._scene, by_id("printout")
        position, board = scene.position, scene.position.board
        is_blank = not position.moves and scene.mode == "play"
        copies = 1 if not is_blank else 6 if max(board.rows, board.cols) <= SMALL_SIDE else 2
        page.replaceChildren()
        page.setAttribute("data-copies", copies)
        append(page, "h2", document.title)
        for _copy in range(copies):
            diagram(page, position, scene.cast.initials, scene.shaded, [])
        if scene.drill:
            append(page, "p", sentences(scene.drill.text))
        if not is_blank:
            scores = [HAS(name=name, score=n) for name, n in zip(scene.names, position.score)]
            append(page, "p", sentences(scores + ([scene.headline] if scene.headline else [])))
