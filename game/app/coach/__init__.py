"""The coach's words and tools, which several features share."""
