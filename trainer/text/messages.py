"""What the table says while a round is dealt, and when it is over."""

from collections.abc import Sequence

from trainer.game.view import TableView
from trainer.grading.answers import Action
from trainer.grading.referee import Result
from trainer.text.numbers import counted

NOT_COUNTED = "That does not count."
NO_SEAT_MARKED = "Move the marker to a seat first."
NOT_IN_LESSON = "That is not part of this lesson, so it does not count."
NO_HINTS = "Hints are given in learn mode only."
NOT_FINISHED = "This round is not finished. Choose your next step."
NOT_DEALT = "The cards are not dealt yet. Check the bets, then choose Deal."
NO_SIZING = "You may not size into the bet here. Give the amount."
CLOSED = "Your instructor closed this attempt, so what was left counts as missed."
WAIT_TITLE = "Please wait"
CANNOT_SAVE = "Your answers cannot be saved just now. Tell your instructor."
WILL_GO_ON = "Your clock is stopped. Keep this page open. It will continue by itself."
OPEN_AGAIN = "The table is open again."
REOPENED = f"{OPEN_AGAIN} Check which hand is marked before you continue."
DONE_FOR_YOU, OTHERS_SETTLED = "The table did it for you.", "Any others were settled too."
WHICH_CALL, WHAT_HAPPENED = "What do you call?", 'The floor asks: "What happened?"'
APPROVED, NOTHING_WRONG = "Go ahead.", "I see nothing wrong. Continue."
ROUND_IS_OVER = "The round is over."
HEADINGS: dict[Result, str] = {Result.RIGHT: "Right.", Result.SLIP: "Small mistake.", Result.FAULT: "Wrong."}
_ALREADY = {
    Action.OFFER: "You have already offered insurance.",
    Action.PEEK: "You have already peeked.",
    Action.REVEAL: "The hole card is already face up.",
    Action.DEAL: "The cards are already dealt.",
}


def cannot(action: Action, table: TableView) -> str:
    if action is Action.EXCHANGE:
        return f"{NOT_COUNTED} Nobody is waiting for chips."
    if not table.dealt:
        return f"{NOT_COUNTED} {NOT_DEALT}"
    no_card = action is Action.REVEAL and table.house.hole_card == "none"
    return f"{NOT_COUNTED} {'This house has no hole card.' if no_card else _ALREADY[action]}"


def what_to_press(key: str, *, typed: bool, elsewhere: bool, done: bool) -> str:
    """It never simply says to press the key now, as that would answer the next step."""
    if done:
        return (
            f"The table {'moved the marker and ' if elsewhere else ''}{'typed' if typed else 'pressed'} {key} for you."
        )
    return f"Next time, {'move the marker and ' if elsewhere else ''}{'type' if typed else 'press'} {key}."


def floor_says(words: str) -> str:
    return f'The floor says: "{words}"'


def nothing_at_stake(seat: int) -> str:
    return f"There is no bet at seat {seat}."


def mistyped(cause: str) -> str:
    return f"{cause} {NOT_COUNTED} Try again."


def round_verdict(results: Sequence[Result]) -> str:
    if not results:
        return "The table dealt this round."
    counts = ((results.count(Result.FAULT), "mistake"), (results.count(Result.SLIP), "small mistake"))
    wrong = " and ".join(counted(n, noun) for n, noun in counts if n)
    return f"The round is over, with {wrong or 'no mistakes'}."
