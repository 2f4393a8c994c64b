"""The parts of the page that every screen has."""
