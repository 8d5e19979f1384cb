"""What the drill of side bets says."""

from trainer.game.pay_tables import PayTable
from trainer.game.wagers import SideBet
from trainer.text.side_bets import bet_name

NUDGE = "Which cards decide this bet? If they are all known, read them against its pay table."


def ask(table: PayTable) -> str:
    return f"{bet_name(table)}: pay it, take it, or move on if it must wait."


def leave_it(table: PayTable) -> str:
    return f"Move on, and leave the {bet_name(table)} to wait."


def too_soon(bet: SideBet) -> str:
    if bet is SideBet.BUSTER:
        return "You settled it before the dealer's hand was finished."
    return "You settled two queens of hearts while the dealer could still have a blackjack."


def left(working: str) -> str:
    return f"You left a bet that is already decided. {working}"
