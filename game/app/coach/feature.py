"""Gives the features that review games one store of reviews to share."""

from game.app.coach.review import Reviews
from game.app.session import Session


def register(session: Session) -> None:
    session.reviews = Reviews()
