"""All that is stored, as one file. Loading one adds to what is here, and takes nothing away."""

import json
from hashlib import sha256

from game.app.documents.ids import id_from, id_of_digest
from game.app.storage.attempts import ATTEMPT, Attempts
from game.app.storage.library import DOCUMENT, Library
from game.app.storage.preferences import SETTINGS, valid_settings
from game.app.storage.progress import DONE, GAME_RESULT, RESULTS
from game.app.storage.store import VERSION, Store, fields_in, texts_in
from game.app.storage.streak import EARLIER_RUN, STREAK, Streak, run_in
from game.app.storage.tasks import PUPIL, TASK
from game.app.storage.tries import TRY, Tries
from game.text import games as say
from game.text.message import Refusal

FORMAT = "dots-and-boxes"
MOST_MEGABYTES = 12  # A browser's storage holds less than half of that.
MOST_BYTES = MOST_MEGABYTES * 1_000_000
_FOREIGN_SUM = RESULTS + "sum-"  # A sum of results that came from another device.
_FACTS = (DONE, STREAK, GAME_RESULT, TASK, PUPIL)  # Of two such entries, the one here stands.
_PROGRESS = (RESULTS, DONE, STREAK, EARLIER_RUN, ATTEMPT, TRY, PUPIL)
_IN_FILE = (DOCUMENT, TASK, SETTINGS) + _PROGRESS


def erase_progress(store: Store) -> None:
    """Removes results, lessons, puzzles and pupils' work. Games, tasks and settings stay."""
    for kind in _PROGRESS:
        for name in store.names(kind):
            store.remove(name)


class FileWriter:
    """Writes a file that holds everything, or only one document, a few entries at a time."""

    def __init__(self, store: Store, document_id: str = "") -> None:
        self._store = store
        self._kinds = [] if document_id else list(_IN_FILE)  # Their names are yet to be listed.
        self._names = [DOCUMENT + document_id] if document_id else []
        self._pieces: list[str] = []
        self._digest = sha256()

    def write_some(self, count: int) -> bool:
        """Writes up to so many more entries. Returns whether the file is whole."""
        while self._kinds and len(self._names) < count:
            self._names += self._store.names(self._kinds.pop(0))
        texts = []
        for name in self._names[:count]:
            if entry := self._store.text(name):  # Another tab may have removed it meanwhile.
                texts += [name, entry]
        del self._names[:count]
        if texts:
            rows = "\n".join(texts)
            self._digest.update(("\n" + rows if self._pieces else rows).encode())
            self._pieces.append(json.dumps(texts)[1:-1])
        return not (self._kinds or self._names)

    def text(self) -> str:
        """The format comes first, so that a file that is cut short is still known for ours."""
        check = id_of_digest(self._digest.digest())
        head = f'"format": "{FORMAT}", "version": {VERSION}, "check": "{check}"'
        return "".join(["{", head, ', "entries": [', ", ".join(self._pieces), "]}\n"])


def read_file(text: str, fits: bool) -> list[tuple[str, str]]:
    """Each entry's name and text. Raises Refusal."""
    if not fits:
        raise Refusal(say.FILE_TOO_LARGE(most=MOST_MEGABYTES))
    if f'"{FORMAT}"' not in text:  # A large file takes far longer to parse than to search.
        raise Refusal(say.FILE_FOREIGN())
    try:
        fields = json.loads(text)
    except (ValueError, RuntimeError):
        raise Refusal(say.FILE_DAMAGED()) from None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise Refusal(say.FILE_FOREIGN())
    version = fields.get("version")
    if type(version) is int and version > VERSION:
        raise Refusal(say.FILE_NEWER())
    texts = texts_in(fields.get("entries"))
    if version != VERSION or len(texts) % 2 or fields.get("check") != _checksum(texts):
        raise Refusal(say.FILE_DAMAGED())
    return [(texts[at], texts[at + 1]) for at in range(0, len(texts), 2)]


class Merger:
    """Takes in entries from a file or a host's save, one at a time."""

    def __init__(self, store: Store, library: Library) -> None:
        self._store = store
        self._library = library
        self.settings: dict[str, str] = {}  # The caller applies these, as one may be a language.
        self.left_out: list[tuple[str, str]] = []  # The ids and entries of deleted documents.

    def merge(self, name: str, entry: str) -> None:
        store = self._store
        if entry == store.text(name):
            return
        rest = name.partition(":")[2]
        if name.startswith(DOCUMENT):
            if not self._library.restore(rest, entry):
                self.left_out.append((rest, entry))
            return
        fields = fields_in(name, entry)
        if name.startswith(_FACTS):
            if not store.text(name):
                store.save(name, fields)
        elif name.startswith(RESULTS):
            self._merge_sum(name, fields)
        elif name.startswith(ATTEMPT):
            Attempts(store).merge(rest, fields)
        elif name.startswith(TRY):
            Tries(store).merge(rest, fields)
        elif name == EARLIER_RUN:
            Streak(store).add(*run_in(fields))
        elif name == SETTINGS:
            self.settings = valid_settings(fields)

    def _merge_sum(self, name: str, fields: dict[str, object]) -> None:
        """A sum has no id, so it is known by its counts, or by the games that it lists."""
        store = self._store
        games = set(texts_in(fields.get("folded")))
        for own_name in [each for each in store.names(RESULTS) if not each.startswith(GAME_RESULT)]:
            own = store.load(own_name)
            own_games = set(texts_in(own.get("folded")))
            has_travelled = name.startswith(_FOREIGN_SUM) or own_name.startswith(_FOREIGN_SUM)
            is_copy = own == fields and (own_name == name or has_travelled)
            if is_copy or name in own_games or (games and games <= own_games):
                return
            if own_games and own_games < games:  # It is the same sum, as it was earlier.
                store.remove(own_name)
        if not name.startswith(_FOREIGN_SUM):
            name = _FOREIGN_SUM + id_from(name, sorted(fields.items()))
        store.save(name, fields)


def _checksum(texts: list[str]) -> str:
    """`FileWriter` works out the same, a slice at a time."""
    return id_from("\n".join(texts))
