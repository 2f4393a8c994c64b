"""The sheets that reach other people: playing a friend, and links."""
