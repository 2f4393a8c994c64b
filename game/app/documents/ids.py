"""The ids of documents, tasks and pupils."""

from binascii import hexlify
from hashlib import sha256

ID_LENGTH = 10
_CHARACTERS = "0123456789abcdefghijklmnopqrstuvwxyz-"
_MOST_CHARACTERS = 24


def id_from(*facts: object) -> str:
    """An id that is the same on every device that knows these facts."""
    text = " ".join([str(fact) for fact in facts])
    return id_of_digest(sha256(text.encode()).digest())


def id_of_digest(digest: bytes) -> str:
    return hexlify(digest).decode()[:ID_LENGTH]


def read_id(text: str) -> str:
    """Returns the text if it is an id, and otherwise raises ValueError."""
    if not 0 < len(text) <= _MOST_CHARACTERS or text.strip(_CHARACTERS) or text[0] == "-":
        raise ValueError("not an id")
    return text


def family_of(identity: str) -> str:
    """What the ids of a document's copies share. Copies that have parted differ after a dash.

    >>> family_of("0a1b-2")
    '0a1b'
    """
    return identity.partition("-")[0]
