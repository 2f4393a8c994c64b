"""Kinds of character that several readers of pasted text ask about."""

DIGITS = "0123456789"
LETTERS = "abcdefghijklmnopqrstuvwxyz"
ELLIPSIS = ".."  # two dots or more show where an app has cut a text short
