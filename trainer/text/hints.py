"""Hints: a nudge that says where to look, and then the step spelt out."""

from trainer.game.rounds import Round
from trainer.game.steps import Call, Stage, Step
from trainer.text.instructions import instruction
from trainer.text.working import working

_NUDGES = {
    Stage.OPENING: "Look along the layout before you deal: at each bet, and at anything that is put down.",
    Stage.SIDE_BETS: "Read each side bet's cards against its pay table.",
    Stage.OFFER: "Look at your up card.",
    Stage.INSURING: "Look at what each seat has put on the insurance line, or is saying.",
    Stage.PEEK: "Look at your up card. Could you have a blackjack?",
    Stage.NO_BLACKJACK: "You have no blackjack. Was any bet waiting to know that?",
    Stage.NATURALS: "Has any seat a blackjack? See on the felt when this house pays them.",
    Stage.PLAY: "Add up the hand that you have reached, then watch the player's hand.",
    Stage.DEALER: "The players have finished. What does your own hand need?",
    Stage.SETTLE: "Compare the hand with yours, then read its chips.",
}
TOTAL_NUDGE = "Add one card at a time."
STACK_NUDGE = "Take the stack one colour at a time."


def nudge(step: Step) -> str:
    if isinstance(step, Call):
        return "Look over the whole table. Is all as it should be?" if step.incident else "Does this house call that?"
    return "What has become of the hand beside this bet?" if step.spot.is_toke else _NUDGES[step.stage]


def spelt_out(round_: Round, step: Step) -> str:
    return f"{instruction(round_.house, step)} {working(round_, step)}".strip()
