"""The sheet that sets up any board and any table."""
