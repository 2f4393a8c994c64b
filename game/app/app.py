"""Every intent comes in here, in turn, and a scene goes out after each."""

from game.app import intents
from game.app.commands.first import ALWAYS, Commands
from game.app.facts import Drew, Fact
from game.app.intents import LATER, LINKS, After, Arrival, Condition, Intent
from game.app.line_up import shown_choices
from game.app.outside.address import Address, may_have_record
from game.app.saving.memory import has_first_format
from game.app.scenes.scene import PAUSED, Scene
from game.app.visit import Visit
from game.text import play as say
from game.text import problems

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app.platform import Platform

_NOTHING = Arrival(lambda: None)
_STAYING: list[object] = [Arrival, Condition, intents.Navigate, intents.Draw, intents.TapDot]
_STAYING += [intents.MENU, intents.RULES, intents.CLOSE, intents.DISMISS, intents.RETRY]
_STAYING += [intents.RESIGN, intents.GIVE_UP, intents.SAVE_FILE, intents.Follow]


def part_needed(platform: "Platform", text: str) -> str:
    """What must be loaded before an App can begin at this address, if anything."""
    fields = Address(text, platform).fields
    if "view" in fields or "lesson" in fields:
        return LATER
    return LINKS if may_have_record(text) or has_first_format(platform) else ""


class App:
    """`draw` puts a tap's line on the board, from a scene that has little else. `show` follows."""

    def __init__(
        self,
        platform: "Platform",
        show: "Callable[[Scene, list[Fact]], None]",
        draw: "Callable[[Scene], None]",
    ) -> None:
        self.visit = Visit(platform, self.send)
        self.commands = Commands(self.visit)
        self.stack, self.desk = self.commands.stack, self.commands.desk
        self._show, self._draw = show, draw
        self._table = self.commands.table()
        self._table[After] = self._load, ALWAYS
        self._queue: list[Intent] = []
        self._is_busy = False
        self._loading: set[str] = set()  # the parts that were asked for, and have not failed
        self._is_behind = False  # whether a tap is drawn, and not yet shown or saved
        self._tried_for: object = None  # so that a failed load is not repeated at every line
        self._waiting: After | None = None

    def begin(self, address: str, part: str) -> None:
        """With the `part_needed`, now loaded."""

        def arrive() -> None:
            above = self.commands.begin(address)
            self._add_part(part)
            if above:
                self._handle(above)

        self.send(Arrival(arrive))

    def send(self, intent: Intent) -> None:
        """Whoever is shown a scene may send another intent. It waits until they are done."""
        self._queue.append(intent)
        if self._is_busy:
            return
        self._is_busy = True
        try:
            while self._queue:
                self._take(self._queue.pop(0))
        finally:
            self._is_busy = False

    def scene(self) -> Scene:
        visit, desk, scene = self.visit, self.desk, self.stack.top().scene()
        if desk.aside and not self.stack.covers:
            scene.actions[intents.CONTINUE if desk.is_from_earlier else intents.BRING_BACK] = True
            scene.shows_tip = False  # whoever has a game to go on with knows how
            scene.actions.pop(intents.PLAY_A_FRIEND, None)
        is_between = not self.stack.covers and (scene.result or not desk.game.changed)
        if Condition.OUTDATED in visit.conditions and is_between:
            scene.actions[intents.UPDATE] = True
        if visit.remedy:
            scene.actions[intents.RETRY] = True
        if visit.offers_file:
            scene.actions[intents.SAVE_FILE] = True
        if self._waiting:
            scene.headline, scene.is_loading = say.LOADING(), True
        if visit.is_paused():
            scene.status, scene.headline, scene.is_locked = PAUSED, say.PAUSED(), True
        scene.streak = visit.streak()
        scene.choices = shown_choices(visit, desk.game.spec)
        if scene.choices["seats"]:
            scene.choices["opponent"] = ""  # neither of the main controls
        scene.sheet, scene.alert = self.stack.sheet, visit.alert
        scene.has_later_part = LATER in visit.parts
        is_hushed = visit.is_paused() or Condition.MUTED in visit.conditions
        scene.is_audible = visit.preferences.is_on("sound") and not is_hushed
        return scene

    def _take(self, intent: Intent) -> None:
        """A tap's line is drawn first. The panels and storage follow once it is painted."""
        visit = self.visit
        if "controls" in visit.platform.lacks and not self._stays(intent):
            return
        if isinstance(intent, intents.Draw) and not (self.stack.covers or visit.is_paused()):
            if not self._is_behind:
                self._is_behind = True
                visit.platform.after_paint(self._catch_up)
            self._handle(intent)
            self._draw(self.stack.play.board())
            return
        if self._is_behind and intent is not _NOTHING:
            self._finish()
        self._handle(intent)
        self._finish()

    def _stays(self, intent: Intent) -> bool:
        """Whether it neither changes nor leaves what the host has put on the board."""
        if isinstance(intent, intents.Choose):
            return intent.name in ("lang", "theme", "colors", "sound")
        is_the_views = self.stack.covers and intent.key() not in self._table
        return bool(is_the_views) or intent.key() in _STAYING

    def _catch_up(self) -> None:
        if self._is_behind:
            if self._is_busy:  # a fault has stopped the queue
                self._save()
            self.send(_NOTHING)

    def _finish(self) -> None:
        """Storage comes before the panels, so that no fault of theirs can lose a line."""
        visit, self._is_behind = self.visit, False
        self._save()
        self._load_ahead()
        facts, visit.facts = visit.facts, []
        self._show(self.scene(), facts)

    def _handle(self, intent: Intent) -> None:
        """Whatever has no row in the table yet belongs to the part that loads later."""
        row = self._table.get(intent.key())
        if not (row or LATER in self.visit.parts):
            self._load(After([LATER], intent))
            return
        command, when = row or self._table[intents.Draw]
        if when != ALWAYS and self.visit.is_paused():
            return
        if when != ALWAYS:
            self._waiting = None
        if following := command(intent):
            self._handle(following)

    def _save(self) -> None:
        """Storage and the address follow what is on show."""
        visit = self.visit
        for document in self.stack.documents():
            if visit.library.save(document):
                visit.warn(problems.PARTED())
        if any(isinstance(fact, Drew) and fact.by_human and fact.is_game for fact in visit.facts):
            self.desk.take_up()
        if not self._waiting:
            self.commands.follow()

    def _load_ahead(self) -> None:
        """A browser shares and copies only during a press, so Send cannot wait for its part."""
        if LATER in self.visit.parts or LATER in self._loading:
            return
        is_on, play = self.visit.preferences.is_on, self.stack.play
        needs = is_on("sound"), is_on("practice"), play.game.spec.is_by_link, play.is_lost()
        if any(needs) and self._tried_for != (play, needs):
            self._tried_for = play, needs
            self._load(After([LATER], None))

    def _load(self, after: After) -> None:
        visit, self._waiting = self.visit, after if after.intent else self._waiting

        def arrived(part: str) -> None:
            self._add_part(part)
            waiting = self._waiting
            if waiting and waiting.intent and all(each in visit.parts for each in waiting.parts):
                self._waiting = None
                self._handle(waiting.intent)

        def failed(part: str, is_outdated: bool) -> None:
            self._loading.remove(part)
            waiting = self._waiting if self._waiting and part in self._waiting.parts else None
            if waiting or (part == LATER and not self.stack.play.is_lost()):
                self._waiting = None
                visit.warn_not_loaded(
                    is_outdated, lambda: self._load(waiting or After([part], None))
                )

        def ask(part: str) -> None:
            self._loading.add(part)
            done = Arrival(lambda: arrived(part))
            tell = visit.on_arrival(lambda is_outdated: failed(part, bool(is_outdated)))
            visit.platform.load(part, lambda: self.send(done), tell)

        for part in after.parts:
            if part not in self._loading:
                ask(part)

    def _add_part(self, part: str) -> None:
        self.visit.parts.add(part)
        if part != LATER:
            return
        from game.app.commands.later import LaterCommands

        self._table.update(LaterCommands(self.commands).table())
        if self.stack.play.is_lost():  # for the coach to look into it
            self.stack.wake()
