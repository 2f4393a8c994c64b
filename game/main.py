"""The entry point that PyScript runs."""

from game.browser.page import Page

Page().open()
