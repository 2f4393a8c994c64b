"""The game on the board, and how the next one is set up."""
