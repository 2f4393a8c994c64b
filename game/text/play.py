"""What the page says about a game: to the eye, and to a screen reader."""

from game.text.message import Phrase, Plural

PAUSED = Phrase("Paused")
YOUR_LIVE_TURN = Phrase("Your turn in the live game")
BACK_TO_LIVE = Phrase("Back to the live game")
LOADING = Phrase("Loading…")
TO_MOVE = Phrase("{name} to move")
THINKING = Phrase("{name} is thinking…")
TURN = Phrase("{name}’s turn")
YOUR_TURN = Phrase("Your turn")
CLAIMED_ONE = Phrase("{name} claimed a box and goes again")
CLAIMED_TWO = Phrase("{name} claimed two boxes and goes again")
YOU_CLAIMED_ONE = Phrase("You claimed a box. Go again")
YOU_CLAIMED_TWO = Phrase("You claimed two boxes. Go again")
CHAIN = Phrase("{name} has {number} in a row, and goes again")
YOUR_CHAIN = Phrase("{number} in a row! Go again")
ALONE = Phrase("Nobody to play with?")
PICK_NEXT_DOT = Phrase("Now tap the next dot")
DRAW = Phrase("It’s a draw, {score}")
WINS = Phrase("{name} wins {score}")
YOU_WIN = Phrase("You win {score}, {name}!")
YOU_LOSE = Phrase("{name} wins {score} against you")
SHARED = Phrase("First place is shared, {score}")
RESIGNED = Phrase("{name} resigned")
YOU_RESIGNED = Phrase("You resigned")
YOU_ARE = Phrase("You are {name}.")
SEND_MOVE = Phrase("Send your move")
SEND_INVITATION = Phrase("Send the invitation")
SEND_RESIGNATION = Phrase("Send your resignation")
NOW_SEND = Phrase("Now send your move to {name}")
WAITING = Phrase("Waiting for {name}’s link")
INVITED = Phrase("{name} has invited you to play.")
INVITED_BY_FRIEND = Phrase("A friend has invited you to play.")
HOW_BY_LINK = Phrase("Draw a line, then send the link back.")
LAST_WON = Phrase("{name} won the last game, {score}.")
LAST_DRAWN = Phrase("The last game was a draw, {score}.")
LAST_RESIGNED = Phrase("{name} resigned the last game.")
SERIES = Phrase("Games won: {wins}.")
WINS_OF = Phrase("{name} {count}")
REVIEW_FOR_TWO = Phrase("Review and analysis are for games between two players.")
STREAK = Plural("Your streak is {count} day.", "Your streak is {count} days.")

DREW = Phrase("{name} drew {lines}.")
DREW_FOR = Plural("{name} drew {lines} for {count} box.", "{name} drew {lines} for {count} boxes.")
HAS = Phrase("{name} has {score}.")
ALREADY_DRAWN = Phrase("{line} is already drawn.")

WOULD_NOT_COUNT = Phrase("With help, this game will not count in your results.")
UNCOUNTED_PRACTICE = Phrase("You had help, so this game does not count in your results.")
UNCOUNTED_LINK = Phrase("A game from a link does not count in your results.")
UNCOUNTED_STAND_IN = Phrase("The computer had a problem, so this game does not count.")
UNCOUNTED_SET_UP = Phrase(
    "Only games from an empty board, with no head start, count in your results."
)
UNCOUNTED_TWICE = Phrase("This game was already counted, in another tab.")
UNCOUNTED = Phrase("This game does not count in your results.")

BOARD = Phrase("Board, {rows} by {cols} boxes")
OPEN_ACROSS = Phrase("{line}, horizontal line, row {row}, column {column}, open.")
OPEN_DOWN = Phrase("{line}, vertical line, row {row}, column {column}, open.")
DRAWN_ACROSS = Phrase("{line}, horizontal line, row {row}, column {column}, drawn by {name}.")
DRAWN_DOWN = Phrase("{line}, vertical line, row {row}, column {column}, drawn by {name}.")
GIVEN_ACROSS = Phrase("{line}, horizontal line, row {row}, column {column}, drawn before play.")
GIVEN_DOWN = Phrase("{line}, vertical line, row {row}, column {column}, drawn before play.")
# For the box above a line, below it, on its left and on its right.
SIDES = (
    Plural("Box above has {count} side.", "Box above has {count} sides."),
    Plural("Box below has {count} side.", "Box below has {count} sides."),
    Plural("Box on the left has {count} side.", "Box on the left has {count} sides."),
    Plural("Box on the right has {count} side.", "Box on the right has {count} sides."),
)
OWNED = (
    Phrase("Box above is {name}’s."),
    Phrase("Box below is {name}’s."),
    Phrase("Box on the left is {name}’s."),
    Phrase("Box on the right is {name}’s."),
)
