"""Registers My games, and saves and loads its file."""

from game.app.events import FileReady
from game.app.games.intents import LoadFile, OpenEntry
from game.app.games.sheet import GAMES, GamesSheet
from game.app.intents import Callback, Intent, Open, SaveFile, StorageChanged, SwitchLanguage
from game.app.routing.route import ANALYSIS, PLAY, REVIEW, Route
from game.app.session import Session
from game.app.storage.backup import Merger, read_file, write_file
from game.text import games as say
from game.text import play, problems, setups
from game.text.message import Message, Refusal

ENTRIES_AT_ONCE = 50


def register(session: Session) -> None:
    library = session.library

    def build(route: Route) -> GamesSheet:
        palette = session.preferences["colors"]
        return GamesSheet(route, library, session.current, session.platform, palette)

    def open_entry(intent: OpenEntry) -> Intent:
        document = library.find(intent.id)
        if not document:
            session.alert.show(problems.GONE())
            return StorageChanged()
        if not session.limits.allows(document.spec):
            raise Refusal(setups.TWO_IN_FRAME())
        if intent.is_review and document.outcome() and len(document.spec.seats) == 2:
            return Open(Route(REVIEW, document=document.id))
        if document.is_study:
            return Open(Route(ANALYSIS, document=document.id))
        if not document.outcome():
            library.make_last(document)
        return Open(Route(PLAY, document=document.id))

    def save_file(_: Intent) -> None:
        """A sheet that is about one document has only that one saved."""
        sheet = session.router.sheet
        document_id = sheet.route().document if sheet else ""
        session.events.append(FileReady(write_file(session.store, document_id)))
        # Firefox asks the player about this, so it waits until they show a wish to keep things.
        if not (document_id or session.platform.is_framed):
            session.platform.persist()

    session.routes.add_sheet(GAMES, build, has_address=True)
    session.commands.add(OpenEntry, open_entry)
    session.commands.add(SaveFile, save_file, needs_controls=False)
    session.commands.add(LoadFile, lambda intent: _Loading(session, intent).go_on())


class _Loading:
    """A file that is being merged. That goes in slices, since garbage is collected only between."""

    def __init__(self, session: Session, file: LoadFile) -> None:
        self._session = session
        self._entries = read_file(file.text, file.fits)
        self._merger = Merger(session.store, session.library)
        self._count_before = session.library.count()

    def go_on(self) -> Intent | None:
        session = self._session
        for name, entry in self._entries[:ENTRIES_AT_ONCE]:
            self._merger.merge(name, entry)
        del self._entries[:ENTRIES_AT_ONCE]
        if self._entries:
            self._tell([play.LOADING()])
            session.platform.later(0, lambda: session.send(Callback(self.go_on)))
            return None
        self._take_settings()
        self._report()
        return StorageChanged()

    def _take_settings(self) -> None:
        """The file's settings fill in those that were never chosen here."""
        session = self._session
        settings = session.preferences.never_chosen(self._merger.settings)
        language = settings.pop("lang", "")
        if settings:
            session.preferences.save(settings)
        if language in session.platform.languages:
            session.send(SwitchLanguage(language))

    def _report(self) -> None:
        count = self._session.library.count() - self._count_before
        news = [say.LOADED(count=count) if count else say.LOADED_THE_REST()]
        left_out = self._merger.left_out
        sheet = self._session.router.sheet
        if left_out and isinstance(sheet, GamesSheet):
            news.append(say.LEFT_OUT(count=len(left_out)))
            sheet.offer_undo(left_out)
        self._tell(news)

    def _tell(self, news: list[Message]) -> None:
        sheet = self._session.router.sheet
        if isinstance(sheet, GamesSheet):
            sheet.news = news
