"""Playing the game on the board."""
