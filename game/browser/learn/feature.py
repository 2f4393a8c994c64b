"""The sheets of lessons and puzzles, results, training and the calendar."""

from game.browser.dom import Panel
from game.browser.learn.calendar import Calendar
from game.browser.learn.course import Course
from game.browser.learn.results import Results
from game.browser.learn.training import Training
from game.browser.mounting import PageParts


def panels(page: PageParts) -> list[Panel]:
    send = page.send
    return [Course(send), Results(send), Training(send), Calendar(send)]
