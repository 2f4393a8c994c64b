"""Why a game cannot be set up so."""

from game.text.message import Phrase

BAD_PLAYERS = Phrase("There must be 2 to {most} players.")
BAD_TURN = Phrase("“turn” must be a player’s number, from 0 to {last}.")
BAD_SCORE = Phrase("“score” must be {players} numbers from 0 to {most}, one for each player.")
BAD_DRAWN = Phrase("“drawn” must list lines of the board, each once.")
BAD_BOXES = Phrase("“boxes” must list boxes that “drawn” closes, each once.")
ALL_DRAWN = Phrase("At least one line must be left to play.")

LONG_NAME = Phrase("The name “{text}” is longer than {most} characters.")
COMMA_IN_NAME = Phrase("The name “{text}” has a comma, which a link would take for its end.")
MANY_NAMES = Phrase("There can be at most {most} names.")
NO_HUMAN = Phrase("At least one player must be a human on this device.")
LINK_NEEDS_ONE = Phrase("To play by link, only one player can be a human on this device.")
LEVEL_FOR_TWO = Phrase("{level} plays only games for two. With more, the levels go up to Classic.")
BAD_SEATS = Phrase("The link’s seats do not fit its game, which has {players} players.")
BIG_HEAD_START = Phrase("A head start must be less than the {boxes} boxes on the board.")
TWO_IN_FRAME = Phrase("This site offers games for two players only.")
