"""Inviting a friend, sharing a link and opening a pasted one."""
