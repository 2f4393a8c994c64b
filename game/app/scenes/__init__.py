"""What the page is to show, and the words that go with it."""
