"""What is printed at a table: the rules on its felt, and its signs."""

from functools import lru_cache
from typing import NamedTuple

from trainer.game.floor import CallId
from trainer.game.house import House
from trainer.game.pay_tables import PayTable
from trainer.text.pit import CALLS, occasion
from trainer.text.side_bets import bet_name, pay_table_rows

_PEEKS = {"peek": "Peek under an ace or a ten", "peek-ace": "Peek at ace", "no-peek": "No peek", "none": "No hole card"}


class Felt(NamedTuple):
    headlines: tuple[str, ...]
    requests: tuple[str, ...]  # each of these and the next fits 30 columns
    conventions: tuple[str, ...]


@lru_cache(maxsize=32)
def felt(house: House) -> Felt:
    def yes(allowed: bool) -> str:
        return "yes" if allowed else "no"

    headlines = (
        f"BLACKJACK PAYS {house.blackjack_pays}".upper(),
        f"INSURANCE PAYS {house.insurance_pays}".upper(),
        "DEALER HITS SOFT 17" if house.soft_17 == "hit" else "DEALER STANDS ON 17s",
    )
    totals = "any two" if house.double_on == "any" else f"hard {house.double_on}"
    requests = (
        f"Double {totals}, {'or for less' if house.double_for_less else 'full bet'}",
        f"Double card {'face up' if house.double_card == 'up' else 'down, up if stiff'}",
        f"Double after split: {yes(house.double_after_split)}",
        f"Split by {house.split_by} to {house.max_hands} hands",
        f"Split aces {'draw' if house.hit_split_aces else '1 card'}, {'may' if house.resplit_aces else 'no'} resplit",
    )
    short = {"all": "all", "one-bet": "one bet"}.get(house.late_blackjack_takes)
    late = f"; late BJ: {short}" if short else ""
    conventions = (
        f"Surrender {yes(house.surrender)}; even money {yes(house.offers_even_money)}",
        _PEEKS[house.hole_card] + (late if house.hole_card != "peek" else ""),
        f"Pay blackjacks {house.naturals_paid.replace('-', ' ')}",
        f"Settle from {house.settle_from.replace('-', ' ')}",
        f"{'Shoe' if house.game == 'shoe' else 'Hand-held'}; round {house.rounding} to {house.money(house.round_to)}",
    )
    return Felt(headlines, requests, (*conventions, *_unusual(house)))


def _unusual(house: House) -> list[str]:
    """Rules that most houses lack are printed only where they hold."""
    late = house.hole_card != "peek" and house.late_blackjack_takes
    holds = {
        "Late BJ: one bet per hand": late == "one-per-hand",
        "Late BJ: original bet only": late == "original-bet",
        "No surrender against an ace": house.surrender and house.surrender_against == "not-ace",
        "Only a blackjack may insure": house.insurance_for == "naturals",
        f"Odds per {house.money(house.blackjack_unit)} on BJ, rest 1:1": house.blackjack_unit,
        "Blackjack beats blackjack": house.natural_tie == "wins",
        f"{house.charlie} cards win at once": house.charlie,
        "Dealer always plays out": house.dealer_plays_out,
    }
    return [line for line, held in holds.items() if held]


def money_lines(house: House) -> list[str]:
    """All that the amount of a blackjack or of insurance rests on."""
    unit = f"Odds on each whole {house.money(house.blackjack_unit)} of a blackjack, and 1 to 1 on the rest"
    rounding = f"Round {house.rounding} to {house.money(house.round_to)}"
    return [*felt(house).headlines[:2], *[unit] * bool(house.blackjack_unit), rounding]


class Sign(NamedTuple):
    heading: str
    rows: tuple[tuple[str, str], ...]


@lru_cache(maxsize=32)
def signs(house: House) -> tuple[Sign, ...]:
    """The limits, each pay table, and the list of calls."""
    pay_tables = (Sign(f"{bet_name(table)} pays", tuple(pay_table_rows(table))) for table in house.side_bets)
    calls = tuple((CALLS[call], _when(house, call)) for call in house.call_list)
    return (limit_sign(house), *pay_tables, Sign("Calls", calls))


def limit_sign(house: House) -> Sign:
    side_bets = ((bet_name(table), _limits(house, table)) for table in house.side_bets if table.least or table.most)
    return Sign("Limits", (("Bets", f"{house.money(house.min_bet)} to {house.money(house.max_bet)}"), *side_bets))


def _limits(house: House, table: PayTable) -> str:
    if not table.most:
        return f"{house.money(table.least or 0)} or more"
    return f"{house.money(table.least) if table.least else 'up'} to {house.money(table.most)}"


def _when(house: House, call: CallId) -> str:
    return occasion(house, call) + "; wait for the floor" * (call in house.approvals)
