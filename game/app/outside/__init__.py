"""What lies outside the game: the address, links and a host page."""
