"""Starting a game with a friend, here or by link, and giving one's name in it."""

from game.app.current.options import GameOptions, size_named
from game.app.documents.names import read_name
from game.app.documents.operations import NameYourself
from game.app.documents.seats import BY_LINK, HUMAN, Seat
from game.app.intents import CloseSheet, Intent, Share
from game.app.routing.route import BOARD, FRIEND_SHEET, SIGN, Route
from game.app.screens.sheet import Sheet
from game.app.session import Session
from game.app.storage.preferences import USUAL_SIZES
from game.rules.starts import EMPTY, QUICK


class Invite(Intent):
    """Start the game that the sheet Play a friend describes."""

    def __init__(self, name: str, size: str, is_by_link: bool, is_quick: bool) -> None:
        self.name = name
        self.size = size
        self.is_by_link = is_by_link
        self.is_quick = is_quick


class Sign(Intent):
    """Give your name in a game by link."""

    def __init__(self, name: str) -> None:
        self.name = name


class FriendSheet(Sheet):
    def __init__(self, name: str, size: str, can_send_links: bool) -> None:
        super().__init__(FRIEND_SHEET)
        self.name = name
        self.size = size if size in USUAL_SIZES else USUAL_SIZES[1]
        self.can_send_links = can_send_links


class NameSheet(Sheet):
    def __init__(self, name: str) -> None:
        super().__init__(SIGN)
        self.name = name


def register(session: Session) -> None:
    current = session.current
    preferences = session.preferences

    def friend_sheet(_: Route) -> Sheet:
        size = current.game.spec.setup.board.size()
        return FriendSheet(preferences["name"], size, "links" not in session.platform.lacks)

    def own_name(text: str) -> str:
        """The name is remembered for next time. Raises Refusal."""
        name = read_name(text, session.platform)
        preferences.choose({"name": name})
        return name

    def invite(intent: Invite) -> Intent | None:
        options = _options_for(intent, own_name(intent.name))
        current.replace(session.maker.new_game(options))
        session.router.open(BOARD)
        return Share() if intent.is_by_link else None

    def sign(intent: Sign) -> Intent:
        current.change(NameYourself(own_name(intent.name)))
        return CloseSheet()

    session.routes.add_sheet(FRIEND_SHEET, friend_sheet)
    session.routes.add_sheet(SIGN, lambda _: NameSheet(preferences["name"]))
    session.commands.add(Invite, invite)
    session.commands.add(Sign, sign)


def _options_for(invite: Invite, name: str) -> GameOptions:
    size = size_named(invite.size)
    if not invite.is_by_link:
        return GameOptions(size, (Seat(HUMAN, name), Seat(HUMAN)))
    # The friend draws first, so that the invitation is already their turn.
    seats = Seat(BY_LINK), Seat(HUMAN, name)
    return GameOptions(size, seats, QUICK if invite.is_quick else EMPTY)
