"""What is said of sprints, and of the payout ladder."""

from trainer.text.numbers import counted

SPRINTS_ABOUT = "One minute of a drill, against your own best. Accuracy comes first."
BESTS = "Best sprints: right in a minute"
LADDER_TITLE = "Payout ladder"
LADDER_ABOUT = "Blackjacks on each bet from the minimum up: known, slow or missed."


def sprint_title(name: str) -> str:
    return f"Sprint: {name}"


def sprint_intro(about: str, *, accurate: int, best: int) -> str:
    to_beat = f"Your best is {best}." if best else "You have no best yet."
    return f"{about}, for one minute. Your score is how many you get right, if that is {accurate}% or more. {to_beat}"


def too_many_wrong(accurate: int) -> str:
    return f"No sprint score: it takes {accurate}% right. Slow down, and the speed will come."


def sprint_score(score: int, best: int) -> str:
    if score > best:
        return f"Sprint score: {score}. A personal best{f', up from {best}' * bool(best)}."
    return f"Sprint score: {score}. Your best is {best}."


def days_in_a_row(now: int, longest: int) -> str:
    return f"Days in a row: {now}. Your longest run is {counted(longest, 'day')}."


def hands_an_hour(latest: int) -> str:
    return f"Hands an hour, at the keys: {latest:,} on your latest day"


def ladder_terms(*, house: str, odds: str, target: float) -> str:
    return f"{house}: blackjack pays {odds}. A bet is known if you last paid it right within {target:g} s."
