"""What a drill asks."""

from trainer.game.skills import Skill
from trainer.game.wagers import Spot

STEP_ASKS = {
    Skill.SIGNALS: "What do you do?",
    Skill.DRAWS: "Draw, or move on?",
    Skill.PAYOUTS: "Does the marked hand win?",
}
TOKE = "Settle the toke."
TOTAL = "What is the best total?"
STACK = "How much is this stack?"
MOST_INSURANCE = "What is the most insurance for this bet?"


def payout_ask(spot: Spot) -> str:
    return "Pay the insurance bet." if spot.is_insurance else "Pay the marked hand."
