"""Registers the sheets that invite a friend, share a link and open a pasted one."""

from game.app.friends import invitation, pasting, sharing
from game.app.session import Session


def register(session: Session) -> None:
    invitation.register(session)
    sharing.register(session)
    pasting.register(session)
