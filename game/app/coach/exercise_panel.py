"""What stands beside the board in a lesson or a puzzle."""

from game.app.intents import Intent, Leave
from game.app.screens.scene import Scene
from game.text.message import Message

# These are an exercise's states.
PROVING = "proving"  # It is not known yet whether there is a win to find.
ASKING = "asking"
JUDGING = "judging"
GOING_ON = "going-on"  # The puzzle's next real choice is being looked for.
WRONG = "wrong"
UNSURE = "unsure"  # The last line was proven neither right nor wrong.
BROKEN = "broken"  # The worker has failed.
SOLVED = "solved"


class Scoreboard:
    """The player's puzzle rating, its last `change`, and their `run` of first tries won."""

    def __init__(self, rating: int, change: int, run: int) -> None:
        self.rating = rating
        self.change = change
        self.run = run


class ExercisePanel:
    """What stands beside the board. Next does `onward`, as does Next puzzle if it `can_skip`."""

    def __init__(self, title: Message, state: str, text: list[Message]) -> None:
        self.title = title
        self.state = state
        self.text = text
        self.onward: Intent = Leave()
        self.can_skip = False
        self.notes: list[Message] = []
        self.steps = 0, 0  # So many positions or puzzles are done, of so many.
        self.scoreboard: Scoreboard | None = None

    def fill(self, scene: Scene, subject: object) -> None:
        """Puts this panel in a scene. The `subject` changes whenever the exercise does."""
        scene.panel = self
        scene.title = self.title
        scene.caption = self.text
        scene.exercise = subject
        scene.is_exercise_done = self.state == SOLVED
