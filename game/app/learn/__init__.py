"""Lessons, puzzles, the trainer, the daily puzzle and the player's results."""
