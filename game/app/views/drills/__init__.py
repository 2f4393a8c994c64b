"""Lessons, puzzles and tasks on the board."""
