"""The analysis board, with its review, its editor and games played on from it."""
