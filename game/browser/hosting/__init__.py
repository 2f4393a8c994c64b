"""The way to and from a site that frames the game."""
