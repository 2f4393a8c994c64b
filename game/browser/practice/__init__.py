"""The practice tools."""
