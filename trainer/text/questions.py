"""What is said around a pack's question."""

TITLE = "Question"


def hints(*, wrong: str, right: str) -> list[str]:
    return [f"It is not: {wrong}", f"It is: {right}"]


def chosen(option: str) -> str:
    return f"You chose: {option}"
