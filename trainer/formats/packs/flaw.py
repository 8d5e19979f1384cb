"""What is wrong with a scenario that reads well."""

from typing import NamedTuple


class Flaw(NamedTuple):
    """A problem placed by seat and key, as only the reader of the file knows lines."""

    seat: int
    key: str
    cause: str
    fix: str
    warning: bool = False
    request: tuple[int, int] | None = None  # the hand, and the position in its part
