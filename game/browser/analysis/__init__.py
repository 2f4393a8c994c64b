"""The analysis board's panels and values, and its editor."""
