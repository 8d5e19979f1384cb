"""The columns of a record that is a sheet."""

import re

from trainer.game.house import House
from trainer.game.wagers import SideBet

REQUIRED = ("round", "dealer", "bet", "cards", "paid")
OF_A_SEAT = (
    "bet",
    "cards",
    "paid",
    "play",
    "insurance",
    "insurance_paid",
    "side_bets",
    "side_paid",
    "toke",
    "toke_paid",
)
OPTIONAL = (
    "seat",
    *(name for name in OF_A_SEAT if name not in REQUIRED),
    "saw",
    "house",
    "staff",
    "table",
    "time",
    "others",
)
OTHER_HEADINGS = {
    "hand_#": "round", "hand#": "round", "hand_no": "round", "hand_number": "round",
    "dealer_cards": "dealer", "dealer's_cards": "dealer", "dealer’s_cards": "dealer",
    "player_cards": "cards", "player's_cards": "cards", "player’s_cards": "cards",
    "dealer_name": "staff", "spot": "seat", "box": "seat", "wager": "bet", "action": "play",
    "payout": "paid", "result": "paid",
    "side_bet": "side_bets", "side_bet_paid": "side_paid", "side_bets_paid": "side_paid",
}  # fmt: skip
IF_IGNORED = "If it should be read, give it one of the headings that 'dealer-trainer new' writes."
BESIDE_ANOTHER_HEADING = {"dealer": "staff"}  # beside 'Dealer cards', 'Dealer' is who dealt


def side_bet_fix(heading: str, house: House) -> str | None:
    """A column for each bet is a natural way to rule a sheet."""
    names = {_bare(bet): bet for bet in SideBet} | {_bare(each.name): each.bet for each in house.side_bets if each.name}
    bet = next((bet for name, bet in names.items() if name and name in _bare(heading[:80])), None)
    return f"Write the bet under 'side_bets', as in '{bet} 5', and what it got under 'side_paid'." if bet else None


def _bare(name: str) -> str:
    return re.sub(r"[^\w+]|_", "", name.lower().replace("plus", "+")).removesuffix("s")
