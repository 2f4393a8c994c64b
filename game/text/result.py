"""The card at the end of a game."""

from game.text.message import Phrase

YOU_WIN = Phrase("You win!")
LOSS = Phrase("{level} wins this one")
WINS = Phrase("{name} wins!")
DRAW = Phrase("A draw!")
SHARED = Phrase("First place is shared!")
SHARED_BY = Phrase("It goes to: {names}.")
BEAT = Phrase("You beat {level} {score}.")
RESIGNED = Phrase("{name} resigned at {score}.")
SCORE = Phrase("The final score is {score}.")
LEVEL_AT = Phrase("All square at {score}.")

NEXT_LEVEL = Phrase("Next: {level}")
EASIER = Phrase("Easier: {level}")
LADDER = Phrase("Levels beaten: {number} of {total}")
LESSON = Phrase("Learn: {topic}")
FINDING_LESSON = Phrase("Finding a tip…")
LESSONS = Phrase("Try a lesson")
DAILY = Phrase("Daily puzzle")
