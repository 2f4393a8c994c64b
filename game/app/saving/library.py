"""Documents by id. Nothing else stores one.

Each is one entry, which holds its own row of the index. So a line costs one small write however
many there are, and tabs, which cannot lock storage, share no list that they could spoil.
"""

from game.app.documents import codec
from game.app.documents.copies import absorb, leader
from game.app.documents.document import Document
from game.app.documents.seats import FRIEND
from game.app.saving.store import Store, entry_of, fields_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform

DOCUMENT = "document:"
_LAST = "last"
YOUR_MOVE, UNFINISHED, WAITING, DONE = "0123"  # the order of the list
STUDY, NAMED = "study", "="  # beside levels and kinds, what an index row has for an opponent
_FAR_FUTURE = 10**14 - 1  # the time that is left until then sorts the latest first


class Library:
    def __init__(self, store: Store, platform: "Platform") -> None:
        self._store = store
        self._platform = platform
        self._has_asked_to_persist = False

    def find(self, identity: str) -> Document | None:
        """A copy of its own for each who asks. None if it is not there, or cannot be read."""
        entry = self._store.text(DOCUMENT + identity)
        document = self._read(entry)
        if not document or document.id != identity:
            return None
        document.saved = entry, document.state()
        return document

    def save(self, document: Document, is_played: bool = True) -> bool:
        """If it has changed. Returns whether it had to part from another tab's, under a new id.

        Unless it `is_played`, it keeps its date and its place in the list.
        """
        entry, state = document.saved
        if state == document.state() or not document.is_worth_keeping():
            return False
        identity = document.id
        document.changed = max(document.changed + 1, self._platform.now() * is_played)
        if self._store.text(DOCUMENT + identity) in ("", entry):
            self._write(document)
        elif self.take(document) is not document:  # the other tab is ahead, and this one stays put
            document.saved = "", document.state()
        return document.id != identity

    def take(self, document: Document, others: "list[str] | None" = None) -> Document:
        """Stores it together with any copy that it fits, and returns the one that has it all.

        Copies are looked for under the `others` ids, and then in its family.
        """
        for identity in (others or []) + [document.id] + self.ids_of(document.family):
            stored = self.find(identity)
            if stored and (lead := leader(stored, document)):
                absorb(lead, document if lead is stored else stored)
                document.id = identity
                if lead is not stored or stored.state() != stored.saved[1]:
                    self._write(lead)
                return lead
        return self.keep_apart(document)

    def keep_apart(self, document: Document) -> Document:
        """Stores it beside any others of its family."""
        if self._store.text(DOCUMENT + document.id):
            taken = self.ids_of(document.family)
            ids = [f"{document.family}-{number + 2}" for number in range(len(taken) + 1)]
            document.id = next(identity for identity in ids if identity not in taken)
        self._write(document)
        return document

    def ids_of(self, family: str) -> list[str]:
        ids = [name[len(DOCUMENT) :] for name in self._store.names(DOCUMENT + family)]
        return sorted([identity for identity in ids if identity.partition("-")[0] == family])

    def family(self, family: str) -> list[Document]:
        return [each for each in [self.find(each) for each in self.ids_of(family)] if each]

    def restore(self, identity: str, entry: str) -> None:
        """An entry from a file, or one that was removed."""
        is_free, family = not self._store.text(DOCUMENT + identity), identity.partition("-")[0]
        if is_free and identity == family:
            self._add(identity, entry)  # unread, since a file may have thousands
        elif document := self._read(entry):
            # Each device numbers the copies that have parted in its own order.
            twins = [each.id for each in self.family(family) if each.is_level_with(document)]
            if is_free and not twins:
                self._add(identity, entry)
            else:
                self.take(document, twins)

    def remove(self, identity: str) -> str:
        """Returns its entry."""
        entry = self._store.text(DOCUMENT + identity)
        self._store.remove(DOCUMENT + identity)
        self._store.try_again()
        return entry

    def count(self) -> int:
        return len(self._store.names(DOCUMENT))

    def has_unsaved(self) -> bool:
        return any(name.startswith(DOCUMENT) for name in self._store.unsaved)

    def index(self) -> str:
        """A row for each, in the list's order: its place, its opponents and its id, with tabs."""
        return self._store.column(DOCUMENT, "index")

    def last(self) -> Document | None:
        """The game that was last played here, in any tab."""
        return self.find(str(self._store.load(_LAST).get("id")))

    def has_last(self) -> bool:
        return bool(self._store.text(_LAST))

    def make_last(self, document: Document) -> None:
        if self._store.load(_LAST).get("id") != document.id:
            self._store.save(_LAST, {"id": document.id})

    def _read(self, entry: str) -> Document | None:
        text = fields_in(DOCUMENT, entry).get("text")
        try:
            return codec.read(text, self._platform) if isinstance(text, str) else None
        except ValueError:
            return None

    def _add(self, identity: str, entry: str) -> None:
        self._store.put(DOCUMENT + identity, entry)
        if not self._has_asked_to_persist:
            self._has_asked_to_persist = True
            self._platform.persist()

    def _write(self, document: Document) -> None:
        document.changed = document.changed or self._platform.now()
        row = f"{standing_of(document)}{_FAR_FUTURE - document.changed}\t{opponents_of(document)}"
        entry = entry_of(DOCUMENT, {"index": row, "text": codec.write(document, self._platform)})
        self._add(document.id, entry)
        document.saved = entry, document.state()


def standing_of(document: Document) -> str:
    if document.has_unsent():
        return YOUR_MOVE
    if document.is_study or document.outcome():
        return DONE
    if not document.spec.is_by_link:
        return UNFINISHED
    return WAITING if document.mover().is_by_link else YOUR_MOVE


def opponents_of(document: Document) -> str:
    """With commas between: levels, names after `NAMED`, and `link` or `friend` for the unnamed."""
    if document.is_study:
        return STUDY
    spec = document.spec
    seats = [seat for at, seat in enumerate(spec.seats) if at != spec.you]
    found = [
        NAMED + s.name if s.name else FRIEND if s.is_human or s.is_remote else s.kind for s in seats
    ]
    return ",".join(sorted(set(found)))
