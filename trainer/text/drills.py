"""The drills' names, and what is said of each. Every command loads this, so it imports next to nothing."""

from trainer.game.wagers import SideBet

DRILL_SUMMARIES = {
    "totals": "Add up hands, with and without aces",
    "signals": "Read the player's signal, and act on it",
    "draws": "Draw or stand on the dealer's hand",
    "outcomes": "Decide if a hand wins, loses or pushes",
    "blackjacks": "Pay blackjacks",
    "insurance": "Limit insurance, and pay it",
    "side-bets": "Pay or take side bets",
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


def round_title(number: int) -> str:
    return f"Round {number}"
