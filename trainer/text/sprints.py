"""What is said of sprints, and of the payout ladder."""

LADDER_TITLE = "Payout ladder"


def sprint_title(name: str) -> str:
    return f"Sprint: {name}"


def sprint_intro(about: str, *, accurate: int, best: int) -> str:
    to_beat = f"Your best is {best}." if best else "You have no best yet."
    return f"{about}, for one minute. Your score is how many you get right, if that is {accurate}% or more. {to_beat}"
