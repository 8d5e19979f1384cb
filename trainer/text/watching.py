"""What is said to a trainee who watches the program deal."""

from trainer.game.house import House
from trainer.game.steps import Step
from trainer.game.wagers import DEALER, Wager
from trainer.grading.answers import IGNORES_MARKER, Answer
from trainer.grading.mistakes import Mistake
from trainer.text.instructions import done_at, instruction
from trainer.text.mistakes import MISTAKES
from trainer.text.side_bets import wager_name

THE_DEALER = "The dealer"
RIGHT, MISTAKE = "That is right", "That is a mistake"
MISSED = "A miss."
NO_MISTAKE = "No mistake was made."


def dealer_did(house: House, answer: Answer, step: Step) -> str:
    at_a_seat = answer.spot != DEALER and answer.action not in IGNORES_MARKER
    spot = answer.spot
    on = (
        f" on the {wager_name(house, spot)}"
        if isinstance(spot, Wager) and spot.is_side_bet and spot != step.spot
        else ""
    )
    where = f"{on} at seat {answer.spot.seat}" if at_a_seat else ""
    return f"{THE_DEALER} {done_at(house, answer, step)}{where}."


def due(house: House, step: Step) -> str:
    return f"Due: {instruction(house, step)}"


def which_mistake(what_was_done: str) -> str:
    return f"{what_was_done} Which mistake is that?"


def false_alarm(what_was_done: str) -> str:
    return f"A false alarm. {what_was_done} That was right."


def option_for(mistake: Mistake) -> str:
    return MISTAKES[mistake].name.capitalize()


def misnamed(option: str) -> str:
    return f"It was not {option.lower()}."
