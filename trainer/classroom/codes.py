"""Making sign-in codes."""

import secrets
from pathlib import Path

from trainer.storage.codes import Codes

INSTRUCTOR = "instructor"  # whom the one code of `instructor_codes` is given to
LENGTH = 10
ALPHABET = "34679ACDEFHJKMNPRTWXY"  # no two look alike on paper, and 10 of them hold 44 bits


def new_code() -> str:
    letters = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
    return f"{letters[: LENGTH // 2]}-{letters[LENGTH // 2 :]}"


def instructor_codes(folder: Path) -> Codes:
    """In a file of their own, so that nothing of a student's can be taken for the instructor's. Raises `Unusable`."""
    return Codes(folder, file="instructor.sqlite")
