"""The items that a teacher browses while setting a task."""

from game.ai.levels import LEVELS
from game.app.classroom.items import exercise_code, items_of, match_code, rated_code
from game.app.loader import Loader
from game.content.chapters import CHAPTERS
from game.content.rated import bands, puzzles_in

# These are the gallery's tabs. The last has no items, but takes a position of the teacher's own.
BY_CHAPTER, BY_THEME, MATCHES, OWN = "chapters", "themes", "matches", "own"
TABS = (BY_CHAPTER, BY_THEME, MATCHES, OWN)
PER_PAGE = 12
_DEFAULTS = {"tab": BY_CHAPTER, "chapter": "1", "theme": "take", "third": "0", "side": "4"}


class Gallery:
    """One page of items. Its `choices` are the tab, that tab's filters, and the `page`.

    Making one raises NotLoadedError until its rated puzzles are here.
    """

    def __init__(self, choices: dict[str, str], loader: Loader) -> None:
        self.choices = {name: choices.get(name, usual) for name, usual in _DEFAULTS.items()}
        self.page = int(choices.get("page", "0"))
        self.has_more = False
        self._loader = loader
        self.items = items_of(self._codes(), loader)

    def with_choice(self, name: str, value: str) -> "Gallery":
        """The gallery with one choice changed, at its first page unless that choice is the page."""
        choices = dict(self.choices)
        choices[name] = value
        return Gallery(choices, self._loader)

    def _codes(self) -> list[str]:
        tab = self.choices["tab"]
        if tab == BY_CHAPTER:
            return self._of_chapter()
        if tab == BY_THEME:
            return self._of_theme()
        if tab == MATCHES:
            return [match_code(level, int(self.choices["side"])) for level in LEVELS]
        return []

    def _of_chapter(self) -> list[str]:
        chapter = CHAPTERS[int(self.choices["chapter"]) - 1]
        exercises = list(chapter.lessons) + chapter.puzzles
        places = self._on_page(0, len(exercises))
        return [exercise_code(exercises[place]) for place in places]

    def _of_theme(self) -> list[str]:
        """The index says how many each part has, so only the parts on this page are read."""
        theme = self.choices["theme"]
        third = int(self.choices["third"])
        counts = [(band.part, band.themes.get(theme, 0)) for band in bands()]
        total = sum([count for _, count in counts])
        wanted = self._on_page(total * third // 3, total * (third + 1) // 3)
        codes = []
        passed = 0
        for part, count in counts:
            ranks = [rank - passed for rank in wanted if 0 <= rank - passed < count]
            passed += count
            if ranks:
                self._loader.require(part)
                places = [at for at, each in enumerate(puzzles_in(part)) if theme in each.themes]
                codes += [rated_code(part, places[rank]) for rank in ranks]
        return codes

    def _on_page(self, start: int, stop: int) -> range:
        """Those of a range of places that are on this page. It notes whether more follow."""
        first = start + PER_PAGE * self.page
        self.has_more = first + PER_PAGE < stop
        return range(first, min(first + PER_PAGE, stop))
