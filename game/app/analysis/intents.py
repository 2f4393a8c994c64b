"""What can be done on the analysis board and in its editor."""

from game.app.intents import Intent


class Step(Intent):
    """Show the game this many lines on, or back."""

    keeps_alert = True

    def __init__(self, lines: int) -> None:
        self.lines = lines


class Seek(Intent):
    """Show the game itself after this many lines."""

    keeps_alert = True

    def __init__(self, count: int) -> None:
        self.count = count


class GoTo(Intent):
    """Show the position after these moves."""

    keeps_alert = True

    def __init__(self, moves: tuple[int, ...]) -> None:
        self.moves = moves


class SwitchVariation(Intent):
    """Show the next line that was tried in place of the last one, or the one before."""

    keeps_alert = True

    def __init__(self, offset: int) -> None:
        self.offset = offset


class NextMistake(Intent):
    """Show the review's next slip, or after the last its first."""


class ShowBetter(Intent):
    """Mark the line that was better than the one on show."""


class PractiseMistakes(Intent):
    """Set each of the player's proven mistakes as a puzzle."""


class PlayOn(Intent):
    """Play on against this level, from the position on show."""

    def __init__(self, level: str) -> None:
        self.level = level


class StopThinking(Intent):
    """Leave the values as they are."""


class ThinkDeeper(Intent):
    """Think about the position on show for much longer."""


class ToggleAllValues(Intent):
    """Show the value of every line, or of only the best few."""


class Flip(Intent):
    """Turn the board upside down, or back."""


class WriteMark(Intent):
    """Mark the line on show, such as with "!?"."""

    def __init__(self, mark: str) -> None:
        self.mark = mark


class WriteComment(Intent):
    """Give the line on show this comment."""

    def __init__(self, text: str) -> None:
        self.text = text


class WriteTitle(Intent):
    """Give the game or study this title."""

    def __init__(self, text: str) -> None:
        self.text = text


class MakeMainLine(Intent):
    """Make the variation on show the study's main line."""


class DeleteFromHere(Intent):
    """Delete the line on show, and all that follows it."""


class Edit(Intent):
    """Open the editor on the position on show."""


class Stroke(Intent):
    """A drag in the editor has passed along this line. All of one drag draws, or all rubs out."""

    def __init__(self, line: int, is_first: bool) -> None:
        self.line = line
        self.is_first = is_first


class GiveBox(Intent):
    """Give this box to the next player or, after the last, open it again."""

    def __init__(self, box: int) -> None:
        self.box = box


class Arrange(Intent):
    """Set all of the editor's position but its lines."""

    def __init__(self, rows: int, cols: int, score: tuple[int, ...], turn: int) -> None:
        self.rows = rows
        self.cols = cols
        self.score = score
        self.turn = turn


class ClearBoard(Intent):
    """Rub out all of the editor's position."""
