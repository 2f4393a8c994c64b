"""The buttons of the game on the board, and its result."""
