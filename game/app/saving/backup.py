"""All that is stored, as one file. Loading one adds to what is here, and takes nothing away."""

import json

from game.app.documents.document import id_from
from game.app.saving.attempts import ATTEMPT, PUPIL, TASK, join_attempts
from game.app.saving.library import DOCUMENT, Library
from game.app.saving.preferences import SETTINGS, valid_choices
from game.app.saving.progress import DONE, GAME, RESULTS, Progress
from game.app.saving.store import VERSION, Store, fields_in, texts_in
from game.app.saving.streak import DAILY
from game.app.saving.tries import TRY, Tries
from game.text import library as say
from game.text.message import Refusal

FORMAT = "dots-and-boxes"
MOST_MEGABYTES = 12  # a browser's storage holds less than half of that
MOST_BYTES = MOST_MEGABYTES * 1_000_000
_SUM = RESULTS + "sum-"  # one that came from another device
_FACTS = (DONE, GAME, TASK, PUPIL)  # of which the one that is here stands
_KINDS = (DOCUMENT, RESULTS, DONE, DAILY, ATTEMPT, TRY, TASK, PUPIL, SETTINGS)


def write_file(store: Store, document: str = "") -> str:
    """All, or one document. The format comes first, so that a file cut short is known for ours."""
    names = [DOCUMENT + document] if document else [n for kind in _KINDS for n in store.names(kind)]
    texts = [text for name in names for text in (name, store.text(name))]
    head = f'"format": "{FORMAT}", "version": {VERSION}, "check": "{_check(texts)}"'
    return "{" + head + ', "entries": ' + json.dumps(texts) + "}\n"


def read_file(text: str, fits: bool) -> list[tuple[str, str]]:
    """Each entry's name and text. Raises Refusal."""
    if not fits:
        raise Refusal(say.FILE_TOO_LARGE(most=MOST_MEGABYTES))
    try:
        fields = json.loads(text)
    except (ValueError, RuntimeError):
        is_ours = '"format":"' + FORMAT in "".join(text[:200].split())
        raise Refusal(say.FILE_DAMAGED() if is_ours else say.FILE_FOREIGN()) from None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise Refusal(say.FILE_FOREIGN())
    version, texts = fields.get("version"), texts_in(fields.get("entries"))
    if type(version) is int and version > VERSION:
        raise Refusal(say.FILE_NEWER())
    if version != VERSION or len(texts) % 2 or fields.get("check") != _check(texts):
        raise Refusal(say.FILE_DAMAGED())
    return [(texts[at], texts[at + 1]) for at in range(0, len(texts), 2)]


class Merger:
    """`choices` are the file's preferences, where the player has made none here."""

    def __init__(self, store: Store, library: Library, progress: Progress) -> None:
        self._store = store
        self._library = library
        self._progress = progress
        self.choices: dict[str, str] = {}

    def merge(self, name: str, entry: str) -> None:
        store, fields = self._store, fields_in(name, entry)
        if entry == store.text(name):
            return
        if name.startswith(DOCUMENT):
            self._library.restore(name[len(DOCUMENT) :], entry)
        elif name.startswith(_FACTS) and not store.text(name):
            store.save(name, fields)
        elif name.startswith(RESULTS) and not name.startswith(GAME):
            self._merge_sum(name, fields)
        elif name.startswith(ATTEMPT):
            join_attempts(store, name, fields)
        elif name.startswith(TRY):
            Tries(store).join(name, fields)
        elif name == DAILY:
            self._progress.streak.join(fields)
        elif name == SETTINGS:
            made, theirs = store.load(SETTINGS), valid_choices(fields)
            self.choices = {each: theirs[each] for each in theirs if each not in made}

    def _merge_sum(self, name: str, fields: dict[str, object]) -> None:
        """A sum has no id, so it is known by its counts, or by the games that it lists."""
        games, content = set(texts_in(fields.get("folded"))), sorted(fields.items())
        for other in [each for each in self._store.names(RESULTS) if not each.startswith(GAME)]:
            here = self._store.load(other)
            listed = set(texts_in(here.get("folded")))
            is_copy = here == fields and (other == name or _SUM in other + name)
            if is_copy or name in listed or (games and games <= listed):
                return
            if listed and listed < games:  # the same sum, as it was earlier
                self._store.remove(other)
        self._store.save(name if _SUM in name else _SUM + id_from(name, content), fields)


def _check(texts: list[str]) -> str:
    return id_from("\n".join(texts))
