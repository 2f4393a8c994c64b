"""The trainer's sums and choices, and what a task is."""
