"""Which game is on the board, and which one is on offer in its place."""

from game.app.documents.document import Document
from game.app.facts import RENEW
from game.app.line_up import choices_like, new_game
from game.app.saving.memory import Memory, recall
from game.app.saving.preferences import CHOICES
from game.app.visit import Visit


class Desk:
    """The game `aside` was replaced in this tab or, if it `is_from_earlier`, is the last played."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self.game: Document
        self.aside: Document | None = None
        self.is_from_earlier = False
        self._earlier: dict[str, str] = {}  # the choices, before those that put it aside
        self._previous = ""  # the id of the last game here that was stored
        self._is_played = False  # since it was last remembered
        self._remembered: tuple[object, ...] = ()

    def begin(self, address: str, asked: dict[str, str], linked: Document | None) -> None:
        """The board is empty, unless the address has a game or Keep is on."""
        visit, memory = self._visit, recall(self._visit.platform)
        own, aside = self._resumable(memory.game), self._resumable(memory.aside)
        last = visit.library.last() if visit.preferences.is_on("keep") or not linked else None
        last = last if self._can_resume(last) else None
        is_reload = memory.address == address
        keeps = visit.preferences.is_on("keep") or (is_reload and memory.is_renewed)
        keeps = keeps and "controls" not in visit.platform.lacks
        previous = visit.library.find(memory.game) if is_reload else None
        kept = last if last and keeps and _fits(visit, last, asked) else None
        if previous or (aside and is_reload):  # the tab's own game comes before any other's
            kept = own if keeps and memory.game != memory.aside else None
        self.game = linked or kept or new_game(visit, visit.preferences.values(), previous)
        if not (linked or kept):
            visit.first_game = self.game.id
            visit.is_newcomer = not (visit.library.has_last() or "opponent" in asked)
        self._previous = previous.id if previous else ""
        others = [game for game in (own, aside, last) if game and game.id != self.game.id]
        if others:
            self.aside, self.is_from_earlier = others[0], others[0] is last and not keeps
            self._earlier = memory.earlier if others[0].id == memory.aside else {}

    def choose(self, choices: dict[str, str]) -> None:
        """For the next game. Bringing back the one that it replaces takes them back."""
        if self._resumable(self.game.id):
            self._earlier = {}
        if choices:
            saved = self._visit.preferences.saved()
            for name in list(choices) + ["level"]:
                self._earlier.setdefault(name, saved[name])
            self._visit.preferences.choose(choices)

    def replace(self, game: Document, was_chosen: bool) -> None:
        if game.id != self.game.id and (aside := self._resumable(self.game.id)):
            self.aside, self.is_from_earlier = aside, False
            self._earlier = self._earlier if was_chosen else {}
        elif self.aside and not self._resumable(self.aside.id):
            self.aside = None
        if self.aside and self.aside.id == game.id:
            self.aside = None
        self.game = game

    def bring_back(self) -> Document | None:
        """As it is stored now, since another tab may have gone on with it."""
        game = self.aside and self._visit.library.find(self.aside.id)
        if game and self._earlier and not self.is_from_earlier:
            self._visit.preferences.choose(self._earlier)
        self.take_up()
        return game

    def take_up(self) -> None:
        """A human has drawn in the game, or has taken it up again."""
        self.withdraw_offer()
        self._is_played = True

    def withdraw_offer(self) -> None:
        self.aside, self._earlier = None, {}

    def remember(self, address: str) -> None:
        """A game that is not stored yet leaves the one before it, whose series it goes on with."""
        if self._is_played:
            self._is_played = False
            self._visit.library.make_last(self.game)
        self._previous = self.game.id if self.game.changed else self._previous
        aside = self.aside.id if self.aside and not self.is_from_earlier else ""
        state = address, self._previous, aside, dict(self._earlier), RENEW in self._visit.facts
        if state != self._remembered:
            self._remembered = state
            Memory(*state).save(self._visit.platform)

    def _resumable(self, identity: str) -> Document | None:
        game = self._visit.library.find(identity)
        return game if self._can_resume(game) else None

    def _can_resume(self, game: Document | None) -> bool:
        if (
            not game
            or game.is_study
            or not (self._visit.allows(game.spec) and self._visit.is_live(game))
        ):
            return False
        return not game.outcome() or game.has_unsent()


def _fits(visit: Visit, game: Document, asked: dict[str, str]) -> bool:
    """Whether it is such a game as the address asks for."""
    has = choices_like(visit, game, True)
    if game.spec.is_duel:
        has["first"] = CHOICES["first"][game.spec.you or 0]
    return all(has[name] == value for name, value in asked.items() if name != "seats")
