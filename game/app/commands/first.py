"""The intents that need nothing but what the first move loads."""

from game.app import intents
from game.app.desk import Desk
from game.app.documents.copies import absorb
from game.app.documents.document import Document
from game.app.documents.seats import HUMAN, Seat
from game.app.documents.spec import Spec
from game.app.facts import RENEW, TRANSLATED, Drew
from game.app.intents import PLAY, Condition, Intent, Open
from game.app.ladder import QUICK_SIZE, quick_level
from game.app.line_up import (
    choices_like,
    names_here,
    new_game,
    opponent_choices,
    seat_choices,
    shown_choices,
)
from game.app.outside.address import Address, may_have_record
from game.app.outside.trail import Trail
from game.app.saving.memory import has_first_format
from game.app.scenes.scene import Sheet
from game.app.stack import Stack
from game.app.visit import Visit
from game.rules.starts import EMPTY
from game.text import problems

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.app.views.view import View

    # By an intent's key: what it does, which may lead to another intent, and when it may.
    Table = dict[object, tuple[Callable[[Any], Intent | None], str]]

ALWAYS, UNPAUSED = "always", "unpaused"
LATE_MS = 1500


class Commands:
    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.stack = Stack(visit)
        self.desk = Desk(visit)
        self.trail: Trail
        # By history entry: the views, and what opens its sheet.
        self._screens: dict[int, tuple[View, list[View], Intent | None]] = {}
        self.awaited_language: object = None  # stands for the request

    def table(self) -> "Table":
        return {
            intents.Arrival: (lambda arrival: arrival.action(), ALWAYS),
            intents.DISMISS: (lambda _: self.visit.clear_alert(), ALWAYS),
            intents.Navigate: (self._navigate, ALWAYS),
            Condition: (self.note, ALWAYS),
            PLAY: (self.play, ALWAYS),
            intents.Draw: (self._pass_on, UNPAUSED),
            intents.TapDot: (self._pass_on, UNPAUSED),
            intents.TAKE_BACK: (self._pass_on, UNPAUSED),
            intents.MENU: (lambda opener: self.stack.open(Sheet(opener)), UNPAUSED),
            intents.RULES: (lambda opener: self.stack.open(Sheet(opener)), UNPAUSED),
            intents.CLOSE: (lambda _: self.stack.open(None), UNPAUSED),
            intents.UPDATE: (lambda _: self.visit.facts.append(RENEW), UNPAUSED),
            intents.RETRY: (self._retry, UNPAUSED),
            intents.Choose: (self._choose, UNPAUSED),
            intents.NEW_GAME: (self._again, UNPAUSED),
            intents.PLAY_AGAIN: (self._again, UNPAUSED),
            intents.QUICK_GAME: (self._quick_game, UNPAUSED),
            intents.HAND_OVER: (self._hand_over, UNPAUSED),
            intents.BRING_BACK: (self._bring_back, UNPAUSED),
            intents.CONTINUE: (self._bring_back, UNPAUSED),
        }

    def begin(self, text: str) -> Intent | None:
        """Puts a game on the board. Returns what the address asks for above it."""
        visit, platform = self.visit, self.visit.platform
        address, door = Address(text, platform), None
        if has_first_format(platform):
            from game.app.saving.migration import migrate

            if not migrate(visit.store, visit.library, platform):
                visit.warn(problems.KEPT_IS_DAMAGED())
        if has_link := may_have_record(address.text):
            from game.app import opening

            address = Address(opening.mended(text), platform)
        self.trail, visit.seed = Trail(platform, address, text), address.seed
        asked = (
            Address("&".join(self.trail.parts), platform).choices if has_link else address.choices
        )
        visit.is_for_two = platform.is_framed and not address.names_players()
        visit.preferences.override(dict(asked, players="2") if visit.is_for_two else asked)
        is_above = address.is_exercise() or (address.view != PLAY and not address.record)
        if not is_above:
            visit.warn(*address.problems)
            door = opening.at_address(address, visit) if has_link else None
            if address.problems or (has_link and not door):
                self.trail.hold()
        game = door.document if door and not door.document.is_study else None
        if not game and self.trail.depth() and (door or is_above):  # Back is to find it there
            game = visit.library.find(self.trail.game)
        self.desk.begin(text, asked, game)
        self.stack.start(self.desk.game, [])
        if platform.late_language:
            self.change_language(platform.late_language, False, 0)
        if is_above:
            return intents.Follow(text)
        return door if door and door.view != PLAY else None

    def follow(self) -> None:
        """The browser's history, and the tab's memory, follow what is on show."""
        stack, trail = self.stack, self.trail
        if trail.follow(stack.top().place(), stack.depth(), self.desk.game.id):
            opener = stack.sheet.again() if stack.sheet else None
            self._screens[trail.entry()] = stack.play, stack.covers, opener
        self.desk.remember(trail.address)

    def play(self, door: Open, was_chosen: bool = False) -> None:
        self.stack.sheet = None
        self.desk.replace(door.document, was_chosen)
        self.stack.start(door.document, [])

    def start(self, chosen: dict[str, str], choices: dict[str, str]) -> None:
        """A new game by these `choices`, of which those just `chosen` become the usual ones."""
        self.desk.choose(chosen)
        self.trail.forget(tuple(chosen))
        choices.update(chosen)
        self.play(Open(PLAY, new_game(self.visit, choices, self.desk.game)), True)

    def change_language(self, choice: str, is_chosen: bool = True, ms: int = LATE_MS) -> None:
        """The game goes on in the language at hand, and says so if the other is `ms` late."""
        visit, asked = self.visit, object()
        self.awaited_language = asked

        def arrived(speak: "Callable[[], None]") -> None:
            if asked is not self.awaited_language:
                return
            self.awaited_language = None
            speak()
            visit.facts.append(TRANSLATED)
            visit.withdraw(problems.LATE_LANGUAGE)
            visit.preferences.override({"lang": choice})
            if is_chosen:
                visit.preferences.choose({"lang": choice})
                # Or a reload would bring back the language that the address names.
                self.trail.put("lang", choice)

        def ask_again() -> None:
            if asked is self.awaited_language:
                self.change_language(choice, is_chosen)

        def say_late(remedy: "Callable[[], None] | None" = None) -> None:
            if asked is self.awaited_language:
                visit.withdraw(problems.LATE_LANGUAGE)
                visit.warn(problems.LATE_LANGUAGE(), remedy=remedy)

        def failed(is_outdated: bool) -> None:
            if is_outdated:
                self.awaited_language = None
                visit.warn_not_loaded(True, ask_again)
            else:
                say_late(ask_again)
                visit.platform.when_online(lambda: visit.send(intents.Arrival(ask_again)))

        visit.platform.later(ms, lambda: visit.send(intents.Arrival(say_late)))
        visit.platform.load_language(choice, visit.on_arrival(arrived), visit.on_arrival(failed))

    def _pass_on(self, intent: Intent) -> None:
        stack = self.stack
        if stack.sheet:
            stack.sheet = stack.sheet.after(intent)
        elif cover := stack.top().handle(intent):
            stack.cover(stack.covers + [cover])

    def _again(self, intent: Intent) -> None:
        self.start({}, choices_like(self.visit, self.desk.game, intent is intents.PLAY_AGAIN))

    def _quick_game(self, _: Intent) -> None:
        """It changes none of the usual choices."""
        visit = self.visit
        choices = dict(visit.preferences.values(), size=QUICK_SIZE, start=EMPTY, first="human")
        choices.update(seat_choices([HUMAN, quick_level(visit)]), head="0", names=names_here(visit))
        self.start({}, choices)

    def _hand_over(self, _: Intent) -> None:
        """The seats of a game never change, so its lines move to a new one."""
        visit, old = self.visit, self.desk.game
        if not self.stack.play.is_computer_offered():
            return
        seats = old.spec.seats[0], Seat(quick_level(visit))
        game = Document(visit.new_id(), Spec(old.spec.setup, seats))
        game.play(*old.position.moves)
        game.is_assisted = old.is_assisted or 1 in old.position.line_owners
        absorb(game, old)
        visit.library.remove(old.id)
        self.play(Open(PLAY, game))
        # A host that follows the lines hears of them again, after the new start.
        counts = range(1, len(game.position.moves) + 1)
        visit.facts += [Drew(game.position.after(count), True, True) for count in counts]

    def _bring_back(self, _: Intent) -> Intent | None:
        game = self.desk.bring_back()
        return Open(PLAY, game) if game else None

    def _retry(self, _: Intent) -> None:
        if remedy := self.visit.remedy:
            self.visit.clear_alert()
            remedy()

    def _choose(self, choice: intents.Choose) -> None:
        visit, game, name, value = self.visit, self.desk.game, choice.name, choice.value
        shown = shown_choices(visit, game.spec)
        if name == "lang":
            visit.clear_alert()
            self.change_language(value)
        elif name == "size" and value != shown[name]:
            self.start({name: value}, choices_like(visit, game))
        elif name == "opponent":
            value, self.stack.sheet = shown["level"] if value == "computer" else value, None
            if value != shown[name] or shown["seats"]:
                usual = dict(visit.preferences.values(), size=shown["size"])
                self.start(opponent_choices(visit, value), usual)
            else:
                visit.preferences.choose(opponent_choices(visit, value))
        else:
            self._prefer(name, value)

    def _prefer(self, name: str, value: str) -> None:
        visit = self.visit
        is_saved = visit.preferences.choose({name: value})
        self.trail.forget((name,))
        if name == "keep" and value == "on" and not is_saved:
            visit.clear_alert()
            visit.warn_not_saved()

    def _navigate(self, intent: intents.Navigate) -> Intent | None:
        """Back and Forward uncover and cover the game. Another game's entry is read afresh."""
        stack, trail, bottom = self.stack, self.trail, self.trail.bottom()
        if not trail.arrive(intent.address):
            return None
        if trail.bottom() != bottom:
            return intents.Follow(intent.address)
        is_back = trail.depth() < stack.depth()
        play, covers, opener = self._screens.get(trail.entry(), (None, [], None))
        if is_back or play is not stack.play:
            covers = stack.covers[: trail.depth()] if is_back else stack.covers
        stack.open(None)
        if covers != stack.covers:
            stack.cover(covers)
        if is_back or (play is stack.play and not opener):
            return None
        if opener:
            return opener
        address = Address(intent.address, self.visit.platform)
        is_view = address.is_exercise() or address.view != PLAY
        return intents.Follow(intent.address) if is_view else None

    def note(self, condition: Condition) -> None:
        conditions = self.visit.conditions
        if condition.holds == (condition.name in conditions):
            return
        (conditions.add if condition.holds else conditions.remove)(condition.name)
        if condition.name == Condition.PAUSED:
            self.stack.sheet = None
            self.stack.wake()
        elif Condition.HIDDEN in conditions:
            self.visit.jobs.stop_pondering()
