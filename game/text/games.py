"""My games, and the file that holds them."""

from game.text.message import Phrase, Plural

VERSUS = Phrase("{first} against {second}")
STUDY = Phrase("Position on {rows}×{cols}")
YOUR_MOVE = Phrase("Your move")
TO_SEND = Phrase("Send your move")
UNFINISHED = Phrase("Unfinished")
WAITING = Phrase("Waiting for {name}")
YOU_WON = Phrase("You won")
WON = Phrase("{name} won")
DRAWN = Phrase("A draw")
UNREADABLE = Phrase("This game could not be read")

ALL = Phrase("All games")
FRIENDS_HERE = Phrase("2 Players")
BY_LINK = Phrase("By link")
STUDIES = Phrase("Analysis board")
DELETED = Phrase("Deleted: {title}.")
RESTORED = Phrase("It is back in the list.")

LOADED = Plural(
    "The file is loaded, with {count} new game.", "The file is loaded, with {count} new games."
)
FILE_DAMAGED = Phrase("That file is damaged or cut short. Nothing was changed.")
FILE_FOREIGN = Phrase("That is not a file that this game saved. Nothing was changed.")
FILE_NEWER = Phrase(
    "That file is from a newer version of the game. Reload the page, then try again."
)
FILE_TOO_LARGE = Phrase("That file is too large: the limit is {most} MB. Nothing was changed.")
LOADED_THE_REST = Phrase("The file is loaded, with all your progress. It had no new games.")
LEFT_OUT = Plural(
    "It also has {count} game that you had deleted. Undo brings it back.",
    "It also has {count} games that you had deleted. Undo brings them back.",
)
