"""What the players are called."""

from game.text.message import Phrase

_CORAL, _YELLOW, _GREEN = Phrase("Coral"), Phrase("Yellow"), Phrase("Green")
PALETTES = {
    "blue-coral": (Phrase("Blue"), _CORAL, _YELLOW, _GREEN),
    "yellow-purple": (_YELLOW, Phrase("Purple"), _CORAL, _GREEN),
}
LEVELS = {
    "easy": Phrase("Easy"),
    "casual": Phrase("Casual"),
    "careful": Phrase("Careful"),
    "classic": Phrase("Classic"),
    "crafty": Phrase("Crafty"),
    "expert": Phrase("Expert"),
    "veteran": Phrase("Veteran"),
    "tactician": Phrase("Tactician"),
    "master": Phrase("Master"),
}
COACH = Phrase("Coach")
YOU = Phrase("You")
ONE_OF = Phrase("{name} {count}")
