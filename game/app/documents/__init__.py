"""A game or a study as a value with an identity, and the one way to write it down."""
