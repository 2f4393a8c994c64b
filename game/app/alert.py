"""The page's one alert, which says what has gone wrong."""

from game.app.intents import Intent, Update
from game.text import problems
from game.text.message import Message, Phrase


class Alert:
    """Its `remedy` is what the Retry button beside it does."""

    def __init__(self) -> None:
        self.messages: list[Message | str] = []
        self.remedy: Intent | None = None
        self.offers_file = False
        self.has_told_of_storage = False

    def show(self, *messages: Message | str, remedy: Intent | None = None) -> None:
        """Adds to what it says."""
        self.messages = self.messages + list(messages)
        self.remedy = remedy or self.remedy

    def show_only(self, message: Message, remedy: Intent | None = None) -> None:
        self.clear()
        self.show(message, remedy=remedy)

    def show_not_loaded(self, is_outdated: bool, try_again: Intent) -> None:
        if is_outdated:
            self.show_only(problems.OUTDATED(), Update())
        else:
            self.show_only(problems.NOT_LOADED(), try_again)

    def show_not_saved(self, is_blocked: bool) -> None:
        self.show(problems.BLOCKED() if is_blocked else problems.FULL())
        self.offers_file = True
        self.has_told_of_storage = True

    def withdraw(self, phrase: Phrase) -> None:
        """Takes one message back, now that it is no longer true."""
        self.messages = [each for each in self.messages if not _is_of(each, phrase)]
        if not self.messages:
            self.clear()

    def clear(self) -> None:
        self.messages = []
        self.remedy = None
        self.offers_file = False


def _is_of(message: Message | str, phrase: Phrase) -> bool:
    return isinstance(message, Message) and message.phrase is phrase
