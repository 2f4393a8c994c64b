"""What is done in My games."""

from game.app import intents
from game.app.commands.first import UNPAUSED, Commands
from game.app.documents.codec import MOST_IN_TITLE
from game.app.documents.copies import absorb, leader
from game.app.documents.document import Document
from game.app.documents.names import read_words
from game.app.facts import Filed
from game.app.intents import ANALYSIS, PLAY, REVIEWING, Arrival, Intent, Open, Pick
from game.app.line_up import choices_like, new_game
from game.app.saving.backup import Merger, read_file, write_file
from game.app.sheets.my_games import GamesSheet
from game.app.sheets.share import ShareSheet
from game.text import library as say
from game.text import setups
from game.text.message import Refusal
from game.text.play import LOADING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.commands.first import Table

ENTRIES_AT_ONCE = 50  # of a file


class Shelf:
    def __init__(self, first: Commands) -> None:
        self._first = first
        self._visit, self._stack = first.visit, first.stack

    def table(self) -> "Table":
        return {
            intents.MY_GAMES: (lambda _: self._stack.open(GamesSheet(self._visit)), UNPAUSED),
            intents.SAVE_FILE: (self._save_file, UNPAUSED),
            intents.LoadFile: (self._load_file, UNPAUSED),
            intents.Rename: (self._rename, UNPAUSED),
            Pick: (self._pick, UNPAUSED),
        }

    def _sheet(self) -> GamesSheet | None:
        sheet = self._stack.sheet
        return sheet if isinstance(sheet, GamesSheet) else None

    def _pick(self, pick: Pick) -> Intent | None:
        visit, sheet = self._visit, self._sheet()
        if not sheet:
            return None
        visit.clear_alert()
        document = visit.library.find(pick.id)
        if pick.action == Pick.DELETE:
            self._clear_away(pick.id, sheet)
            sheet.delete(pick.id)
        elif not document:
            visit.warn(say.GONE())
            sheet.refresh()
        elif pick.action == Pick.RENAME:
            sheet.ask_title(pick.id)
        elif not visit.allows(document.spec):
            visit.warn(setups.TWO_IN_FRAME())
        else:
            return self._door(document, pick.action == Pick.REVIEW)
        return None

    def _door(self, document: Document, is_review: bool) -> Open:
        if not (document.is_study or document.outcome()):
            self._visit.library.make_last(document)
        if is_review and document.outcome() and len(document.spec.seats) == 2:
            return Open(REVIEWING, document)
        return Open(ANALYSIS if document.is_study else PLAY, document)

    def _clear_away(self, identity: str, sheet: GamesSheet) -> None:
        """A deleted document leaves the board, where the next line would store it again."""
        first, stack, visit = self._first, self._stack, self._visit
        if first.desk.game.id == identity:
            game = new_game(visit, choices_like(visit, first.desk.game), None)
            first.play(Open(PLAY, game))
            stack.sheet = sheet
        elif identity in [document.id for document in stack.documents()]:
            stack.cover([])
        if first.desk.aside and first.desk.aside.id == identity:
            first.desk.withdraw_offer()

    def _rename(self, intent: intents.Rename) -> None:
        visit, sheet = self._visit, self._sheet()
        if not (sheet and sheet.renamed):
            return
        visit.clear_alert()
        on_show = [each for each in self._stack.documents() if each.id == sheet.renamed]
        document = on_show[0] if on_show else visit.library.find(sheet.renamed)
        if document and intent.title is not None:
            try:
                document.title = read_words(intent.title, visit.platform, MOST_IN_TITLE)
            except Refusal as refusal:
                visit.warn(*refusal.messages)
                return
            document.titled = visit.platform.now()
            visit.library.save(document, is_played=False)
        sheet.ask_title("")

    def _save_file(self, _: Intent) -> None:
        self._visit.clear_alert()
        sheet = self._stack.sheet
        study = sheet.file_of if isinstance(sheet, ShareSheet) else ""
        self._visit.facts.append(Filed(write_file(self._visit.store, study)))

    def _load_file(self, file: intents.LoadFile) -> None:
        visit = self._visit
        visit.clear_alert()
        try:
            entries = read_file(file.text, file.fits)
        except Refusal as refusal:
            visit.warn(*refusal.messages)
            return
        merger, before = Merger(visit.store, visit.library, visit.progress), visit.library.count()

        def go_on() -> None:
            """A slice at a time, since garbage is collected only between calls."""
            for name, entry in entries[:ENTRIES_AT_ONCE]:
                merger.merge(name, entry)
            del entries[:ENTRIES_AT_ONCE]
            sheet = self._sheet()
            if entries:
                visit.platform.later(0, lambda: visit.send(Arrival(go_on)))
            else:
                self._prefer(merger.choices)
                self._catch_up()
            if sheet:
                count = visit.library.count() - before
                done = (say.LOADED if count else say.LOADED_THE_REST)(count=count)
                sheet.tell(LOADING() if entries else done)
            if sheet and not entries:
                sheet.refresh()

        go_on()

    def _catch_up(self) -> None:
        """The file may have had what is on show, further on."""
        game, sheet = self._first.desk.game, self._stack.sheet
        stored = self._visit.library.find(game.id)
        if stored and not stored.is_level_with(game):
            self._first.play(Open(PLAY, stored))
            self._stack.sheet = sheet
        for document in self._stack.documents():
            if (stored := self._visit.library.find(document.id)) and leader(document, stored):
                absorb(document, stored)

    def _prefer(self, choices: dict[str, str]) -> None:
        visit = self._visit
        language = choices.pop("lang", "")
        if choices:
            visit.preferences.choose(choices)
        if language in visit.platform.languages:
            self._first.change_language(language)
