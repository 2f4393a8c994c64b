"""A lesson or a puzzle: a position, and what is said about it."""

from game.rules.notation import box_name
from game.rules.position import Position
from game.text.message import Message, Phrase

LESSON, PUZZLE = "lesson", "puzzle"


class Prompt:
    """One instruction, for one line. It may have the blanks `you` and `other`.

    `boxes` are those that it speaks of, by name, each with any label: "b2 d2=1".
    """

    def __init__(self, phrase: Phrase, boxes: str = "") -> None:
        self.phrase = phrase
        self.boxes = boxes

    def shaded(self, position: Position) -> list[tuple[int, str]]:
        """Those of its boxes that are still open, with their labels."""
        boxes = {box_name(position.board, box): box for box in range(position.board.box_count)}
        named = [each.partition("=") for each in self.boxes.split()]
        return [(boxes[name], label) for name, _, label in named if position.sides[boxes[name]] < 4]


class Exercise:
    """A lesson wants lines as good as any; a puzzle wants any that still win.

    It ends after one such line for each prompt, unless it `plays_out`: then the last prompt stays
    until the game is over. `lead_in` names the lines before the one that it is really about, and
    `praised` the boxes that its praise speaks of.
    """

    def __init__(
        self,
        kind: str,
        name: str,
        title: Message,
        record: str,
        prompts: list[Prompt],
        praise: Phrase,
        plays_out: bool = False,
        shows_chains: bool = False,
        topic: Message | None = None,
        lead_in: str = "",
        praised: str = "",
    ) -> None:
        self.kind = kind
        self.name = name
        self.key = kind + ":" + name  # under which it is remembered as done
        self.title = title
        self.topic = topic or title  # in a word or two
        self.record = record
        self.prompts = prompts
        self.praise = Prompt(praise, praised)
        self._lead_in = lead_in
        self.plays_out = plays_out
        self.shows_chains = shows_chains
        self.wants_best = kind == LESSON
        self.is_proven = True  # that there is a win to find

    def on_paper(self) -> tuple[str, Prompt]:
        """One diagram can ask for only one line: its record, and the question."""
        return self.record + self._lead_in, self.prompts[sum(map(str.isalpha, self._lead_in))]
