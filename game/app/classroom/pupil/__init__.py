"""A task as pupils work through it."""
