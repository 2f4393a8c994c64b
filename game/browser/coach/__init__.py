"""The coach's place beside the board, its marks, and the panel of a lesson or a puzzle."""
