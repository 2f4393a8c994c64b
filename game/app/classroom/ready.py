"""The ready tasks. Each is a chapter of the path: its lessons, five puzzles and its match."""

from game.app.screens.cast import as_given
from game.app.storage.tasks import Task
from game.content.chapters import CHAPTERS, Chapter
from game.text import classroom as say
from game.text.message import Message, Refusal, shortened

# These are the digits from 0 to 9 on Latin, Arabic, Persian and Japanese keyboards.
_ZEROS = (0x30, 0x660, 0x6F0, 0xFF10)

# A task's id comes from its items, and classes' results are stored under that id. So the items are
# written out here, and stay as they are when a chapter gains a lesson.
_ITEMS = (
    "claim safe-lines p150 p151 p152 p153 p154 beat-easy-4",
    "two-boxes both-sides p155 p156 p157 p158 p159 beat-casual-4",
    "shortest-chain p160 p161 p162 p163 p164 beat-careful-4",
    "double-cross p0 p1 p2 p3 p4 beat-classic-4",
    "loops two-chain p6 p10 p21 p30 p31 beat-crafty-5",
    "control why-count p60 p61 p62 p63 p64 beat-expert-5",
    "sacrifice windmill p90 p91 p92 p93 p94 beat-veteran-3",
    "nim p120 p121 p122 p123 p124 beat-tactician-3",
    "price p135 p136 p137 p138 p139 beat-master-3",
)
READY_TASKS = [Task("", codes.split()) for codes in _ITEMS]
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
