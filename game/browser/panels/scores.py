"""The players with their scores, the status line, and the words under the board."""

from game.app.documents.seats import HUMAN
from game.app.facts import Drew, Fact
from game.app.scenes.scene import OVER, Scene
from game.browser.dom import Face, Panel, Slot, document, each
from game.text.message import sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Element


class _Seat:
    def __init__(self, element: "Element") -> None:
        self._seat, self._face = Slot(element), Face(element)
        parts = [Slot(part) for part in each(element, ".name, .role, .score")]
        self._name, self._role, self._score = parts
        self._ticks = 0

    def show(self, scene: Scene, player: int) -> None:
        position, cast = scene.position, scene.cast
        active = [position.turn]
        if scene.status == OVER:
            active = scene.result.leaders if scene.result else position.leaders()
        self._seat.set("data-active", scene.status if player in active else None)
        self._face.show(cast.faces[player] or HUMAN)
        self._name.text(scene.names[player])
        is_numbered = cast.is_numbered[player] and not cast.faces[player]
        role = [cast.initials[player] if is_numbered else None, scene.roles[player]]
        self._role.text(" · ".join([str(part) for part in role if part]))
        self._score.text(position.score[player])
        if self._seat.changes("boxes", position.score[player]):
            self._seat.element.style.setProperty("--boxes", position.score[player])

    def tick(self) -> None:
        self._ticks += 1
        self._score.set("data-tick", self._ticks % 2)


class Scores(Panel):
    def __init__(self) -> None:
        self._holder, self._root = Slot("scores"), Slot(document.documentElement)
        self._seats = [_Seat(seat) for seat in each(document, ".seat")]
        self._headline, self._recap = Slot("headline"), Slot("recap")
        self._tip, self._note, self._goal = Slot("tip"), Slot("note"), Slot("goal")

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        if self._holder.changes("players", len(scene.seats)):
            self._seat(len(scene.seats))
        for player, seat in enumerate(self._seats):
            seat.show(scene, player)
        for fact in facts:
            if isinstance(fact, Drew) and fact.position.claimed():
                self._seats[fact.position.turn].tick()
        self._recap.text(sentences(scene.recap) + " " if scene.recap else "")
        self._headline.text(scene.headline)
        self._headline.flag("data-final", scene.status == OVER)
        self._goal.reveal(scene.shows_goal)
        self._tip.reveal(scene.shows_tip)
        self._note.text("" if scene.result else sentences(scene.notes))

    def _seat(self, players: int) -> None:
        holder = self._holder.element
        self._root.flag("data-many", players > 2)
        while len(self._seats) > players:
            self._seats.pop()
            holder.lastElementChild.remove()
        while len(self._seats) < players:
            element = holder.appendChild(holder.firstElementChild.cloneNode(True))
            element.setAttribute("data-player", len(self._seats))
            self._seats.append(_Seat(element))
