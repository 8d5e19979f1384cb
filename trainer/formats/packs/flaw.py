"""What is wrong with a scenario that reads well."""

from trainer.game.value import Value


class Flaw(Value):
    """A problem placed by seat and key, as only the reader of the file knows lines."""

    seat: int
    key: str
    cause: str
    fix: str
    warning: bool = False
    request: tuple[int, int] | None = None  # the hand, and the position in its part
