"""Registers My games, and what can be done from it."""

from game.app.games.files import Loading, Saving
from game.app.games.intents import LoadFile, OpenEntry
from game.app.games.sheet import GAMES, GamesSheet
from game.app.intents import Intent, Open, SaveFile, StorageChanged
from game.app.routing.route import ANALYSIS, PLAY, REVIEW, Route
from game.app.session import Session
from game.text import problems, setups
from game.text.message import Refusal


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
        Saving(session, document_id).go_on()
        # Firefox asks the player about this, so it waits until they show a wish to keep things.
        if not (document_id or session.platform.is_framed):
            session.platform.persist()

    session.routes.add_sheet(GAMES, build, has_address=True)
    session.commands.add(OpenEntry, open_entry)
    session.commands.add(SaveFile, save_file, needs_controls=False)
    session.commands.add(LoadFile, lambda intent: Loading(session, intent).go_on())
