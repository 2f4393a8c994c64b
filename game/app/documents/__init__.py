"""A game or a study as a value, the operations that change one, and its text."""
