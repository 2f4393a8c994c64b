"""The board, positions, and how games are written down."""
