"""Saving and loading the backup file.

Both go in slices, so that the page goes on answering, and garbage can be collected in between.
"""

from game.app.events import FileReady
from game.app.games.intents import LoadFile
from game.app.games.sheet import GamesSheet
from game.app.intents import Callback, Intent, StorageChanged, SwitchLanguage
from game.app.session import Session
from game.app.storage.backup import FileWriter, Merger, read_file
from game.text import games as say
from game.text import play
from game.text.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

WRITTEN_AT_ONCE = 400
MERGED_AT_ONCE = 50


class Saving:
    """A file that is being written: of everything, or of the one document with this id."""

    def __init__(self, session: Session, document_id: str) -> None:
        self._session = session
        self._writer = FileWriter(session.store, document_id)
        self._has_waited = False

    def go_on(self) -> None:
        session = self._session
        if not self._writer.write_some(WRITTEN_AT_ONCE):
            self._has_waited = True
            _go_on_soon(session, self.go_on)
            return
        if self._has_waited:
            _tell(session, [])
        session.events.append(FileReady(self._writer.text()))


class Loading:
    """A file that is being merged."""

    def __init__(self, session: Session, file: LoadFile) -> None:
        self._session = session
        self._entries = read_file(file.text, file.fits)
        self._merger = Merger(session.store, session.library)
        self._count_before = session.library.count()

    def go_on(self) -> Intent | None:
        session = self._session
        for name, entry in self._entries[:MERGED_AT_ONCE]:
            self._merger.merge(name, entry)
        del self._entries[:MERGED_AT_ONCE]
        if self._entries:
            _go_on_soon(session, self.go_on)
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
        _tell(self._session, news)


def _go_on_soon(session: Session, step: "Callable[[], Intent | None]") -> None:
    _tell(session, [play.LOADING()])
    session.platform.later(0, lambda: session.send(Callback(step)))


def _tell(session: Session, news: list[Message]) -> None:
    sheet = session.router.sheet
    if isinstance(sheet, GamesSheet):
        sheet.news = news
