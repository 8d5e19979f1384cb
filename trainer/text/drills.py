"""The names of the drills, and of the skills that they train. Every command loads this, so it imports little."""

from trainer.game.skills import Skill
from trainer.game.wagers import SideBet

SKILL_NAMES: dict[Skill, str] = {skill: skill.capitalize() for skill in Skill} | {
    Skill.SIDE_BETS: "Side bets",
    Skill.CATCHES: "Mistakes found",
    Skill.CLEAN_ROUNDS: "Correct rounds",
    Skill.NAMING: "Mistakes named",
}
DRILL_SUMMARIES = {
    "totals": "Add up hands, with and without aces",
    "signals": "Read the player's signal, and act on it",
    "draws": "Draw or stand on the dealer's hand",
    "outcomes": "Decide if a hand wins, loses or pushes",
    "blackjacks": "Pay blackjacks",
    "insurance": "Limit insurance, and pay it",
    "side-bets": "Pay or take side bets",
    "bonuses": "Pay the bonuses of Spanish 21",
    "free-bets": "Give free doubles and splits, and pay them",
    "chips": "Count a stack of chips",
    "buy-ins": "Give chips for cash, and make change",
    "colour-ups": "Change small chips for larger ones",
    "conversions": "Pay in larger chips, and take the change",
    "limits": "Check each bet against the table's limits",
    "calls": "Make a call when the house needs one",
    "incidents": "See what goes wrong, and call the floor",
    "table": "Deal whole rounds, from the first card to the last payout",
    "shift": "Deal to the same players, round after round",
    "errors": "Watch another dealer, and find the mistakes",
}


def drill_label(name: str) -> str:
    return name.capitalize().replace("-bets", " bets")


def drill_title(name: str, bets: str = "", bet: SideBet | None = None) -> str:
    parts = (f"Drill: {drill_label(name).lower()}", bet and bet.replace("-", " ").title(), bets and f"bets {bets}")
    return ", ".join(filter(None, parts))


def game_lent(lacks: str, game: str) -> str:
    return f"This table has no {lacks}, so the drill deals {game} with the same chips and limits."


def round_title(number: int) -> str:
    return f"Round {number}"
