"""The lists of lessons and puzzles, results, training and the calendar."""
