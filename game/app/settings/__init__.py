"""The menu's settings, the language among them."""
