"""What all screens and sheets are built from, and the scene that they fill in."""
