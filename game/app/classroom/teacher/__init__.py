"""A task as a teacher sets it, shows it and reads its results."""
