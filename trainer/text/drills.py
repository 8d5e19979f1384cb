"""The drills' names, and what is said of each. Every command loads this, so it imports next to nothing."""

from trainer.game.wagers import SEATS

DRILL_SUMMARIES = {
    "totals": "Add up hands, aces included",
    "signals": "Read the player's signal, or refuse it",
    "draws": "Draw or stand on the dealer's hand",
    "outcomes": "Call win, lose or push",
    "blackjacks": "Pay blackjacks",
    "insurance": "The most insurance allowed, and its payout",
    "side-bets": "Pay or take side bets, on every line of their tables",
    "chips": "Read a stack of chips",
    "buy-ins": "Give chips for cash, and make change",
    "colour-ups": "Colour up a heap into larger chips",
    "conversions": "Pay in larger chips, and take the change",
    "limits": "Hold the bets to the limits, and deal",
    "calls": "Make the house's calls, and no others",
    "incidents": "See what goes wrong, and call the floor",
    "table": f"Deal whole rounds, 1 to {len(SEATS)} seats",
    "shift": "Deal to the same players, round after round",
    "errors": "Watch the program deal, and call its mistakes",
}


def drill_label(name: str) -> str:
    return name.capitalize().replace("-bets", " bets")


def drill_title(name: str, bets: str, side_bet: str = "") -> str:
    name = f"{name}, {side_bet}" if side_bet else name
    return f"Drill: {name}, bets {bets}" if bets else f"Drill: {name}"


def round_title(number: int) -> str:
    return f"Round {number}"
