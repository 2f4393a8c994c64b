"""The one door: every intent comes in here, in turn, and a scene goes out after each."""

from game.app import intents
from game.app.facts import TRANSLATED, Drew, Fact, Started
from game.app.game import Game
from game.app.games import Games
from game.app.intents import Condition, Intent
from game.app.line_up import new_game, opponent_choices
from game.app.modes.mode import Mode
from game.app.modes.play import PlayMode
from game.app.outside.address import Address
from game.app.scene import PAUSED, Scene, Sheet
from game.app.visit import Visit
from game.text import play as say
from game.text.message import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from game.app.outside.platform import Platform

    T = TypeVar("T")

_LATER_SHEETS = (
    intents.LEARN,
    intents.RESULTS,
    intents.SHARE,
    intents.SHARE_RESULT,
    intents.PASTE,
    intents.LEVELS,
    intents.SET_UP,
    intents.SEND,
)
_TO_ANALYSIS = (intents.ANALYSE, intents.ANALYSE_EMPTY)
_LATER_INTENTS = _LATER_SHEETS + _TO_ANALYSIS + (intents.REVIEW, intents.DAILY)
_LATER_SETTINGS = ("sound", "practice")
TIDY_MS = 100


class App:
    """What loads later is imported where it is used, once it is known to be here."""

    def __init__(
        self, platform: "Platform", address: str, show: "Callable[[Scene, list[Fact]], None]"
    ) -> None:
        self.visit = Visit(platform, self.send)
        self._show = show
        self._queue: list[Intent] = []
        self._is_busy = False
        self._modes: list[Mode] = []  # the game first, and the one on show last
        self._sheet: Sheet | None = None
        self._waiting: Intent | None = None  # for the part that loads later
        self._is_loading = False
        self._language = ""  # the last one asked for
        asked = Address(address, platform)
        self.visit.settings.override(asked.choices)
        self.visit.is_for_two = platform.is_framed and not asked.names_players()
        if self.visit.is_for_two:
            self.visit.settings.override({"players": "2"})
        self.visit.warn(*asked.problems)
        self.games = Games(self.visit, asked)

    def begin(self) -> None:
        self.send(intents.Arrival(self._begin))
        self.visit.platform.later(TIDY_MS, self.visit.progress.fold)

    def send(self, intent: Intent) -> None:
        """Whoever is shown a scene may send another intent. It waits until they are done."""
        self._queue.append(intent)
        if self._is_busy:
            return
        self._is_busy = True
        try:
            while self._queue:
                self._handle(self._queue.pop(0))
                self._save()
                facts, self.visit.facts = self.visit.facts, []
                self._show(self.scene(), facts)
        finally:
            self._is_busy = False

    def scene(self) -> Scene:
        visit, scene = self.visit, self._modes[-1].scene()
        if len(self._modes) == 1:
            scene.actions[intents.NEW_GAME] = True
            if self.games.replaced:
                scene.actions[intents.BRING_BACK] = True
        if visit.remedy:
            scene.actions[intents.RETRY] = True
        if self._waiting:
            scene.headline = say.LOADING()
        if self._is_paused():
            scene.status, scene.headline, scene.is_locked = PAUSED, say.PAUSED(), True
        scene.streak = visit.streak()
        scene.choices = visit.settings.values()
        if scene.choices["players"] != "2" or scene.choices["seats"]:
            scene.choices["opponent"] = ""  # neither of the main controls
        scene.sheet, scene.alert = self._sheet, visit.alert
        scene.has_later_part = visit.has_later_part
        is_hushed = self._is_paused() or Condition.MUTED in visit.conditions
        scene.is_audible = visit.settings.is_on("sound") and not is_hushed
        return scene

    def _handle(self, intent: Intent) -> None:
        if isinstance(intent, intents.Arrival):
            intent.action()
        elif isinstance(intent, Condition):
            self._note(intent)
        elif isinstance(intent, intents.Navigate):
            self._navigate(intent.address)
        elif isinstance(intent, intents.HostGame):
            self._sheet = None
            self.visit.settings.override(intent.choices)
            self._replace(self.games.new_game())
        elif intent is intents.DISMISS:
            self.visit.clear_alert()
        elif not self._is_paused():
            self._waiting = None
            self._obey(intent)

    def _obey(self, intent: Intent) -> None:
        """A player's intent."""
        visit = self.visit
        is_later = intent in _LATER_INTENTS or isinstance(intent, intents.Study)
        if is_later and not visit.has_later_part:
            self._load_later_part(intent)
        elif intent in _LATER_SHEETS:
            from game.app.sheets import sheet_for

            self._open(sheet_for(intent, self._modes[-1]))
        elif intent in (intents.MENU, intents.RULES, intents.CLOSE):
            self._open(None if intent is intents.CLOSE else Sheet(intent))
        elif intent is intents.RETRY and visit.remedy:
            remedy = visit.remedy
            visit.clear_alert()
            remedy()
        elif isinstance(intent, intents.Choose) and intent.name == "lang":
            self._change_language(intent.value)
        elif isinstance(intent, intents.Choose):
            self._choose(intent.name, intent.value)
        elif isinstance(intent, intents.Begin):
            self._set_up(intent)
        elif isinstance(intent, intents.Open):
            self._open_pasted(intent.text)
        elif intent is intents.NEW_GAME:
            self._replace(self.games.new_game())
        elif intent is intents.BRING_BACK and self.games.replaced:
            self.games.bring_back()
            self._play()
        elif intent is intents.DAILY:
            from game.content.puzzles import daily

            self._obey(intents.Study(daily(visit.platform.today())))
        elif isinstance(intent, intents.Study):
            from game.app.modes.drill import DrillMode

            self._open(None)
            self._stack([self._modes[0], DrillMode(visit, intent.exercise)])
        elif intent is intents.LEAVE and len(self._modes) > 1:
            visit.clear_alert()
            self._stack(self._modes[:-1])
        elif intent in _TO_ANALYSIS:
            self._sheet = None
            self._pass_on(intent)
        elif self._sheet:
            self._sheet = self._sheet.after(intent)
        else:
            self._pass_on(intent)

    def _pass_on(self, intent: Intent) -> None:
        if cover := self._modes[-1].handle(intent):
            self._stack(self._modes + [cover])

    def _begin(self) -> None:
        self._play()
        address = self.games.address
        if address.wants_analysis:
            self._obey(intents.ANALYSE if address.record else intents.ANALYSE_EMPTY)

    def _stack(self, modes: list[Mode]) -> None:
        self._modes = modes
        self._wake()

    def _wake(self) -> None:
        self.visit.jobs.cancel()
        if not self._is_paused():
            self._modes[-1].wake()

    def _replace(self, game: Game) -> None:
        self.games.replace(game)
        self._play()

    def _play(self, above: "list[Mode] | None" = None) -> None:
        """The current game is a new one to the page. Any mode but those `above` it is left."""
        visit, seed = self.visit, self.games.address.seed
        visit.jobs.seed = visit.platform.random() if seed is None else seed
        visit.facts.append(Started(self.games.current))
        self._stack([PlayMode(visit, self.games.current)] + (above or []))
        self._load_ahead()

    def _open(self, sheet: Sheet | None) -> None:
        self._sheet = sheet
        self.visit.clear_alert()

    def _choose(self, name: str, value: str) -> None:
        settings, game = self.visit.settings, self.games.current
        choices = {name: value}
        if name == "opponent":
            choices = opponent_choices(settings["level"] if value == "computer" else value, game)
            self._sheet = None  # the ladder, if it is open
        is_change = any(settings[each] != choices[each] for each in choices)
        is_saved = settings.choose(choices)
        if name == "keep":
            self.visit.clear_alert()
            self.games.switch_keeping(is_saved)
        elif name in ("size", "opponent") and is_change:
            self._replace(self.games.new_game())
        elif name == "first" and is_change and game.is_duel() and not game.record.moves:
            self.games.replace(self.games.new_game())
            self._play(self._modes[1:])
        self._load_ahead()

    def _change_language(self, choice: str) -> None:
        visit, self._language = self.visit, choice

        def arrived(speak: "Callable[[], None]") -> None:
            if choice == self._language:
                speak()
                visit.settings.choose({"lang": choice})
                visit.facts.append(TRANSLATED)
                # Or a reload would bring back the language that the address names.
                self.games.readdress(self.games.address.in_language(choice))

        def failed(is_outdated: bool) -> None:
            visit.warn_not_loaded(is_outdated, lambda: self._change_language(choice))

        visit.clear_alert()
        visit.platform.load_language(choice, self._on_arrival(arrived), self._on_arrival(failed))

    def _on_arrival(self, action: "Callable[[T], None]") -> "Callable[[T], None]":
        """A callback for the platform, which waits its turn like any intent."""
        return lambda value: self.send(intents.Arrival(lambda: action(value)))

    def _set_up(self, form: intents.Begin) -> None:
        from game.app.sheets import read_set_up

        self.visit.clear_alert()
        try:
            self.visit.settings.choose(read_set_up(form, self.visit))
        except Refusal as refusal:
            self.visit.warn(*refusal.messages)
        else:
            self._sheet = None
            self._replace(new_game(self.visit, self.games.address.seed, None))

    def _navigate(self, text: str) -> None:
        self.games.address = Address(text, self.visit.platform)
        if self.games.address.record:
            self.visit.clear_alert()
            self.visit.warn(*self.games.address.problems)
        if self.games.address.names_players():
            self.visit.is_for_two = False
        if game := self.games.linked():
            self._sheet = None
            self.games.replace(game, is_addressed=True)
            self._play()
            if self.games.address.wants_analysis:
                self._obey(intents.ANALYSE)

    def _open_pasted(self, text: str) -> None:
        from game.app.outside.links import pasted_address, pasted_game

        self.visit.clear_alert()
        address = pasted_address(text, self.visit.platform)
        if game := pasted_game(text, address, self.visit):
            self._sheet = None
            self._replace(game)
            if address.wants_analysis:
                self._obey(intents.ANALYSE)

    def _is_paused(self) -> bool:
        return Condition.PAUSED in self.visit.conditions

    def _note(self, condition: Condition) -> None:
        conditions = self.visit.conditions
        if condition.holds == (condition.name in conditions):
            return
        (conditions.add if condition.holds else conditions.remove)(condition.name)
        if condition.name == Condition.PAUSED:
            self._sheet = self._waiting = None
            self._wake()
        elif Condition.HIDDEN in conditions:
            self.visit.jobs.stop_pondering()

    def _load_ahead(self) -> None:
        """A browser shares and copies only during a press, so Send cannot wait for its part."""
        visit = self.visit
        is_needed = any(visit.settings.is_on(name) for name in _LATER_SETTINGS)
        if not visit.has_later_part and (is_needed or self.games.current.is_by_link()):
            self._load_later_part(None)

    def _load_later_part(self, intent: Intent | None) -> None:
        """The intent is obeyed when the part comes, unless the player has moved on by then."""
        visit, self._waiting = self.visit, intent

        def arrived() -> None:
            visit.has_later_part, waiting, self._waiting = True, self._waiting, None
            if waiting:
                self._obey(waiting)

        def failed(is_outdated: bool) -> None:
            self._is_loading, waiting, self._waiting = False, self._waiting, None
            visit.warn_not_loaded(is_outdated, lambda: self._load_later_part(waiting))

        if not self._is_loading:
            self._is_loading = True
            visit.platform.load(
                "later", lambda: self.send(intents.Arrival(arrived)), self._on_arrival(failed)
            )

    def _save(self) -> None:
        games, facts = self.games, self.visit.facts
        if any(isinstance(fact, Drew) and fact.by_human and fact.is_game for fact in facts):
            games.note_human_line()
        games.save()
