"""A task on the screen and on paper."""
