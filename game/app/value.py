"""The base of small values. MicroPython has no dataclasses."""


class Value:
    """Two values are equal if their types and attributes are, and each prints as it is made.

    >>> class Step(Value):
    ...     def __init__(self, lines):
    ...         self.lines = lines
    >>> Step(-1), Step(1) == Step(1)
    (Step(lines=-1), True)
    """

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return hash(type(self))

    def __repr__(self) -> str:
        attributes = [f"{name}={self.__dict__[name]!r}" for name in sorted(self.__dict__)]
        return f"{type(self).__name__}({', '.join(attributes)})"
