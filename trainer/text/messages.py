"""What the table says while a round is dealt, and when it is over."""

from collections.abc import Sequence

from trainer.game.house import House
from trainer.grading.answers import Action
from trainer.grading.referee import Result
from trainer.text.numbers import counted

NO_SEAT_MARKED = "Move the marker to a seat first."
NO_HINTS = "Hints are given in learn mode only."
NOT_FINISHED = "This round is not finished. Press the key of your next step."
ROUND_IS_OVER = "The round is over."
HEADINGS: dict[Result, str] = {"right": "Right.", "slip": "A slip of convention.", "fault": "Wrong."}
DUE, THE_ANSWER = "Due:", "The answer:"
_ALREADY = {
    Action.OFFER: "Insurance has been offered.",
    Action.PEEK: "You have peeked already.",
    Action.REVEAL: "The hole card is face up already.",
}


def cannot(action: Action, house: House) -> str:
    no_card = action is Action.REVEAL and house.hole_card == "none"
    return f"Not counted. {'This house has no hole card.' if no_card else _ALREADY[action]}"


def nothing_at_stake(seat: int) -> str:
    return f"Nothing is at stake at seat {seat}."


def mistyped(cause: str) -> str:
    return f"{cause} Not counted: type it again."


def round_verdict(results: Sequence[Result]) -> str:
    counts = ((results.count("fault"), "fault"), (results.count("slip"), "slip"))
    wrong = " and ".join(counted(n, noun) for n, noun in counts if n)
    return f"Round over, with {wrong}." if wrong else "A clean round." if results else "The table dealt this round."
