"""All that is stored, as one file. Loading one adds to what is here, and takes nothing away."""

import json
from hashlib import sha256

from game.app.documents.ids import id_from, id_of_digest
from game.app.storage.attempts import ATTEMPT, Attempts
from game.app.storage.library import DOCUMENT, Library
from game.app.storage.preferences import SETTINGS, valid_settings
from game.app.storage.progress import DONE, GAME_RESULT, RESULTS
from game.app.storage.store import PREFIX, VERSION, Store, fields_in, texts_in
from game.app.storage.streak import EARLIER_RUN, STREAK, Streak, run_in
from game.app.storage.summaries import SUMMARY, Summaries
from game.app.storage.tasks import PUPIL, TASK, merge_task
from game.app.storage.tries import TRY, Tries
from game.text import games as say
from game.text.message import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import JsonFile, Storage

FORMAT = "dots-and-boxes"
MOST_MEGABYTES = 12  # A browser's storage holds less than half of that.
MOST_BYTES = MOST_MEGABYTES * 1_000_000
MOST_STORED = 5 * 1024 * 1024  # No browser's storage takes more characters than this.
_FILLER = 200_000
_FOREIGN_SUM = RESULTS + "sum-"  # A sum of results that came from another device.
_FACTS = (DONE, STREAK, GAME_RESULT, PUPIL)  # Of two such entries, the one here stands.
_PROGRESS = (RESULTS, DONE, STREAK, EARLIER_RUN, ATTEMPT, TRY, PUPIL)
_IN_FILE = (DOCUMENT, TASK, SUMMARY, SETTINGS) + _PROGRESS


def erase_progress(store: Store) -> None:
    """Removes results, lessons, puzzles and pupils' work. Games, tasks and summaries stay."""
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
        self._checksum = Checksum()

    def write_some(self, count: int) -> bool:
        """Writes up to so many more entries. Returns whether the file is whole."""
        while self._kinds and len(self._names) < count:
            self._names += self._store.names(self._kinds.pop(0))
        entries = [(name, self._store.text(name)) for name in self._names[:count]]
        entries = [
            pair for pair in entries if pair[1]
        ]  # Another tab may have removed one meanwhile.
        del self._names[:count]
        if entries:
            self._checksum.add(entries)
            self._pieces.append(json.dumps([text for pair in entries for text in pair])[1:-1])
        return not (self._kinds or self._names)

    def progress(self) -> float:
        """Roughly how much is written, from 0 to 1."""
        return 1 - len(self._kinds) / len(_IN_FILE)

    def text(self) -> str:
        """The format comes first, so that a file that is cut short is still known for ours."""
        check = self._checksum.text()
        head = f'"format": "{FORMAT}", "version": {VERSION}, "check": "{check}"'
        return "".join(["{", head, ', "entries": [', ", ".join(self._pieces), "]}\n"])


class FileReader:
    """Hands out a file's entries a few at a time. It raises Refusal unless the file is ours."""

    def __init__(self, file: "JsonFile") -> None:
        if file.is_too_large:
            raise Refusal(say.FILE_TOO_LARGE(most=MOST_MEGABYTES))
        head = json.loads(file.head)
        if not file.is_ours or head.get("format", FORMAT) != FORMAT:
            raise Refusal(say.FILE_FOREIGN())
        version = head.get("version")
        if type(version) is int and version > VERSION:
            raise Refusal(say.FILE_NEWER())
        length = head.get("length")
        if version != VERSION or type(length) is not int or length % 2:
            raise Refusal(say.FILE_DAMAGED())
        self._file = file
        self.check = head.get("check")
        self.count = length // 2

    def read(self, start: int, count: int) -> list[tuple[str, str]]:
        """The names and texts of so many entries. Raises Refusal."""
        texts = json.loads(self._file.entries(2 * start, 2 * (start + count)))
        if texts != texts_in(texts):
            raise Refusal(say.FILE_DAMAGED())
        return [(texts[at], texts[at + 1]) for at in range(0, len(texts), 2)]


class Checksum:
    """Of a file's names and entries, as rows of one text."""

    def __init__(self) -> None:
        self._digest = sha256()
        self._separator = ""

    def add(self, entries: list[tuple[str, str]]) -> None:
        if entries:
            rows = "\n".join([name + "\n" + entry for name, entry in entries])
            self._digest.update((self._separator + rows).encode())
            self._separator = "\n"

    def text(self) -> str:
        return id_of_digest(self._digest.digest())


def growth(store: Store, entries: list[tuple[str, str]]) -> int:
    """About how many more characters storage would hold with these entries."""
    total = 0
    for name, entry in entries:
        own = store.text(name)
        total += max(0, len(entry) - len(own)) if own else len(PREFIX + name) + len(entry)
    return total


def has_room(storage: "Storage", characters: int) -> bool:
    """No browser tells how much room is left, so that much is written and then removed."""
    if characters > MOST_STORED:
        return False
    if storage.is_blocked:  # The file then lasts for this visit, as all else does.
        return True
    keys = []
    fits = True
    for start in range(0, characters, _FILLER):
        keys.append(f"{PREFIX}filler:{start}")
        fits = storage.write(keys[-1], " " * min(_FILLER, characters - start))
        if not fits:
            break
    for key in keys:
        storage.remove(key)
    return fits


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
        elif name.startswith(TASK):
            merge_task(store, name, fields)
        elif name.startswith(SUMMARY):
            Summaries(store).merge(name, fields)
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
