"""The whole game with no DOM: clock, storage and computer are passed in."""
