"""A task's pages, its papers, and the projector."""

from game.browser.classroom.paper import Paper
from game.browser.classroom.projector import Projector
from game.browser.classroom.pupil import PupilCards
from game.browser.classroom.setter import SetterCards
from game.browser.classroom.teachers import TeachersCards
from game.browser.classroom.whiteboard import Whiteboard
from game.browser.dom import Panel
from game.browser.mounting import PageParts


def panels(page: PageParts) -> list[Panel]:
    send = page.send
    pages = [PupilCards(send), SetterCards(send), TeachersCards(send), Whiteboard()]
    return pages + [Paper(), Projector()]
