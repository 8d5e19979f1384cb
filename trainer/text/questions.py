"""What is said around a pack's question."""

TITLE = "Question"


def hints(*, wrong: str, right: str) -> list[str]:
    return [f"It is not: {wrong}", f"It is: {right}"]


def chosen(option: str) -> str:
    return f"You chose: {option}"


def amount_hints(right: str) -> list[str]:
    return ["Work it out one colour, or one part, at a time.", f"It is: {right}"]


def typed(amount: str) -> str:
    return f"You said: {amount}"
