"""The one owner of documents: nothing else stores, changes or deletes one.

Each is one entry, which holds its own row of the index. So a line costs one small write however
many there are, and tabs, which cannot lock storage, share no list that they could spoil.
"""

from game.app.documents import codec
from game.app.documents.document import Document
from game.app.documents.ids import family_of
from game.app.documents.merging import leader, merged
from game.app.documents.operations import Operation
from game.app.storage.index import index_row
from game.app.storage.store import Store, count_in, entry_of, fields_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform

DOCUMENT = "document:"
DELETED = "deleted:"
_LAST = "last"
_MOST_CACHED = 16


class Library:
    """Documents by id. One with nothing to lose yet is a draft, which is held only in memory."""

    def __init__(self, store: Store, platform: "Platform") -> None:
        self._store = store
        self._platform = platform
        self._drafts: dict[str, Document] = {}
        # Reading a document replays its lines, so the latest few are kept with their entries.
        self._cache: list[tuple[str, Document]] = []

    def find(self, identity: str) -> Document | None:
        """The document as it is now. Until it changes, it is usually the very same object."""
        entry = self._store.text(DOCUMENT + identity) if identity else ""
        if not entry:
            return self._drafts.get(identity)
        for cached_entry, cached in self._cache:
            if cached_entry == entry and cached.id == identity:
                return cached
        document = self.read(identity)
        if document:
            self._remember(entry, document)
        return document

    def read(self, identity: str) -> Document | None:
        """A stored document that is wanted only once, and so is not kept in memory."""
        document = self._parsed(self._store.text(DOCUMENT + identity))
        return document if document and document.id == identity else None

    def knows(self, identity: str) -> bool:
        """Whether this device has the document, or has deleted it."""
        return self.find(identity) is not None or self.is_deleted(identity)

    def is_deleted(self, identity: str) -> bool:
        return bool(self._store.text(DELETED + identity))

    def add(self, document: Document) -> Document:
        """Takes in a new document, and stores it if it is worth keeping."""
        return self.keep(document) if document.is_worth_keeping() else self.add_draft(document)

    def add_draft(self, document: Document) -> Document:
        """Takes in a document that is not to be stored before it changes."""
        self._drafts[document.id] = document
        return document

    def keep(self, document: Document) -> Document:
        """Stores a new document, even one with no line in it."""
        self._store.remove(DELETED + document.id)
        self._drafts.pop(document.id, None)
        return self._write(document)

    def change(self, identity: str, operation: Operation) -> Document | None:
        """Applies an operation to the document as it is now. Returns None if it is gone."""
        before = self.find(identity)
        if not before:
            return None
        now = self._platform.now()
        after = operation.apply(before, now)
        if after is before:
            return before
        if self._drafts.get(identity) is before:
            return self.add(after)
        # The time always moves on, so that of two copies the later one can be told.
        changed_at = before.changed_at + 1
        if operation.is_activity:
            changed_at = max(changed_at, now)
        return self._write(after.with_fields(changed_at=changed_at))

    def move(self, identity: str, document: Document) -> Document:
        """Stores a document in place of another, whose lines it goes on with under a new id."""
        self._store.remove(DOCUMENT + identity)
        return self.keep(document)

    def delete(self, identity: str) -> str:
        """Returns the entry, for `undelete`. A marker stays, so that no old copy revives it."""
        document = self.find(identity)
        entry = self._store.text(DOCUMENT + identity)
        self._store.remove(DOCUMENT + identity)
        self._drafts.pop(identity, None)
        steps = document.steps() if document else 0
        self._store.save(DELETED + identity, {"time": self._platform.now(), "steps": steps})
        return entry

    def undelete(self, identity: str, entry: str) -> None:
        self._store.remove(DELETED + identity)
        self.restore(identity, entry)

    def follow_deletion(self, identity: str, marker: str) -> None:
        """Takes in a host's marker. A document that has changed here since then stays."""
        document = self.find(identity)
        if document and document.changed_at <= count_in(fields_in(DELETED, marker), "time"):
            self.delete(identity)

    def restore(self, identity: str, entry: str) -> bool:
        """Takes in an entry from a file or a host. Returns False for a copy of a deleted one."""
        is_free = not self._store.text(DOCUMENT + identity)
        if is_free and identity == family_of(identity) and not self.is_deleted(identity):
            # It is not read, since a file may have thousands.
            self._store.put(DOCUMENT + identity, entry)
            return True
        copy = self._parsed(entry)
        if not copy:
            return True
        if self._is_outlived(copy):
            return False
        # Each device numbers the copies that have parted in its own order.
        twins = [each.id for each in self.family(copy.family) if each.is_level_with(copy)]
        if is_free and not twins:
            self.keep(copy)
        else:
            self.merge(copy, twins)
        return True

    def merge(self, copy: Document, candidates: list[str] | None = None) -> Document:
        """Takes in a copy from outside, and returns the document that has all of it.

        It joins the first that it fits, among the `candidates` and then in its own family.
        """
        for identity in (candidates or []) + [copy.id] + self._ids_in(copy.family):
            stored = self.find(identity)
            lead = leader(stored, copy) if stored and stored.is_stored() else None
            if stored and lead:
                other = copy if lead is stored else stored
                document = merged(lead, other).with_fields(id=identity)
                return stored if document is stored else self._write(document)
        return self.keep_apart(copy)

    def keep_apart(self, copy: Document) -> Document:
        """Takes in a copy under an id of its own. An old copy of a deleted one is only a draft."""
        separate = copy.with_fields(id=self._free_id(copy.id))
        return self.add_draft(separate) if self._is_outlived(copy) else self.keep(separate)

    def save_unsaved(self) -> bool:
        """Stores what was refused earlier, if there is room by now.

        Returns whether a game had to be kept twice, since another tab had gone another way.
        """
        has_parted = False
        for name, entry in self._store.save_unsaved():
            copy = self._parsed(entry) if name.startswith(DOCUMENT) else None
            if copy and not self.is_deleted(copy.id) and self.merge(copy).id != copy.id:
                has_parted = True
        return has_parted

    def has_unsaved(self) -> bool:
        return bool(self._store.unsaved(DOCUMENT))

    def family(self, family: str) -> list[Document]:
        """The stored copies of one document."""
        copies = [self.find(identity) for identity in self._ids_in(family)]
        return [copy for copy in copies if copy]

    def count(self) -> int:
        return len(self._store.names(DOCUMENT))

    def index(self) -> str:
        """A row for each stored document, in the list's order: see game.app.storage.index."""
        return self._store.derived("document", lambda: self._store.column(DOCUMENT, "index"))

    def texts_having(self, part: str) -> str:
        """A row for each document with that in its text: the text, a tab and the id."""
        return self._store.column(DOCUMENT, "text", having=part)

    def last_id(self) -> str:
        """The id of the game that was last played here, in any tab."""
        return str(self._store.load(_LAST).get("id", ""))

    def last_game(self, within_ms: int) -> Document | None:
        """The game that was last played, unless that was longer ago."""
        game = self.find(self.last_id())
        return game if game and self._platform.now() - game.changed_at <= within_ms else None

    def make_last(self, document: Document) -> None:
        if document.is_stored() and self.last_id() != document.id:
            self._store.save(_LAST, {"id": document.id})

    def _is_outlived(self, copy: Document) -> bool:
        """Whether it is a copy of a deleted document, with nothing that has happened since."""
        if copy.is_stored():
            return copy.changed_at <= count_in(self._store.load(DELETED + copy.id), "time")
        # A link does not tell its time, and an old one's draft may have had any id of the family.
        markers = [self._store.load(name) for name in self._store.names(DELETED + copy.family)]
        return any(copy.steps() <= count_in(marker, "steps") for marker in markers)

    def _free_id(self, wanted: str) -> str:
        """That id or, if it is taken, the first of its family that was never used."""
        identity = wanted
        number = 1
        while self._store.text(DOCUMENT + identity) or self.is_deleted(identity):
            number += 1
            identity = f"{family_of(wanted)}-{number}"
        return identity

    def _ids_in(self, family: str) -> list[str]:
        ids = [name[len(DOCUMENT) :] for name in self._store.names(DOCUMENT + family)]
        return sorted([identity for identity in ids if family_of(identity) == family])

    def _parsed(self, entry: str) -> Document | None:
        text = fields_in(DOCUMENT, entry).get("text")
        try:
            return codec.read(text, self._platform) if isinstance(text, str) else None
        except ValueError:
            return None

    def _write(self, document: Document) -> Document:
        document = document.with_fields(changed_at=document.changed_at or self._platform.now())
        text = codec.write(document, self._platform)
        entry = entry_of(DOCUMENT, {"index": index_row(document), "text": text})
        self._store.put(DOCUMENT + document.id, entry)
        self._remember(entry, document)
        return document

    def _remember(self, entry: str, document: Document) -> None:
        identity = document.id
        others = [pair for pair in self._cache if pair[1].id != identity]
        self._cache = [(entry, document)] + others[: _MOST_CACHED - 1]
