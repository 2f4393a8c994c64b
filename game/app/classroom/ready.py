"""The ready tasks. Each is a chapter of the path: its lessons, five puzzles and its match."""

from game.app.classroom.items import exercise_code, match_code
from game.app.screens.cast import as_given
from game.app.storage.tasks import Task
from game.content.chapters import CHAPTERS, DRILLS, Chapter
from game.text import classroom as say
from game.text.message import Message, Refusal, shortened

# These are the digits from 0 to 9 on Latin, Arabic, Persian and Japanese keyboards.
_ZEROS = (0x30, 0x660, 0x6F0, 0xFF10)


def _task_of(chapter: Chapter) -> Task:
    exercises = list(chapter.lessons) + chapter.puzzles[:DRILLS]
    codes = [exercise_code(exercise) for exercise in exercises]
    return Task("", codes + [match_code(chapter.level, chapter.side)])


READY_TASKS = [_task_of(chapter) for chapter in CHAPTERS]
_CHAPTER_BEHIND = {task.id: chapter for task, chapter in zip(READY_TASKS, CHAPTERS)}


def chapter_behind(task: Task) -> Chapter | None:
    """The chapter that a task is, if it is a ready one."""
    return _CHAPTER_BEHIND.get(task.id)


def heading(task: Task) -> Message:
    if chapter := chapter_behind(task):
        return chapter.title
    return as_given(task.title) if task.title else say.TASK()


def short_code(chapter: Chapter) -> str:
    """Digits are on every keyboard. Any two codes differ in two, so a slip opens no other task.

    >>> [short_code(chapter) for chapter in CHAPTERS[:3]]
    ['117', '224', '331']
    """
    return str(107 * chapter.number + 10)


def task_with_code(text: str) -> Task:
    """The task whose short code is the digits in a text. Raises Refusal."""
    offsets = [ord(char) - zero for char in text for zero in _ZEROS]
    digits = [str(offset) for offset in offsets if 0 <= offset < 10]
    for chapter, task in zip(CHAPTERS, READY_TASKS):
        if short_code(chapter) == "".join(digits):
            return task
    raise Refusal(say.NO_SUCH_CODE(text=shortened(text.strip())))
