"""Pasted text, as mail and chat deliver it: the links in a message, and the words of a record.

Nothing here knows the rules of the game. `game.rules.record` makes games of what is found.
"""
