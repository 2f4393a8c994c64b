"""The boxes that mistakes cost in the latest games, which are reviewed while the page is idle."""

from game.ai.levels import LEVELS
from game.app.coach.ideas import Losses, losses_in
from game.app.coach.review import Reviews
from game.app.engine.jobs import Jobs
from game.app.storage.index import DONE
from game.app.storage.library import Library
from game.app.storage.store import Store, count_in, rows_in
from game.content.themes import THEMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

MOST_GAMES = 10
IDLE_MS = 800
_MISTAKES = "mistakes:"


class Reviewed:
    """A finished game against a level. Its `losses` are None until it has been reviewed."""

    def __init__(self, identity: str, level: str, losses: Losses | None) -> None:
        self.id = identity
        self.level = level
        self.losses = losses


class Habits:
    """What it stores can be worked out again from the games, and so is in no backup."""

    def __init__(self, store: Store, library: Library, reviews: Reviews) -> None:
        self._store = store
        self._library = library
        self._reviews = reviews
        self._index = ""  # The library's, as it was when `_latest` was worked out.
        self._latest: list[tuple[str, str]] = []

    def recent(self) -> list[Reviewed]:
        """The latest first."""
        index = self._library.index()
        if index is not self._index:
            self._index = index
            self._latest = _latest_against_levels(index)
        return [Reviewed(each, level, self._stored(each)) for level, each in self._latest]

    def review_when_idle(self, jobs: Jobs, stored: "Callable[[], None]") -> None:
        """Reviews each game that needs it, and calls `stored` after each."""
        jobs.after(IDLE_MS, lambda: self._review_next(jobs, stored))

    def _review_next(self, jobs: Jobs, stored: "Callable[[], None]") -> None:
        waiting = [each.id for each in self.recent() if each.losses is None]
        if not waiting:
            return
        game = self._library.find(waiting[0])

        def finish(losses: Losses) -> None:
            jobs.cancel()
            self._save(waiting[0], losses)
            stored()
            jobs.after(0, lambda: self._review_next(jobs, stored))

        if not (game and game.spec.is_duel):
            finish(Losses({}, is_estimate=True))
            return
        review = self._reviews.of(game.record)
        you = game.spec.you or 0

        def finish_if_proven() -> None:
            if review.has_all_proofs():
                finish(losses_in(review, you))

        if review.has_all_proofs():
            finish_if_proven()
        else:
            review.judge_the_rest(jobs, finish_if_proven, lambda: None)

    def _stored(self, identity: str) -> Losses | None:
        fields = self._store.load(_MISTAKES + identity)
        if "estimate" not in fields:
            return None
        boxes = {theme.name: count_in(fields, theme.name) for theme in THEMES}
        return Losses(boxes, fields["estimate"] is True)

    def _save(self, identity: str, losses: Losses) -> None:
        """Those of games that are no longer among the latest are dropped."""
        self._store.save(_MISTAKES + identity, dict(losses.boxes, estimate=losses.is_estimate))
        wanted = [_MISTAKES + each.id for each in self.recent()]
        for name in self._store.names(_MISTAKES):
            if name not in wanted:
                self._store.remove(name)


def _latest_against_levels(index: str) -> list[tuple[str, str]]:
    """The level and the id of each of the last few finished games against one."""
    games = []
    for row in rows_in(index):
        level, identity = row.split("\t")[-2:]
        if row.startswith(DONE) and level in LEVELS:
            games.append((level, identity))
            if len(games) == MOST_GAMES:
                break
    return games
