"""Dots and Boxes. Imports run one way: browser, app, ai, rules."""
