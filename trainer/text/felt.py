"""What is printed at a table: the rules on its felt, and its signs. An exam shows them too.

Every step can be decided from these and the cards and chips in view.
"""

from functools import lru_cache
from typing import NamedTuple

from trainer.game.house import House
from trainer.game.pay_tables import PayTable
from trainer.game.wagers import SETTLED_LAST
from trainer.grading.answers import Action
from trainer.text.bonuses import bonus_rows
from trainer.text.numbers import span
from trainer.text.pit import call_words, occasion
from trainer.text.side_bets import bet_name, pay_table_rows

BONUSES = "Bonuses"  # the heading of their sign
_PEEKS = {
    "peek": "Peek under an ace or a ten",
    "peek-ace": "Peek only under an ace",
    "no-peek": "No peek",
    "none": "No hole card",
}
_LATE_BLACKJACK_TAKES = {
    "all": "all bets",
    "one-bet": "one bet",
    "one-per-hand": "one bet per hand",
    "original-bet": "the original bet",
}
_NATURALS_PAID = {"in-turn": "in turn", "before-play": "before play", "at-end": "at the end"}
_DOUBLE_CARDS = {"2": "any two cards", "3": "two or three cards", "any": "any number of cards"}
_SIDE_BETS_SETTLED = {"after-peek": "Settle side bets after a peek", "with-hand": "Settle side bets with the hand"}
# What a line is about, as the actions that a lesson must have for the line to matter in it.
_ANY: set[Action] = set()
_TURNS, _INSURANCE, _WHOLE_ROUNDS = {Action.CARD}, {Action.OFFER}, {Action.CARD, Action.PAY}
_DOUBLES, _SPLITS, _SURRENDER = {Action.DOUBLE_UP}, {Action.SPLIT}, {Action.SURRENDER}


class Felt(NamedTuple):
    headlines: tuple[str, ...]
    requests: tuple[str, ...]  # the shoe game has five of these and five of the next, each within 30 columns
    conventions: tuple[str, ...]
    features: tuple[str, ...]  # what sets the game apart from blackjack. They come first where there is little room


class Sign(NamedTuple):
    heading: str
    rows: tuple[tuple[str, str], ...]


@lru_cache(maxsize=32)
def felt(house: House, lesson_actions: tuple[Action, ...] = ()) -> Felt:
    """A lesson has only the lines that its actions can need. Those are the same in all of its rounds."""

    def needed(lines: dict[str, set[Action]]) -> tuple[str, ...]:
        return tuple(line for line, about in lines.items() if not lesson_actions or about.issubset(lesson_actions))

    soft_17 = "DEALER HITS SOFT 17" if house.soft_17 == "hit" else "DEALER STANDS ON 17s"
    headlines = (*_odds(house), soft_17)
    return Felt(headlines, needed(_requests(house)), needed(_conventions(house) | _unusual(house)), _features(house))


def _odds(house: House) -> tuple[str, str]:
    return f"BLACKJACK PAYS {house.blackjack_pays}".upper(), f"INSURANCE PAYS {house.insurance_pays}".upper()


def _requests(house: House) -> dict[str, set[Action]]:
    on_cards = f"Double on {_DOUBLE_CARDS[house.double_cards]}"
    doubles = [f"Double only hard {span(house.double_totals)}"] if house.double_totals else []
    if not doubles or house.double_cards != "2":
        doubles.append(on_cards)
    aces = "Resplit aces" if house.resplit_aces else "Split aces once"
    return {
        **dict.fromkeys(doubles, _DOUBLES),
        "Double for less is allowed" if house.double_for_less else "No double for less": _DOUBLES,
        "Double card is face up" if house.double_card_is_up else "Double card down unless stiff": _DOUBLES,
        f"Split equal {house.split_by}s to {house.max_hands} hands": _SPLITS,
        f"{aces}, {'hits allowed' if house.hit_split_aces else 'one card each'}": _SPLITS,
    }


def _surrender(house: House) -> list[str]:
    if not house.surrender:
        return ["Rescue, but no surrender" if house.rescue else "No surrender"]
    if house.surrender_against == "any":
        return ["Surrender and rescue allowed" if house.rescue else "Surrender is allowed"]
    return ["Surrender, but not against an ace", *(["A double may be rescued"] if house.rescue else [])]


def _when_paid(house: House) -> list[str]:
    naturals = f"Pay blackjacks {_NATURALS_PAID[house.naturals_paid]}"
    if house.twenty_one == "stands":
        return [naturals]
    return ["Pay blackjacks and 21s in turn"] if house.naturals_paid == "in-turn" else [naturals, "Pay a 21 at once"]


def _conventions(house: House) -> dict[str, set[Action]]:
    return {
        **dict.fromkeys(_surrender(house), _SURRENDER),
        _PEEKS[house.hole_card]: _WHOLE_ROUNDS,
        **dict.fromkeys(_when_paid(house), _WHOLE_ROUNDS),
        f"Settle from {house.settle_from.replace('-', ' ')}": _WHOLE_ROUNDS,
        rounding_line(house): _WHOLE_ROUNDS,
    }


def _unusual(house: House) -> dict[str, set[Action]]:
    """Rules that most houses lack are printed only where they hold."""
    late = f"Your blackjack takes {_LATE_BLACKJACK_TAKES[house.late_blackjack_takes]}"
    side_bets = _SIDE_BETS_SETTLED.get(house.side_bets_settled, "")
    can_be_moved = any(table.bet not in SETTLED_LAST for table in house.side_bets)
    lines = (
        (house.blackjack_unit, _blackjack_unit(house), _WHOLE_ROUNDS),
        (not house.offers_even_money, "No even money", _INSURANCE),
        (house.hole_card != "peek", late, _WHOLE_ROUNDS),
        (house.game == "hand-held", "Players hold their cards", _TURNS),
        (not house.double_after_split, "No double after a split", _DOUBLES | _SPLITS),
        (house.insurance_for == "naturals", "Only a blackjack may insure", _INSURANCE),
        (house.natural_tie == "wins" and house.twenty_one == "stands", "Player's blackjack always wins", _WHOLE_ROUNDS),
        (house.charlie, f"{house.charlie} cards win at once", _ANY),
        (side_bets and can_be_moved, side_bets, _ANY),
        (house.dealer_plays_out, "Always finish your hand", _TURNS),
    )
    return {line: about for holds, line, about in lines if holds}


def _features(house: House) -> tuple[str, ...]:
    always = "Blackjack and 21 always win" if house.natural_tie == "wins" else "21 always wins"
    on_two = "" if house.double_cards == "2" else ", with two cards"
    free_double = f"Free double on hard {span(house.free_double_totals)}{on_two}" if house.free_double_totals else ""
    lines = (
        (house.deck == "spanish", "No 10s"),
        (house.twenty_one == "wins", always),
        (house.bonuses, "No bonus on a double" if house.bonus_after_split else "No bonus on a double or a split"),
        (free_double, free_double),
        (house.free_splits == "not-tens", "Free split, except tens"),
        (house.free_splits == "any", "Free split on any pair"),
        (house.dealer_22 == "pushes", "Dealer's 22 is a push"),
    )
    return tuple(line for holds, line in lines if holds)


def rounding_line(house: House) -> str:
    return f"Round payouts {house.rounding} to {house.money(house.round_to)}"


def _blackjack_unit(house: House) -> str:
    wins, part_of_a_cent = divmod(house.blackjack_unit * house.blackjack_pays.win, house.blackjack_pays.stake)
    pays = house.blackjack_pays if part_of_a_cent else house.money(wins)
    return f"Blackjack pays {pays} for each {house.money(house.blackjack_unit)}. The rest pays 1 to 1."


def money_lines(house: House) -> list[str]:
    """All that the amount of a blackjack or of insurance depends on."""
    unit = [_blackjack_unit(house)] if house.blackjack_unit else []
    return [*_odds(house), *unit, rounding_line(house)]


@lru_cache(maxsize=32)
def signs(house: House) -> tuple[Sign, ...]:
    """The limits, each side bet's pay table, the bonus table if there is one, and the list of calls."""
    pay_tables = (Sign(f"{bet_name(table)} pays", tuple(pay_table_rows(table))) for table in house.side_bets)
    calls = tuple(
        (
            call_words(house, call),
            occasion(house, call) + (", then wait for the floor" if call in house.approvals else ""),
        )
        for call in house.call_list
    )
    return (limit_sign(house), *pay_tables, *bonus_signs(house), Sign("Calls", calls))


def bonus_signs(house: House) -> tuple[Sign, ...]:
    """One, or none in a house that has no bonuses."""
    return (Sign(BONUSES, tuple(bonus_rows(house))),) if house.bonuses else ()


def limit_sign(house: House) -> Sign:
    side_bets = ((bet_name(table), limits(house, table)) for table in house.side_bets if table.has_limits)
    return Sign("Limits", (("Bets", f"{house.money(house.min_bet)} to {house.money(house.max_bet)}"), *side_bets))


def limits(house: House, table: PayTable) -> str:
    if not (table.most or table.up_to_bet):
        return f"{house.money(table.least or 0)} or more"
    most = house.money(table.most) if table.most else "the main bet"
    return f"{house.money(table.least) if table.least else 'up'} to {most}"
