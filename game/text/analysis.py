"""The workspace and its editor."""

from game.text.message import Phrase

TITLE = Phrase("Analysis board")
REVIEW_TITLE = Phrase("Review")
EDITING = Phrase("Edit the position")
EXTRA_BOXES = Phrase("Extra boxes for {name}")
GAME_STAYS = Phrase("A game stays as it was played, so this position needs a copy.")
NOTES_DO_NOT_FIT = Phrase(
    "The lines and notes of this study do not fit that position. A copy can begin from it, and "
    "the study stays as it is."
)
SETUP_CHANGED = Phrase("That study’s position has been edited since.")
COPY_OF = Phrase("Copy of {title}")
HIGHLIGHTING = Phrase("Tap a line or a box to colour it")
PLAYING_ON = Phrase("Playing on against {level}")

EXACTLY = Phrase("Final margin {margin}.")
BETWEEN = Phrase("Final margin from {low} to {high}.")
CHANCE = Phrase("About {chance}% to win.")
BEST = Phrase("A best line.")
LOONY = Phrase("Loony.")

WINS_BY = Phrase("With best play, {name} wins by {margin}.")
WINS_BY_AT_LEAST = Phrase("With best play, {name} wins by {margin} or more.")
DRAWN = Phrase("With best play, it is a draw.")
NOT_KNOWN = Phrase("The result is not proven yet.")
THINKS = Phrase("Not proven: {name}’s chance of winning seems about {chance}%.")
CHANCES = Phrase("{first} {percent}%, {second} {rest}%")
LONG_COMMENT = Phrase(
    "A comment can have {most} characters. The rest is only in this tab, until you shorten it."
)
BEST_LINES = Phrase("Best: {lines}.")
SOME_BEST_LINES = Phrase("Among the best: {lines}.")
ALL_ALIKE = Phrase("Every line is as good as any other.")

LONG_CHAINS = Phrase("Long chains so far: {chains}.")
COUNT_FAVOURS = Phrase("Long chains so far: {chains}. By the long-chain rule, that favours {name}.")
WANTS_ODD = Phrase("No long chains so far. By the long-chain rule, {name} wants an odd number.")
LOOPS = Phrase("Loops: {loops}.")
CONTROL = Phrase("{name} can take control, which usually wins.")
CONTROL_UNKNOWN = Phrase("Who can take control is not known.")
NIM_VALUES = Phrase("Nim values of the areas around these boxes: {regions}.")

ENGINE_IS_OFF = Phrase("Switch the engine on to see the report.")
NO_LINES = Phrase("Draw some lines, or open a game, and its report will be here.")
