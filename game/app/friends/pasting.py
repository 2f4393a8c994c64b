"""The sheet Open a game: a pasted link, record or tagged text on its way in."""

from game.app.documents.document import Document
from game.app.friends.pgn_reader import PgnReader
from game.app.intents import Intent, Open, Push
from game.app.routing.address import Address
from game.app.routing.importing import id_of_content
from game.app.routing.route import ANALYSIS, TASK, Route
from game.app.screens.sheet import Sheet
from game.app.session import Session
from game.app.storage.index import YOUR_MOVE, standing_of
from game.paste.links import links_in
from game.paste.pgn import has_tags
from game.paste.summaries import whole_summaries_in
from game.rules.board import MAX_SIDE
from game.rules.record import MAX_BYTES, NoSizeError, games_in
from game.text import friends as say
from game.text.message import Refusal

PASTE = "paste"
MOST_REMARKS = 3
LARGER_SIZES = 3  # So many are offered beside the smallest board that fits.


class Paste(Intent):
    """Open a link, a record or a tagged text. `size` is the player's answer, if it had none."""

    def __init__(self, text: str, size: str = "") -> None:
        self.text = text
        self.size = size


class PasteSheet(Sheet):
    """For a `text` with no board, it offers `sizes` from the smallest that its lines fit."""

    def __init__(self, text: str = "", smallest: tuple[int, int] | None = None) -> None:
        super().__init__(PASTE)
        self.text = text
        self.sizes: list[tuple[int, int]] = []
        if smallest:
            least = max(smallest)
            sides = range(least, min(MAX_SIDE, least + LARGER_SIZES) + 1)
            self.sizes = sorted({smallest} | {(side, side) for side in sides})


def register(session: Session) -> None:
    def paste(intent: Paste) -> Intent | None:
        try:
            if has_tags(intent.text[:MAX_BYTES]):
                route = _study_in(intent.text, intent.size, session)
                # Back then leads from the new study to the one that was on show.
                return Push(route) if _shows_stored_study(session) else Open(route)
            if _is_little_golem_link(intent.text):
                raise Refusal(say.LITTLE_GOLEM())
            if summaries := whole_summaries_in(intent.text[:MAX_BYTES]):
                addresses = [Address(each, session.platform) for each in summaries]
                routes = [session.reader.from_link(address) for address in addresses]
                return Open(routes[-1])
            text = _with_task_link_joined(intent.text)
            return Open(_screen_in(text, session) or _game_in(text, intent.size, session))
        except NoSizeError as error:
            session.router.sheet = PasteSheet(intent.text, (error.rows, error.cols))
            return None

    session.routes.add_sheet(PASTE, lambda _: PasteSheet())
    session.commands.add(Paste, paste)


def _shows_stored_study(session: Session) -> bool:
    screen = session.router.screen
    return screen.place == ANALYSIS and screen.game.is_study and screen.game.is_stored()


def _study_in(text: str, size: str, session: Session) -> Route:
    """The route to the first study of a tagged text. All are kept, each once. Raises Refusal."""
    library = session.library
    reader = PgnReader(session.platform, size)
    ids = []
    for study in reader.read(text):
        ids.append(id_of_content(study))
        if not library.find(ids[-1]):
            library.keep(study.with_fields(id=ids[-1]))
    session.alert.show(*reader.remarks[:MOST_REMARKS])
    if len(ids) > 1:
        session.alert.show(say.OTHERS_KEPT(count=len(ids) - 1))
    return Route(ANALYSIS, document=ids[0])


def _is_little_golem_link(text: str) -> bool:
    """Whether a text has a link to a game there, and none of the game's lines."""
    words = text[:MAX_BYTES].lower().split()
    others = [word for word in words if "littlegolem." not in word]
    has_digits = any(digit in " ".join(others) for digit in "0123456789")
    return others != words and not has_digits


def _with_task_link_joined(text: str) -> str:
    """A task's link may be broken anywhere. Its check tells where it ends, so rows are joined."""
    joined = "".join([row.lstrip("> ").rstrip() for row in text[:MAX_BYTES].split("\n")])
    return joined if f"view={TASK}&" in joined and "&check=" in joined else text


def _screen_in(text: str, session: Session) -> Route | None:
    """The route of a text's one link, if that is to a screen that shows no document."""
    links = links_in(text) if len(text) <= MAX_BYTES else []
    addresses = [Address(link.address(), session.platform) for link in links if not link.is_cut]
    if len(addresses) != 1:
        return None
    row = session.routes.row(addresses[0].view)
    if row and row.has_address and not row.imports:
        return session.reader.from_link(addresses[0])
    return None


def _game_in(text: str, size: str, session: Session) -> Route:
    """The route to the game in a text. Raises Refusal.

    If there are several, all are kept, and the alert speaks only of the one that opens.
    """
    alert = session.alert
    routes = []
    remarks = []
    for position, link in games_in(text, size):
        address = Address(link.address(), session.platform)
        alert.show(*address.problems)
        routes.append(session.reader.with_position(address, position))
        remarks.append(alert.messages)
        alert.clear()
    documents = [session.library.find(route.document) for route in routes]
    chosen = _one_to_open(documents)
    alert.show(*remarks[chosen])
    if len(routes) > 1:
        for document in documents:
            if document and not document.is_stored():
                session.library.keep(document)
        alert.show(say.OTHERS_KEPT(count=len(routes) - 1))
    return routes[chosen]


def _one_to_open(documents: list[Document | None]) -> int:
    """The place of the first game that awaits your move, or else of the last game.

    A reply has its new link at the top, and quotes the old ones below.
    """
    for place, document in enumerate(documents):
        if document and standing_of(document) == YOUR_MOVE:
            return place
    return len(documents) - 1
