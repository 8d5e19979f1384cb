"""A sprint's score. Accuracy comes before speed, so guessing fast earns nothing."""

from trainer.text import sprints as words

SECONDS, ACCURATE = 60, 90


def sprint_score(clean: int, out_of: int) -> int:
    return clean if 100 * clean >= ACCURATE * out_of else 0


def sprint_note(clean: int, out_of: int, *, best: int) -> str:
    score = sprint_score(clean, out_of)
    return words.sprint_score(score, best) if score else words.too_many_wrong(ACCURATE)
