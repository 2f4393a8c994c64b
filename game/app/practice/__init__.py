"""The coach beside a game: the practice tools, and a lesson after a loss."""
