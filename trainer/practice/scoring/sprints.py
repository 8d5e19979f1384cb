"""A sprint's score. Accuracy comes before speed, so guessing fast earns nothing."""

SECONDS, ACCURATE = 60, 90


def sprint_score(clean: int, out_of: int) -> int:
    return clean if 100 * clean >= ACCURATE * out_of else 0
