"""What the table says while a round is dealt, and when it is over."""

from collections.abc import Sequence

from trainer.game.view import TableView
from trainer.grading.answers import Action
from trainer.grading.referee import Result
from trainer.text.numbers import counted

NO_SEAT_MARKED = "Move the marker to a seat first."
NOT_IN_LESSON = "This lesson has no use for that, so it is not counted."
NO_HINTS = "Hints are given in learn mode only."
NOT_FINISHED = "This round is not finished. Choose your next step."
NOT_DEALT = "No cards are out yet. Choose Deal when the layout is ready."
NO_SIZING = "Sizing into the bet is not allowed here."
CLOSED = "Your instructor closed this attempt, so what was left counts as missed."
WAIT_TITLE = "Please wait"
CANNOT_SAVE = "The class's server cannot save answers just now. Tell your instructor."
WILL_GO_ON = "Your clock is stopped. Keep this page open, and it will go on by itself."
REOPENED = "The table has been opened again. Look at which hand is marked before you go on."
DONE_FOR_YOU = "The table has done it for you."
WHICH_CALL, WHAT_HAPPENED = "What do you call?", 'The floor asks: "What happened?"'
APPROVED, NOTHING_WRONG = "Go ahead.", "I see nothing wrong. Go on."
ROUND_IS_OVER = "The round is over."
HEADINGS: dict[Result, str] = {Result.RIGHT: "Right.", Result.SLIP: "A slip of convention.", Result.FAULT: "Wrong."}
DUE, THE_ANSWER = "Due:", "The answer:"
_ALREADY = {
    Action.OFFER: "Insurance has been offered.",
    Action.PEEK: "You have peeked already.",
    Action.REVEAL: "The hole card is face up already.",
    Action.DEAL: "The cards are dealt already.",
}


def cannot(action: Action, table: TableView) -> str:
    if action is Action.EXCHANGE:
        return "Not counted. No cash or chips are waiting to be exchanged."
    if not table.dealt:
        return f"Not counted. {NOT_DEALT}"
    no_card = action is Action.REVEAL and table.house.hole_card == "none"
    return f"Not counted. {'This house has no hole card.' if no_card else _ALREADY[action]}"


def floor_says(words: str) -> str:
    return f'The floor says: "{words}"'


def nothing_at_stake(seat: int) -> str:
    return f"Nothing is at stake at seat {seat}."


def mistyped(cause: str) -> str:
    return f"{cause} Not counted: try again."


def round_verdict(results: Sequence[Result]) -> str:
    counts = ((results.count(each), each.value) for each in (Result.FAULT, Result.SLIP))
    wrong = " and ".join(counted(n, noun) for n, noun in counts if n)
    return f"Round over, with {wrong}." if wrong else "A clean round." if results else "The table dealt this round."
