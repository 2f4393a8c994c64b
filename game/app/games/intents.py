"""What can be done in My games."""

from game.app.intents import Intent


class OpenEntry(Intent):
    """Open a game or a study. A finished game for two may be opened on its review."""

    def __init__(self, identity: str, is_review: bool = False) -> None:
        self.id = identity
        self.is_review = is_review


class DeleteEntry(Intent):
    """Delete a game or a study. Undo brings it back for as long as the list is open."""

    def __init__(self, identity: str) -> None:
        self.id = identity


class EditTitle(Intent):
    """Show the field for this entry's title or, with no id, put the field away."""

    def __init__(self, identity: str = "") -> None:
        self.id = identity


class SaveTitle(Intent):
    """Give this title to the entry whose field is on show."""

    def __init__(self, title: str) -> None:
        self.title = title


class FilterGames(Intent):
    """List only the games against this opponent or, with none, all of them."""

    def __init__(self, opponent: str) -> None:
        self.opponent = opponent


class ListMore(Intent):
    """The list is running out below, so read a few more entries."""

    by_player = False


class LoadFile(Intent):
    """Merge a backup file. One that is too large has not been read."""

    def __init__(self, text: str, fits: bool = True) -> None:
        self.text = text
        self.fits = fits
