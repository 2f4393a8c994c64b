"""The trainer, the calendar and tasks."""
