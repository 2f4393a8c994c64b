"""The share sheet: a link on its way out, with any words above it."""

from game.app.documents.document import Document
from game.app.documents.operations import MarkSent
from game.app.events import SendRequested
from game.app.friends.pgn_writer import write_pgn
from game.app.intents import Intent, Open, SendMove, Share, ShareResult
from game.app.routing.route import PLAY, SHARE, SHARE_RESULT, Route
from game.app.routing.routes import next_players_link
from game.app.screens.by_link import awaits_invited_friend, last_game_in_words
from game.app.screens.commentary import result_in_words, scores_in_words
from game.app.screens.screen import Screen
from game.app.screens.sheet import Sheet
from game.app.session import Session
from game.rules.notation import write_record
from game.rules.position import Position
from game.text import friends as say
from game.text.message import Message, sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform

MOST_IN_LINK = 3000  # That many characters leave room in a paste for the site and a few words.


class LinkSent(Intent):
    """The link on the sheet has been shared or copied, or put on show to be scanned."""

    by_player = False


class ShareSheet(Sheet):
    """`link` is a query and a fragment, and `preface` the rows of text above it."""

    def __init__(self, route: Route, label: Message, link: str, preface: list[Message]) -> None:
        super().__init__(route.view)
        self.dialog = SHARE
        self._route = route
        self.label = label
        self.link = link
        self.preface = preface
        self.shows_code = False  # If so, the link's QR code is on show from the start.
        self.position: Position | None = None  # The one that the link opens, to be shown.
        self.record = ""  # The record of the position on show, for a forum.
        self.pgn = ""  # The whole game or study, as text.
        self.game: Document | None = None  # The game by link, as the link has it.

    def route(self) -> Route:
        return self._route

    def texts(self) -> dict[str, Message | str]:
        copy = say.COPY() if self.preface else say.COPY_LINK()
        rows = "\n".join([str(row) for row in self.preface])
        return {"share-label": self.label, "share-copy": copy, "share-preface": rows}


def register(session: Session) -> None:
    router = session.router
    current = session.current
    platform = session.platform

    def is_game_by_link() -> bool:
        return router.is_on_board() and current.game.spec.is_by_link

    def share(intent: Intent) -> Intent:
        if is_game_by_link() and not current.game.is_stored():
            # An invitation is stored before its first line.
            session.library.make_last(session.library.keep(current.game))
        if isinstance(intent, SendMove):
            session.events.append(SendRequested())
            return Open(Route(SHARE, state={"is_move": "1"}))
        return Open(Route(SHARE))

    def note_sending(_: Intent) -> None:
        sheet = router.sheet
        if isinstance(sheet, ShareSheet) and sheet.game:
            session.library.change(sheet.game.id, MarkSent(sheet.game))

    def share_sheet(route: Route) -> Sheet:
        screen = router.screen
        if is_game_by_link():
            names = session.casting.cast(current.game.spec.seats).names
            sheet = _for_next_player(route, current.game, names, platform)
        else:
            sheet = _for_screen(screen, platform)
        document = session.library.find(screen.route().document)
        if document and len(document.spec.seats) == 2 and not sheet.preface:
            sheet.pgn = write_pgn(document, platform.day_of(document.changed_at or platform.now()))
        return sheet

    session.routes.add_sheet(SHARE, share_sheet)
    session.routes.add_sheet(SHARE_RESULT, lambda _: _for_report(router.screen, platform))
    session.commands.add(Share, share)
    session.commands.add(SendMove, share)
    session.commands.add(LinkSent, note_sending)
    session.commands.add(ShareResult, lambda _: Open(Route(SHARE_RESULT)))


def _for_screen(screen: Screen, platform: "Platform") -> ShareSheet:
    """A study that is too long for a link has none, and is offered as a file of its own."""
    link = screen.link().link(platform)
    document_id = screen.route().document
    if len(link) > MOST_IN_LINK and document_id:
        sheet = ShareSheet(Route(SHARE, document=document_id), say.LONG_STUDY(), "", [])
    else:
        label = say.SHARE_GAME() if screen.mode == PLAY else say.SHARE_SCREEN()
        sheet = ShareSheet(Route(SHARE), label, link, [])
    if screen.has_board:
        sheet.position = screen.game.position
        sheet.record = write_record(screen.game.position)
    return sheet


def _for_report(screen: Screen, platform: "Platform") -> ShareSheet | None:
    report = screen.report()
    if not report:
        return None
    sheet = ShareSheet(Route(SHARE_RESULT), report.label, report.route.link(platform), report.rows)
    sheet.shows_code = report.shows_code
    return sheet


def _for_next_player(
    route: Route, game: Document, names: list[Message], platform: "Platform"
) -> ShareSheet:
    seat = game.addressee()
    link = next_players_link(game).link(platform)
    is_invitation = awaits_invited_friend(game)
    has_message = is_invitation or "is_move" in route.state
    preface = _message(game, seat, names, is_invitation) if has_message else []
    is_nameless = is_invitation and not game.spec.names[seat]
    label = say.INVITE() if is_nameless else say.SEND_TO(name=names[seat])
    sheet = ShareSheet(route, label, link, preface)
    sheet.game = game
    sheet.position = game.position
    return sheet


def _message(game: Document, seat: int, names: list[Message], is_invitation: bool) -> list[Message]:
    """The rows that tell a friend whose move it is, and the score."""
    position = game.position
    if outcome := game.outcome():
        return [result_in_words(outcome, names, None)]
    rows = []
    you = game.spec.you or 0
    if is_invitation:
        rows.append(say.INVITATION(name=names[you]) if game.spec.names[you] else say.COME())
    elif game.last_ending and seat not in position.line_owners:
        rows.append(last_game_in_words(game.last_ending.outcome, names))
    if is_invitation and not position.moves and position.turn == seat:
        return rows + [say.YOU_BEGIN()]
    phrase = say.YOUR_MOVE if position.turn == seat else say.THEIR_MOVE
    scores = sentences(scores_in_words(position, names))
    return rows + [phrase(name=names[position.turn], scores=scores)]
