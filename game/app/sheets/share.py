"""Links on their way out, and on their way in."""

from game.app.documents.document import Document
from game.app.intents import PASTE, SHARE, SHARE_RESULT, Intent
from game.app.outside.links import place_of
from game.app.scenes.commentary import result_in_words
from game.app.scenes.scene import Sheet
from game.app.training.classroom import Shelved
from game.app.views.by_link import addressee, ending_in_words
from game.app.views.drills.daily import DailyView
from game.app.views.drills.setter import SetterView
from game.app.views.drills.task import Paper, TaskView
from game.app.views.view import View
from game.content.daily import FIRST_DAY
from game.content.days import written_day
from game.rules.board import MAX_SIDE
from game.rules.notation import write_record
from game.text import sheets as say
from game.text import tasks
from game.text.analysis import LONG_STUDY
from game.text.message import Message, sentences
from game.text.play import HAS

MOST_MARKS = 9
MORE_SIZES = 3
MOST_IN_LINK = 3000  # characters, which leaves room in a paste for the site and a few words


class ShareSheet(Sheet):
    """`link` is a query and a fragment, and `preface` the rows of text above it."""

    def __init__(self, label: Message, link: str, preface: list[Message]) -> None:
        super().__init__(SHARE)
        self.label = label
        self.link = link
        self.preface = preface
        self.is_sent = False  # at once, with no second press
        self.is_invitation = False  # which has its code to scan on show from the start
        self.is_for_class = False  # whose code must be large enough for a projector
        self.origin: Intent = SHARE
        self.record = ""  # of the position on show, for a forum
        self.file_of = ""  # the id of a study that is too long for a link

    def again(self) -> Intent:
        return self.origin


class PasteSheet(Sheet):
    """For lines with no board, it asks which, from the `smallest` that they fit."""

    def __init__(self, smallest: tuple[int, int] | None = None) -> None:
        super().__init__(PASTE)
        self.sizes: list[tuple[int, int]] = []
        if smallest:
            sides = range(max(smallest), min(MAX_SIDE, max(smallest) + MORE_SIZES) + 1)
            self.sizes = sorted({smallest} | {(side, side) for side in sides})


def of_view(view: View, is_sent: bool) -> ShareSheet:
    """The link of a game by link is always the next player's, so no one is given your seat."""
    game, visit = view.game, view.visit
    if not (view.is_game and game.spec.is_by_link):
        label = say.SHARE_GAME() if view.is_game else say.SHARE_SCREEN()
        sheet = ShareSheet(label, view.shared().link(), [])
        if len(sheet.link) > MOST_IN_LINK and view.document:
            sheet.label, sheet.link, sheet.file_of = LONG_STUDY(), "", view.document.id
        sheet.record = "" if isinstance(view, Paper) else write_record(game.position)
        return sheet
    game.sent, seat, names = game.steps(), addressee(game), visit.cast(game.spec.seats).names
    if not game.changed:
        visit.library.make_last(visit.library.keep_apart(game))
    link = place_of(game, game.position, seat, game.family, visit.platform).link()
    is_invitation = not (game.excuse or game.series.last or seat in game.position.line_owners)
    preface = _message(game, seat, names, is_invitation) if is_sent or is_invitation else []
    is_nameless = is_invitation and not game.spec.names[seat]
    sheet = ShareSheet(
        say.INVITE() if is_nameless else say.SEND_TO(name=names[seat]), link, preface
    )
    sheet.is_sent, sheet.is_invitation = is_sent, is_invitation and not game.position.moves
    return sheet


def of_result(view: View) -> ShareSheet | None:
    """Of a day's puzzle, of a pupil's work, or of setting a task."""
    sheet, visit = None, view.visit
    if isinstance(view, DailyView) and view.attempt.solved:
        sheet = _of_day(view)
    elif isinstance(view, TaskView):
        sheet = ShareSheet(tasks.SUMMARY(), view.place().link(), view.summary())
    elif isinstance(view, SetterView) and view.is_ready():
        Shelved(visit).keep(view.task)
        sheet = ShareSheet(tasks.FOR_THE_CLASS(), view.task.place(visit.platform).link(), [])
        sheet.is_invitation = sheet.is_for_class = True
    if sheet:
        sheet.origin = SHARE_RESULT
    return sheet


def _of_day(view: DailyView) -> ShareSheet:
    """It links to that day's puzzle, and gives nothing away."""
    attempt, visit = view.attempt, view.visit
    marks = "🟥" * min(MOST_MARKS, attempt.misses) + "💡" * min(MOST_MARKS, attempt.hints) + "🟩"
    phrase = say.SOLVED_HELPED if attempt.hints else say.SOLVED_ON
    rows = [
        say.DAILY_NUMBER(number=view.day - FIRST_DAY + 1),
        phrase(marks=marks, count=attempt.misses + 1),
    ]
    if view.day == visit.progress.streak.day and visit.streak():
        rows.append(say.IN_A_ROW(count=visit.streak()))
    return ShareSheet(say.SHARE_RESULT(), "?view=daily&day=" + written_day(view.day), rows)


def _message(game: Document, seat: int, names: list[Message], is_first: bool) -> list[Message]:
    """Whose move it is, and the score."""
    position, outcome, last = game.position, game.outcome(), game.series.last
    if outcome:
        return [result_in_words(outcome, names, None)]
    rows, you = [], game.spec.you or 0
    if is_first:
        rows.append(say.INVITATION(name=names[you]) if game.spec.names[you] else say.COME())
    elif last and seat not in position.line_owners:
        rows.append(ending_in_words(last.outcome, names))
    if is_first and not position.moves and position.turn == seat:
        return rows + [say.YOU_BEGIN()]
    scores = sentences([HAS(name=name, score=boxes) for name, boxes in zip(names, position.score)])
    phrase = say.YOUR_MOVE if position.turn == seat else say.THEIR_MOVE
    return rows + [phrase(name=names[position.turn], scores=scores)]
