"""The list of documents. Only those that have come into view are read."""

from game.ai.levels import LEVELS
from game.ai.strategy.heap import plug_holes
from game.app.documents.document import Document
from game.app.documents.seats import BY_LINK, FRIEND
from game.app.intents import MORE, MY_GAMES, UNDO, Filter, Intent
from game.app.saving.library import NAMED, STUDY, YOUR_MOVE, standing_of
from game.app.scenes.cast import as_given, names_of
from game.app.scenes.commentary import result_in_words
from game.app.scenes.scene import Sheet
from game.app.visit import Visit
from game.rules.position import Position
from game.text import library as say
from game.text import names as called
from game.text import problems
from game.text.message import Message, Verbatim, listed

AT_ONCE = 3  # so few that the page answers between one lot and the next
_UNNAMED = {FRIEND: say.FRIENDS_HERE, BY_LINK: say.BY_LINK, STUDY: say.STUDIES}


class Entry:
    """With no `position`, the document cannot be read, and can only be deleted."""

    def __init__(self, identity: str, document: Document | None, palette: str) -> None:
        self.id = identity
        self.title: Message = say.UNREADABLE()
        self.details: list[Message] = []
        self.position: Position | None = None
        self.own_title = ""
        self.changed = 0
        self.is_your_move = self.can_review = False
        if document:
            self._describe(document, palette)

    def _describe(self, document: Document, palette: str) -> None:
        spec, position = document.spec, document.position
        names = names_of(spec.seats, palette)
        if spec.you is not None and not spec.names[spec.you]:
            names[spec.you] = called.YOU()
        players = say.VERSUS(first=names[0], second=names[1])
        if document.is_study and not any(spec.names):
            players = say.STUDY(rows=position.board.rows, cols=position.board.cols)
        elif len(names) > 2:
            players = Verbatim(listed(names))
        self.title = as_given(document.title) if document.title else players
        score = Verbatim("\u2066" + "–".join([str(boxes) for boxes in position.score]) + "\u2069")
        self.details = [_state_of(document, names), score] + ([players] if document.title else [])
        self.position, self.own_title, self.changed = position, document.title, document.changed
        self.is_your_move = standing_of(document) == YOUR_MOVE
        self.can_review = bool(document.outcome() and position.moves) and len(names) == 2
        position.previous = (
            None  # it is this entry's own, and the pasts of many would fill the heap
        )


def _state_of(document: Document, names: list[Message]) -> Message:
    outcome = document.outcome()
    if document.is_study:
        return say.STUDIES()
    if document.has_unsent():
        return say.TO_SEND()
    if outcome:
        if outcome.resigned is not None:
            return result_in_words(outcome, names, document.spec.you)
        if outcome.winner is None:
            return say.DRAWN()
        is_yours = outcome.winner == document.spec.you
        return say.YOU_WON() if is_yours else say.WON(name=names[outcome.winner])
    if document.mover().is_by_link:
        return say.WAITING(name=names[document.position.turn])
    return say.YOUR_MOVE() if document.spec.is_by_link else say.UNFINISHED()


class GamesSheet(Sheet):
    def __init__(self, visit: Visit) -> None:
        super().__init__(MY_GAMES)
        self._visit = visit
        self._deleted: list[tuple[str, str]] = []  # ids and entries, the latest last
        self.opponent = ""  # to which the list is narrowed
        self.renamed = ""  # the id of the entry whose title is being typed
        self.news: Message | None = None
        self.entries: list[Entry] = []
        self.refresh()

    def refresh(self) -> None:
        # As bytes, since MicroPython walks a text from its start to find a place in it.
        index = self._visit.library.index().encode()
        self._index = index and index + b"\n"
        self._opponents: list[tuple[str, Message]] = []
        if self.opponent and self.opponent not in dict(self.opponents()):
            self.opponent = ""
        self._at = 0  # in the index: where the rows begin that are not listed yet
        count, self.entries = max(AT_ONCE, len(self.entries)), []
        self._read(count)

    def opponents(self) -> list[tuple[str, Message]]:
        """The filter's choices. It takes every row to know them, so the list does not wait."""
        if not self._opponents:
            plug_holes()
            fields = self._index.split(b"\t")
            groups = {fields[at] for at in range(1, len(fields), 2)}
            found = {each for group in groups for each in group.decode().split(",")}
            self._opponents = [("", say.ALL())] + _labelled(found)
        return self._opponents

    def after(self, intent: Intent) -> Sheet:
        if intent is MORE:
            self._read(AT_ONCE)
        elif isinstance(intent, Filter):
            self.opponent, self.renamed, self.entries = intent.opponent, "", []
            self.refresh()
        elif intent is UNDO and self._deleted:
            self._visit.library.restore(*self._deleted.pop())
            self.news = say.RESTORED()
            self.refresh()
        return self

    def has_more(self) -> bool:
        return self._at < len(self._index)

    def can_undo(self) -> bool:
        return bool(self._deleted)

    def warning(self) -> Message | None:
        visit = self._visit
        if visit.platform.storage.is_blocked:
            return problems.BLOCKED()
        return problems.FULL() if visit.library.has_unsaved() else None

    def tell(self, news: Message) -> None:
        self.news = news

    def ask_title(self, identity: str) -> None:
        earlier, self.renamed = self.renamed, identity
        self.entries = [self._entry(e.id) if e.id == earlier else e for e in self.entries]

    def delete(self, identity: str) -> None:
        self.news = say.DELETED(title=self._entry(identity).title)
        self._deleted.append((identity, self._visit.library.remove(identity)))
        self.entries, self.renamed = [each for each in self.entries if each.id != identity], ""

    def _read(self, count: int) -> None:
        """Afterwards the next row, if there is one, belongs in the list."""
        index = self._index
        while self.has_more():
            end = index.find(b"\n", self._at)
            group, identity = index[self._at : end].decode().split("\t")[-2:]
            if not self.opponent or self.opponent in group.split(","):
                if not count:
                    return
                self.entries.append(self._entry(identity))
                count -= 1
            self._at = end + 1

    def _entry(self, identity: str) -> Entry:
        visit = self._visit
        plug_holes()  # a game is many large objects
        return Entry(identity, visit.library.find(identity), visit.preferences["colors"])


def _labelled(opponents: set[str]) -> list[tuple[str, Message]]:
    names = sorted([each for each in opponents if each.startswith(NAMED)])
    return (
        [(each, as_given(each[len(NAMED) :])) for each in names]
        + [(level, called.LEVELS[level]()) for level in LEVELS if level in opponents]
        + [(kind, _UNNAMED[kind]()) for kind in (FRIEND, BY_LINK, STUDY) if kind in opponents]
    )
