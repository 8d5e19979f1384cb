"""Hints: a nudge that says where to look, and then the step spelt out."""

from trainer.game.rounds import Round
from trainer.game.steps import Stage, Step
from trainer.text.instructions import instruction
from trainer.text.working import working

NUDGES = {
    Stage.OFFER: "Look at your up card.",
    Stage.INSURING: "Look at what each seat has put on the insurance line, or is saying.",
    Stage.PEEK: "Look at your up card. Could you have a blackjack?",
    Stage.NO_BLACKJACK: "You have no blackjack. Is anything still on the insurance line?",
    Stage.NATURALS: "Has any seat a blackjack? See on the felt when this house pays them.",
    Stage.PLAY: "Add up the hand that you have reached, then watch the player's hand.",
    Stage.DEALER: "The players have finished. What does your own hand need?",
    Stage.SETTLE: "Compare the hand with yours, then read its chips.",
}
TOTAL_NUDGE = "Add one card at a time."
STACK_NUDGE = "Take the stack one colour at a time."


def spelt_out(round_: Round, step: Step) -> str:
    return f"{instruction(round_.house, step)} {working(round_, step)}".strip()
