"""The computer's levels, weakest first."""

# Each is the name of a job: see game.ai.service.
SEARCHING_LEVELS = ("crafty", "expert", "veteran", "tactician", "master")
LEVELS = ("easy", "casual", "careful", "classic") + SEARCHING_LEVELS
PONDER = "ponder"  # the job of thinking on the human's time, which is named like a level
