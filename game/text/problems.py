"""What the alert says."""

from game.text.message import Phrase

BAD_CHOICE = Phrase("The address gives {name} as “{text}”, but it must be {others} or {last}.")
BAD_SIZE = Phrase(
    "The address gives {name} as “{text}”, but it must be like 5 or 3x5, from {least} to {most}."
)
BAD_SEED = Phrase(
    "The address gives {name} as “{text}”, but it must be a whole number of at most {most} digits."
)
BAD_DAY = Phrase("The address gives {name} as “{text}”, but it must be a date like 2026-12-25.")
LONG_ADDRESS = Phrase(
    "The address was left out: it can have at most {parts} parts and {most} characters."
)
BAD_LINK = Phrase("This link could not be opened.")
NOTHING_TO_OPEN = Phrase("There is nothing to open.")
NOT_LOADED = Phrase("That part of the game could not be loaded. Check the connection.")
LATE_LANGUAGE = Phrase("Your language could not be loaded yet. The game will change when it comes.")
OUTDATED = Phrase("The game has been updated, and that part needs the new version.")
STAND_IN = Phrase("The computer could not be started, so Classic drew that line.")
BLOCKED = Phrase("This browser will not let the game save. Make a backup in My games.")
FULL = Phrase("This browser’s storage is full. Make a backup in My games.")
PARTED = Phrase("This game went another way in another tab. Both are in My games.")
KEPT_IS_DAMAGED = Phrase("The game that you kept could not be read, so this is a new one.")
GONE = Phrase("That game is no longer here.")
