"""The headings of an author's walk through a round."""

ROUND_OVER = "The round is over."


def step_heading(number: int, *, of: int, graded: bool) -> str:
    return f"Step {number} of {of}{'' if graded else ' (not graded)'}:"
