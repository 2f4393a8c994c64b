"""A teacher's plan for each of the first five chapters: its aim, and questions for the class."""

from game.content.exercise import Part
from game.content.teaching.boxes import BOTH_SIDES, CLAIM, SAFE_LINES, SHORTEST_CHAIN, TWO_BOXES
from game.content.teaching.endgame import DOUBLE_CROSS, LOOPS, TWO_CHAIN
from game.text.message import Phrase


class Question:
    """A question about one position of a lesson. `lines` are all the best lines there."""

    def __init__(self, part: Part, lines: str, question: Phrase, answer: Phrase) -> None:
        self.record = part.record + part.lead_in
        self.lines = lines
        self.question = question
        self.answer = answer


class Plan:
    def __init__(self, aim: Phrase, *questions: Question) -> None:
        self.aim = aim
        self.questions = questions


_WHICH_ARE_SAFE = Phrase("Which lines are safe?")

PLANS = [
    Plan(
        Phrase("Pupils see every box that can be taken, and know what a safe line is."),
        Question(
            CLAIM.parts[1],
            "e4",
            Phrase("Which line takes a box, and what happens next?"),
            Phrase("The fourth side takes it, whoever drew the others. You must then draw again."),
        ),
        Question(
            CLAIM.parts[2],
            "c2",
            Phrase("How many boxes can you take in this turn?"),
            Phrase("Three. Taking each box gives the next one its third side."),
        ),
        Question(
            SAFE_LINES.parts[1],
            "b5f5g4",
            _WHICH_ARE_SAFE,
            Phrase("These three. They give no box a third side."),
        ),
    ),
    Plan(
        Phrase("Pupils look at the boxes on both sides of a line before they draw it."),
        Question(
            TWO_BOXES.parts[1],
            "b3",
            Phrase("Can one line take two boxes?"),
            Phrase("Yes, if it is the last side of both. You still draw only one more line."),
        ),
        Question(
            BOTH_SIDES.parts[0],
            "b1",
            _WHICH_ARE_SAFE,
            Phrase("Only this one. Every other line is beside a box that has two sides."),
        ),
        Question(
            BOTH_SIDES.parts[1],
            "d5",
            Phrase("Where is the last safe line, and why does it matter?"),
            Phrase("Once you have drawn it, the other player must give boxes away."),
        ),
    ),
    Plan(
        Phrase("Pupils count the boxes in each chain, and give away the shortest."),
        Question(
            SHORTEST_CHAIN.parts[0],
            "f1g2",
            Phrase("How many chains are there, and how long is each?"),
            Phrase("There is a single box, and a chain of five. Give away the single box."),
        ),
        Question(
            SHORTEST_CHAIN.parts[1],
            "b7a6",
            Phrase("What will the score be, if you choose well?"),
            Phrase("You win 8–1. Whoever takes the single box must open the chain of eight."),
        ),
        Question(
            SHORTEST_CHAIN.parts[2],
            "h7i6",
            Phrase("No safe line is left. How do you choose?"),
            Phrase("Follow each chain to both of its ends, and give away the shortest."),
        ),
    ),
    Plan(
        Phrase("Pupils see that leaving two boxes can win a whole chain."),
        Question(
            DOUBLE_CROSS.parts[0],
            "f7",
            Phrase("What happens if you take both boxes?"),
            Phrase("You must open the chain of six, and lose 3–6. Leave them, and you win 7–2."),
        ),
        Question(
            DOUBLE_CROSS.parts[1],
            "g6",
            Phrase("Which line is the double-cross?"),
            Phrase("The one at the far end. Whoever takes the two boxes must open the long chain."),
        ),
        Question(
            DOUBLE_CROSS.parts[2],
            "b3",
            Phrase("How many boxes of this chain should you take?"),
            Phrase("Two of the four. Leaving the last two wins the chain of eight."),
        ),
    ),
    Plan(
        Phrase("Pupils leave four boxes of a loop, and open a chain of two in its middle."),
        Question(
            LOOPS.parts[1],
            "h5",
            Phrase("Should you take this loop, or leave it?"),
            Phrase("Leave it. That costs four boxes, and wins the chain of eight."),
        ),
        Question(
            LOOPS.parts[2],
            "c2c4",
            Phrase("How many boxes of this loop should you take?"),
            Phrase("Two of the six. A loop is open at both ends, so you must leave four."),
        ),
        Question(
            TWO_CHAIN.parts[0],
            "c6",
            Phrase("Which is the best way to give away the chain of two?"),
            Phrase("Draw its middle line. The two boxes then cannot be handed back."),
        ),
    ),
]
