"""The lessons, in the order in which they are taught."""

from game.content.exercise import LESSON, Exercise, Prompt
from game.text.message import Phrase

LESSONS = [
    Exercise(
        LESSON,
        "claim",
        Phrase("Claim and move again")(),
        "2,drawn=b1d1b3b5d5a2e2e4,",
        [
            Prompt(Phrase("The shaded box has three sides. Draw its fourth side."), "b2"),
            Prompt(
                Phrase(
                    "It’s yours! When you close a box, you must draw again. Close the next one."
                ),
                "d2",
            ),
            Prompt(Phrase("Again!"), "d4"),
            Prompt(Phrase("One more."), "b4"),
        ],
        Phrase("Four boxes in one turn. Whenever you close a box, you draw one more line."),
        topic=Phrase("taking boxes")(),
    ),
    Exercise(
        LESSON,
        "two-boxes",
        Phrase("Two boxes with one line")(),
        "2,drawn=b1d1b3d3a2e2,",
        [
            Prompt(
                Phrase("The two shaded boxes are missing the very same side. Draw it."), "b2 d2"
            ),
        ],
        Phrase("Both are yours. Two boxes at once still earn just one more line."),
    ),
    Exercise(
        LESSON,
        "safe-lines",
        Phrase("Safe lines")(),
        "2,drawn=d5c2e2a4c4,",
        [
            Prompt(
                Phrase(
                    "The shaded boxes have two sides. If one gets a third, {other} can take it. "
                    "Find a line that is not a side of a shaded box."
                ),
                "d2 b4 d4",
            ),
        ],
        Phrase(
            "That is a safe line: it gives no box a third side. Early in a game, draw safe lines."
        ),
        topic=Phrase("safe lines")(),
    ),
    Exercise(
        LESSON,
        "shortest-chain",
        Phrase("The shortest chain first")(),
        "2x3,drawn=b1d3f3b5d5a2e2a4g4,",
        [
            Prompt(
                Phrase(
                    "The shaded boxes are a chain: give {other} one, and they get all five. No "
                    "safe line is left, so give away as little as you can."
                ),
                "d2 b2 b4 d4 f4",
            ),
        ],
        Phrase(
            "Just one box. After taking it, {other} must draw again, and that opens the "
            "chain of five for you."
        ),
        topic=Phrase("short chains")(),
    ),
    Exercise(
        LESSON,
        "double-cross",
        Phrase("The double-cross")(),
        "3,e2f5b1a4b5d3g6d5f1a6d7g4a2b7",
        [
            Prompt(
                Phrase("{other} has opened the bottom chain. Take its first box, the shaded one."),
                "b6",
            ),
            Prompt(
                Phrase(
                    "Stop! If you take these two, you must open the chain of six. Leave them: "
                    "draw the line under the last one."
                ),
                "d6 f6",
            ),
            Prompt(
                Phrase("{other} took the two, and had to open the big chain. Take all six boxes.")
            ),
        ],
        Phrase(
            "You win 7–2. Leaving two boxes, so that {other} must open the next chain, is"
            " the double-cross."
        ),
        plays_out=True,
        shows_chains=True,
        topic=Phrase("double-cross")(),
        lead_in="c6",
    ),
    Exercise(
        LESSON,
        "loops",
        Phrase("Loops: leave four")(),
        "4,h5f7f5d9d7f3a2i2h7i8b5f1a8a6d5a4b1b9i4h1f9d1d3g2e2c2",
        [
            Prompt(
                Phrase(
                    "A loop is a ring of boxes. This one is broken, and you have two of its "
                    "boxes. Take one more, from either end."
                ),
                "b2 b4 d4 f4 h4 h2",
            ),
            Prompt(Phrase("Take one more, so that four are left."), "b2 b4 d4 f4 h4 h2"),
            Prompt(
                Phrase("Stop! Leave these four: draw the line in their middle, to make two pairs."),
                "b2 b4 d4 f4 h4 h2",
            ),
            Prompt(
                Phrase(
                    "{other} took the four, and had to open the last chain. Take all eight boxes."
                )
            ),
        ],
        Phrase("You win 12–4. A double-cross costs four boxes in a loop, and only two in a chain."),
        plays_out=True,
        shows_chains=True,
        topic=Phrase("loops")(),
        lead_in="b3h3",
    ),
    Exercise(
        LESSON,
        "two-chain",
        Phrase("Opening a 2-chain")(),
        "3,turn=1,g4b5e4a2a4c2g2d1f1a6d5f7e6",
        [
            Prompt(
                Phrase(
                    "You must give {other} the two shaded boxes, and three lines would do it. Which"
                    " one stops {other} from handing them back with a double-cross?"
                ),
                "b6 d6",
            ),
        ],
        Phrase(
            "The middle line splits the two boxes, so they cannot be handed back. {other}"
            " must then open the chain of seven."
        ),
        shows_chains=True,
        topic=Phrase("2-chains")(),
    ),
    Exercise(
        LESSON,
        "control",
        Phrase("Control and the count")(),
        "3,d7g4d5g2b1e2c4c2b7a4f7a6",
        [
            Prompt(
                Phrase(
                    "A long chain has three boxes or more. Look at the shaded boxes, and draw a "
                    "safe line that makes two long chains."
                ),
                "f4 f6",
            ),
        ],
        Phrase(
            "{other} must open the first, so you can double-cross: that is control. On "
            "3×3 and 5×5, whoever starts wants an even number of long chains."
        ),
        shows_chains=True,
        topic=Phrase("control")(),
    ),
    Exercise(
        LESSON,
        "why-count",
        Phrase("Why the count works")(),
        "3x4,drawn=b1d1f1h1b3d3f3h3b5d5f5h5b7d7f7h7,turn=1,a2",
        [
            Prompt(
                Phrase(
                    "You have control, so you will have the game’s last turn. Watch what each "
                    "long chain does to the turns. Take a box."
                ),
                "b2",
            ),
            Prompt(Phrase("Take one more."), "d2"),
            Prompt(
                Phrase(
                    "Now double-cross: skip the next line, and draw the one at the far end of the"
                    " chain."
                ),
                "f2 h2",
            ),
            Prompt(
                Phrase(
                    "{other} closed two boxes with one line, so the game lasts one turn longer. "
                    "Take a box of the next chain."
                )
            ),
            Prompt(Phrase("Take one more, on the same side.")),
            Prompt(Phrase("Double-cross again. That will add one more turn.")),
            Prompt(Phrase("The last chain needs no double-cross. Take all of it.")),
        ],
        Phrase(
            "Each long chain but the last adds one turn. So three long chains give you "
            "the last turn, and control. Two or four would give it to {other}."
        ),
        plays_out=True,
        shows_chains=True,
        lead_in="c2e2",
    ),
    Exercise(
        LESSON,
        "sacrifice",
        Phrase("A sacrifice fixes the count")(),
        "3,drawn=d1f1d3f3d7f7a2a4c4g4a6e6,",
        [
            Prompt(
                Phrase(
                    "You want two long chains, but after either safe line {other} joins "
                    "everything into one. Keep them apart: give away the shaded box."
                ),
                "b4",
            ),
        ],
        Phrase(
            "That is a sacrifice. It costs one box, but now there are two long chains, "
            "and {other} must open the first."
        ),
        topic=Phrase("sacrifices")(),
    ),
    Exercise(
        LESSON,
        "nim",
        Phrase("Nim values")(),
        "3x4,drawn=b1d1f1d5f5b7d7h7e2i2c4g4i4a6g6,",
        [
            Prompt(
                Phrase(
                    "Safe lines are left in two areas. Each area’s number, its nim value, is like"
                    " a pile of spare moves. Draw a line that turns the 2 into a 1."
                ),
                "b2=2 b4 h2=1",
            ),
        ],
        Phrase(
            "Now both areas are worth 1. Whatever {other} does in one area, you can match in the "
            "other, so {other} runs out first. The analysis board shows these values."
        ),
        praised="b2=1 b4 h2=1",
    ),
]


def lesson_named(name: str) -> Exercise:
    return next(lesson for lesson in LESSONS if lesson.key == LESSON + ":" + name)
