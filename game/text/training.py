"""The trainer and the calendar."""

from game.text.message import Phrase

TRAIN = Phrase("Train")
RATING = Phrase("Your rating: {rating}.")
RATING_MOVED = Phrase("Your rating: {rating} ({change}).")
COST_OF_HELP = Phrase("Show me counts as a miss.")
RETURNED = Phrase("You missed this one before, so it will not change your rating.")
REPEATED = Phrase("You have tried this one before, so it will not change your rating.")
PUZZLE_RATED = Phrase("This puzzle is model-rated {rating}. Theme: {theme}")
WILL_RETURN = Phrase("You will see this puzzle again tomorrow.")
RATING_WENT = Phrase("Your rating went from {first} to {last}.")
WEAKEST = Phrase("Your weakest theme: {theme}")
NO_WEAKEST = Phrase("Solve a few puzzles, and your weakest theme will show here.")
DUE = Phrase("Missed puzzles that are due again: {number}.")

DAY_SOLVED = Phrase("{day}, solved")
DAY_HELPED = Phrase("{day}, solved with help")
