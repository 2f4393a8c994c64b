"""The sheets that invite a friend, share a link and open a pasted one."""

from game.browser.dom import Panel
from game.browser.friends.invitation import Invitation
from game.browser.friends.pasting import Pasting
from game.browser.friends.sharing import Sharing
from game.browser.mounting import PageParts


def panels(page: PageParts) -> list[Panel]:
    return [Invitation(page.send), Sharing(page.send), Pasting(page.send)]
