"""Hints, the view of the chains, and what was wrong with a line."""

from game.text.message import Phrase, Plural

GIVE_HINT = Phrase("Give me a hint")
UNDO_TURN = Phrase("Undo my turn")
OPEN_ANALYSIS = Phrase("Open the analysis board")

LOOKING = Phrase("Looking…")
NO_COACH = Phrase("The coach could not be started. Check the connection, then try again.")
LINE = Phrase("Line {line}.")
DOTTED = Phrase("Try the dotted line.")

CLOSES_TWO = Phrase("This line closes two boxes at once.")
TAKE_IT = Phrase("Take this box: there is nothing to gain by leaving it.")
TAKE_THEM = Phrase("Take these boxes: leaving them to keep control would not pay.")
TAKE_THEM_GUESS = Phrase("Take these boxes: leaving them to keep control does not look worth it.")
LEAVE_TWO = Phrase("Leave these two boxes.")
LEAVE_FOUR = Phrase("Leave these four boxes.")
SAFE = Plural(
    "This gives nothing away, and leaves {count} safe line.",
    "This gives nothing away, and leaves {count} safe lines.",
)
LAST_SAFE = Phrase("This leaves no safe line, so {other} must give something away.")
SACRIFICE = Plural("Give away {count} box here.", "Give away {count} boxes here.")
EARLY_GIFT = Plural(
    "Give away this {count} box now, before the safe lines run out.",
    "Give away these {count} boxes now, before the safe lines run out.",
)
IN_THE_MIDDLE = Phrase("Open this 2-chain in the middle, so that {other} cannot double-cross you.")
GIVES_LEAST = Plural(
    "Every line gives something away, and this gives the least: {count} box.",
    "Every line gives something away, and this gives the least: {count} boxes.",
)
OPEN_LOOP = Phrase("Open this loop: to keep control, {other} would have to leave you four boxes.")
OPEN_CHAIN = Phrase(
    "No safe line is left, so open this chain of {length} and keep the others for later."
)

THEN_FINISHES = Phrase("{other} then finishes the game.")
THEN_LOOP = Phrase("{other} must then open a loop.")
THEN_CHAIN_OR_LOOP = Phrase("{other} must then open a chain or a loop.")
THEN_THE_CHAIN = Phrase("{other} must then open the long chain.")
THEN_A_CHAIN = Phrase("{other} must then open a long chain.")
THEN_GIVES = Phrase("{other} must then give something away.")
THEN_DRAWS = Phrase("{other} must then draw the next line.")

GUESS = Phrase("Best guess.")
WIN_BY = Phrase("If you do not slip, you are sure to win by {margin}.")
WIN_BY_AT_LEAST = Phrase("If you do not slip, you are sure to win by {margin} or more.")
BEST = Phrase("No line is better than this one.")
BEST_BUT_LOST = Phrase("This is the best line, but if nobody slips you lose by {margin}.")
BEST_BUT_DRAWN = Phrase("This is the best line, but if nobody slips it is a draw.")

SAFE_LEFT = Plural("{count} safe line left.", "{count} safe lines left.")
FULL = Phrase("Every line is drawn.")
CHAINS = Phrase("Chains: {lengths}.")
LOOPS = Phrase("Loops: {lengths}.")
MARKED_GIVES = Phrase("A line marked × gives boxes away.")

MISSED_CROSS = Phrase("That line missed a double-cross.")
BAD_CROSS = Phrase("Leaving boxes was right, but that line is not the double-cross.")
SPOILED_CROSS = Phrase("That line took the boxes in an order that spoiled the double-cross.")
NEEDLESS_CROSS = Phrase("That line handed over boxes that were better taken.")
LEFT_BOX = Phrase("That line missed a box with three sides.")
OPENED_AT_END = Phrase("That line opened a 2-chain at its end, which allows a double-cross.")
GAVE_AWAY = Plural(
    "That line gave away {count} box, when a safe line was better.",
    "That line gave away {count} boxes, when a safe line was better.",
)
YOU_GAVE_AWAY = Plural(
    "You gave away {count} box, though the dotted line was safe.",
    "You gave away {count} boxes, though the dotted line was safe.",
)
WRONG_SACRIFICE = Plural(
    "That line gave away {count} box. A different sacrifice was better.",
    "That line gave away {count} boxes. A different sacrifice was better.",
)
WRONG_CHAIN = Phrase("That line gave away the wrong chain.")
MISSED_SACRIFICE = Phrase("That line was safe, but a sacrifice was better.")
WRONG_COUNT = Plural(
    "That line leaves {count} long chain so far, where the better one leaves {wanted}.",
    "That line leaves {count} long chains so far, where the better one leaves {wanted}.",
)
LOST_CONTROL = Phrase("That line lost the fight for control.")
LEADS_TO = Phrase(
    "That line was safe, but another was better. From here, best play leaves {name} to open "
    "one of these chains: {lengths}."
)
OTHER_SAFE_LINE = Phrase("That line gave nothing away, but another safe line was better.")
ANSWER = Phrase("The dashes show how {other} can answer.")
DASHED = Phrase("Dashed: {lines}.")
