"""What outlasts a page: documents, preferences and progress."""
