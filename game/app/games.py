"""Which game is on the board, and which can be brought back. No unfinished game is lost here.

The tab remembers its own games, so a reload loses none. With Keep on, the game that a human last
drew in, in any tab, is also stored for the next visit.
"""

from game.app.facts import Readdressed
from game.app.game import PRACTICE, Game
from game.app.line_up import choices_of, chosen_seats, new_game
from game.app.names import written_names
from game.app.outside.address import Address
from game.app.saving.game_fields import fields_of, game_from
from game.app.saving.settings import CHOICES
from game.app.saving.store import Store
from game.app.visit import Visit
from game.text import problems

KEPT = "game"
TAB = "tab"


class Games:
    def __init__(self, visit: Visit, address: Address) -> None:
        self.address = address
        self.replaced: list[Game] = []  # unfinished, the latest last
        self._visit = visit
        self._tab = Store(visit.platform.tab_storage)
        self._can_keep = True  # as far as the player has been told
        self._saved: tuple[object, ...] = ()
        self.current = self._opening()
        self._adopt()

    def new_game(self) -> Game:
        """It goes on with the series."""
        return new_game(self._visit, self.address.seed, self.current)

    def linked(self) -> Game | None:
        """The game in the address, if there is one and it can be read."""
        if not self.address.record:
            return None
        from game.app.outside.links import addressed_game  # most visits need no record read

        return addressed_game(self.address, self._visit)

    def replace(self, game: Game, is_addressed: bool = False) -> None:
        self._put_aside(self.current)
        self.current = self._taken_up(game)
        if not is_addressed:
            self._leave_link()
        self._adopt()

    def bring_back(self) -> None:
        """What it displaces goes to the back, so that pressing again reaches every one."""
        game = self.replaced.pop()
        if self.current.is_at_stake():
            self.replaced.insert(0, self.current)
        self.current = game
        self._leave_link()
        self._adopt()
        self.keep()

    def readdress(self, address: Address) -> None:
        self.address = address
        self._visit.facts.append(Readdressed(address.text))

    def note_human_line(self) -> None:
        self.replaced = []
        self.keep()

    def keep(self) -> None:
        """Make the current game the kept one, if Keep is on."""
        if self._visit.settings.is_on("keep") and self.current.is_at_stake():
            self._leave_link()  # or a later visit to this address would begin it again
            self._write_kept(self.current)

    def switch_keeping(self, is_saved: bool) -> None:
        """Keep has been turned on or off, and that choice `is_saved` or not."""
        self._can_keep = True
        if self._visit.settings.is_on("keep"):
            self._note_keeping(is_saved)
            self.keep()
        else:
            self._visit.store.remove(KEPT)

    def save(self) -> None:
        """After every intent. The kept copy follows only a game that has changed in this tab."""
        visit, game = self._visit, self.current
        if visit.settings.is_on("practice"):
            game.discount(PRACTICE)
        last = self._saved
        state = game, (game.position, game.excuse, game.sent), self.address, self.replaced[:]
        if state == last:
            return
        self._saved = state
        replaced = [fields_of(each) for each in self.replaced]
        fields = {"address": self.address.text, "game": fields_of(game), "replaced": replaced}
        self._tab.write(TAB, fields)
        has_changed = last[:1] == state[:1] and last[1] != state[1]
        if has_changed and visit.settings.is_on("keep") and self._is_kept(game):
            if game.position.is_over() and not game.has_unsent():
                visit.store.remove(KEPT)
            else:
                self._write_kept(game)

    def _opening(self) -> Game:
        """A reload takes up the tab's own game, and a fresh visit the kept one, if Keep is on."""
        tab, kept = self._tab.load(TAB), self._read_kept()
        own, replaced = self._read(tab.get("game")), tab.get("replaced")
        for fields in replaced if isinstance(replaced, list) else []:
            self._put_aside(self._read(fields))
        is_reload = tab.get("address") == self.address.text
        if own and own.is_by_link() and is_reload:
            return self._taken_up(own)
        if own and own.is_at_stake() and is_reload and self._visit.settings.is_on("keep"):
            is_ahead = kept and kept.name == own.name and own.leads_to(kept)  # in another tab
            return self._taken_up(kept if kept and is_ahead else own)
        was_replaced = kept and is_reload and kept.name in [game.name for game in self.replaced]
        if not was_replaced:
            self._put_aside(kept)
        self._put_aside(own)
        if linked := self.linked():
            return self._taken_up(linked)
        if kept and not was_replaced and self._address_allows(kept):
            return self._taken_up(kept)
        return new_game(self._visit, self.address.seed, own if is_reload else None)

    def _read(self, fields: object) -> Game | None:
        game = game_from(fields, self._visit.platform)
        return game if game and self._visit.allows(game) else None

    def _address_allows(self, game: Game) -> bool:
        has = choices_of(game)
        if game.is_duel():
            has["first"] = CHOICES["first"][game.lone_human() or 0]
        asked = self.address.choices
        return all(has[name] == asked[name] for name in asked if name in has and name != "seats")

    def _put_aside(self, game: Game | None) -> None:
        if game and game.is_at_stake():
            self.replaced = [each for each in self.replaced if not _is_in(each, game)] + [game]

    def _taken_up(self, game: Game) -> Game:
        """The game, or the player's own copy of it, which may count where a link's cannot."""
        own = [each for each in self.replaced if each.is_same(game)]
        self.replaced = [each for each in self.replaced if not _is_in(each, game)]
        return own[-1] if own else game

    def _adopt(self) -> None:
        """The controls show the game on the board, so New game must start its like."""
        settings, choices = self._visit.settings, choices_of(self.current)
        names = choices.pop("names")
        settings.override(choices)
        # Names that this game has no seat for are kept for the next that has.
        if names.strip(",") != written_names(chosen_seats(self._visit)).strip(","):
            settings.override({"names": names})

    def _leave_link(self) -> None:
        if self.address.record:
            self.readdress(Address(self.address.query, self._visit.platform))

    def _read_kept(self) -> Game | None:
        visit = self._visit
        if not (visit.settings.is_on("keep") and visit.store.has(KEPT)):
            return None
        game = game_from(visit.store.load(KEPT), visit.platform)
        if not game:
            visit.warn(problems.KEPT_IS_DAMAGED())
        elif not game.name:  # every tab must know it by one name
            game.name = visit.new_name()
            self._write_kept(game)
        return game if game and visit.allows(game) else None

    def _is_kept(self, game: Game) -> bool:
        return self._visit.store.load(KEPT).get("name") == game.name

    def _write_kept(self, game: Game) -> None:
        self._note_keeping(self._visit.store.write(KEPT, fields_of(game)))

    def _note_keeping(self, works: bool) -> None:
        if self._can_keep and not works:
            self._visit.warn(problems.CANNOT_KEEP())
        self._can_keep = works


def _is_in(game: Game, other: Game) -> bool:
    """Whether the other has all of it: it is a copy, or the same game further on."""
    is_one_game = game.name == other.name or game.is_by_link()
    return game.is_same(other) or (is_one_game and game.leads_to(other))
