"""A route names a screen. Given the same storage, the same route always builds the same screen."""

from game.app.documents.codec import joined
from game.app.documents.fields import is_digits
from game.app.value import Value
from game.rules.board import Board
from game.rules.notation import named_lines, read_written
from game.rules.position import Position, play_from
from game.text import problems
from game.text.message import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform

    Pairs = list[tuple[str, str]]

# These are the views that one feature opens in another.
PLAY = "play"
ANALYSIS = "analysis"
REVIEW = "review"
LEARN = "learn"
GAMES = "games"
CLASS = "class"
LESSON = "lesson"
PUZZLE = "puzzle"
DAILY = "daily"
TASK = "task"
FRIEND_SHEET = "friend"
RESIGN = "resign"
PROFILE = "profile"
SHARE = "share"
SHARE_RESULT = "share-result"


class Route(Value):
    """A view and what it is to show. Its address is `?QUERY&view=VIEW#RECORD&FRAGMENT`.

    `document` is the id of the stored game or study on show. The `record` then only says which of
    its positions that is, and stands in for the game on a device that does not have it.

    `state` says how far this tab has come, such as the lines drawn in a puzzle. Like `document`,
    it is kept in the tab's history and is no part of the address, which may be sent to a friend.
    """

    def __init__(
        self,
        view: str,
        query: "Pairs | None" = None,
        record: str = "",
        fragment: "Pairs | None" = None,
        document: str = "",
        state: dict[str, str] | None = None,
    ) -> None:
        self.view = view
        self.query = query or []
        self.record = record
        self.fragment = [pair for pair in fragment or [] if pair[1]]
        self.document = document
        self.state = state or {}

    def get(self, name: str) -> str:
        """A field of the address, or an empty text."""
        return dict(self.query + self.fragment).get(name, "")

    def number(self, name: str) -> int | None:
        """A field of the address that is a small count, if it is one."""
        text = self.get(name)[:3]
        return int(text) if is_digits(text) else None

    def lines(self, name: str, board: Board) -> tuple[int, ...]:
        """A field of the address that names lines of this board. Raises Refusal."""
        try:
            return named_lines(board, self.get(name))
        except ValueError:
            raise Refusal(problems.BAD_LINK()) from None

    def position(self) -> Position:
        """The position after the record. Raises Refusal if there is none."""
        if not self.record:
            raise Refusal(problems.NOTHING_TO_OPEN())
        try:
            return play_from(*read_written(self.record))
        except ValueError:
            raise Refusal(problems.BAD_LINK()) from None

    def with_query(self, *pairs: tuple[str, str]) -> "Route":
        query = self.query + list(pairs)
        return Route(self.view, query, self.record, self.fragment, self.document, self.state)

    def with_state(self, **state: str) -> "Route":
        state = dict(self.state, **state)
        return Route(self.view, self.query, self.record, self.fragment, self.document, state)

    def address(self, platform: "Platform", first_parts: list[str] | None = None) -> str:
        """The query and the fragment, after any parts that are already written."""
        parts = list(first_parts or [])
        pairs = self._query_with_view()
        if pairs:
            parts.append(platform.write_query(pairs))
        query = "?" + "&".join(parts) if parts else ""
        fragment = joined(self.record, self.fragment, platform).lstrip("&")
        return query + "#" + fragment if fragment else query

    def link(self, platform: "Platform") -> str:
        """The address to send. It says how long it is, so that no part can pass for the whole."""
        if not self.record:
            return self.address(platform)
        fields = [f"&{name}={text}" for name, text in self.fragment]
        return self.address(platform, [f"len={len(self.record + ''.join(fields))}"])

    def _query_with_view(self) -> "Pairs":
        """A game's players come before `view`, and what is particular to the view after it."""
        query = [(name, text) for name, text in self.query if text]
        if self.view in (PLAY, LESSON):  # Neither is written: `lesson=` says it all.
            return query
        players = [pair for pair in query if pair[0] in ("opponent", "seats", "seat")]
        return players + [("view", self.view)] + query[len(players) :]


def lesson_route(name: str) -> Route:
    return Route(LESSON, [(LESSON, name)])


BOARD = Route(PLAY)  # The game on the board, whichever that is.
