"""My games, and the file that holds them."""

from game.text.message import Phrase, Plural

MY_GAMES = Phrase("My games")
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

ANY_OPPONENT = Phrase("Any opponent")
FRIENDS_HERE = Phrase("2 Players")
BY_LINK = Phrase("By link")
STUDY_KIND = Phrase("Study")
DELETED = Phrase("Deleted: {title}.")
RESTORED = Phrase("It is back in the list.")
LIVE_STAYS = Phrase("You can delete the live game once it is over.")

LOADED = Plural(
    "The file is loaded, with {count} new game.", "The file is loaded, with {count} new games."
)
FILE_DAMAGED = Phrase("That file is damaged or cut short. Nothing was changed.")
FILE_FOREIGN = Phrase("That is not a file that this game saved. Nothing was changed.")
FILE_NEWER = Phrase(
    "That file is from a newer version of the game. Reload the page, then try again."
)
FILE_TOO_LARGE = Phrase("That file is too large: the limit is {most} MB. Nothing was changed.")
NO_ROOM = Phrase("This browser has no room for all that is in that file. Nothing was changed.")
LOADED_THE_REST = Phrase("The file is loaded, with all your progress. It had no new games.")
LEFT_OUT = Plural(
    "It also has {count} game that you had deleted. Undo brings it back.",
    "It also has {count} games that you had deleted. Undo brings them back.",
)

LAST_BACKUP = Phrase("Last backup: {date}.")
NO_BACKUP = Phrase("No backup yet.")
SAVED = Phrase("Saved. If no file came, copy the backup instead.")
COPY_BY_HAND = Phrase("Copy the text below, and keep it somewhere safe.")
KEEP_SAFE = Phrase("Keep your games safe")
BRING_PROGRESS = Phrase("Bring your games from the browser")
ONLY_HERE = Phrase(
    "Your games and progress are only in this browser. A backup keeps them if it is ever cleared."
)
ERASED_IN_A_WEEK = Phrase(
    "This browser may erase your games if you stay away for a week. As an app, the game keeps them."
)
ERASED_ON_CLOSING = Phrase("On this site, the browser may erase your games when you close it.")
APP_IS_EMPTY = Phrase(
    "The app starts empty. In the browser, open My games, make a backup and copy it. Paste it here."
)
