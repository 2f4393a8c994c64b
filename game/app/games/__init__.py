"""My games, and the file that holds them."""
