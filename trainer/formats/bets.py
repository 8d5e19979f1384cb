"""The range of bets that a drill or an audition is asked to deal."""

import re
from typing import NamedTuple

from trainer.formats import values
from trainer.formats.problems import BadValue, quoted
from trainer.formats.yaml.fields import Fields
from trainer.game.house import House
from trainer.game.money import Money, decimal

_BETWEEN = r"[-‐‑‒–—−~〜]+|\.{2,}|(?<![a-z])to(?![a-z])"
_EXAMPLE = "Write the smallest bet and then the largest, like 15-95."


class BetRange(NamedTuple):
    least: Money
    most: Money

    def __str__(self) -> str:
        return "-".join(decimal(end).removesuffix(".00") for end in self)

    def in_words(self, house: House) -> str:
        return f"{house.money(self.least)} to {house.money(self.most)}"

    def under(self, house: House) -> "BetRange | None":
        """The part that can be bet at this house, if there is any."""
        least, most = max(self.least, house.min_bet), min(self.most, house.max_bet)
        return BetRange(least, most) if least <= most // house.round_to * house.round_to else None


def read_bets(text: str, house: House | None = None) -> BetRange:
    """'15-95', '$15 to $95'. Where the house is known, they must suit it."""
    ends = [end.strip() for end in re.split(_BETWEEN, values.plain(text))]
    if len(ends) != 2 or not all(ends):
        raise BadValue(f"{quoted(text)} is not a range of bets.", _EXAMPLE)
    bets = BetRange(*(values.positive_amount(end, house.currency if house else "") for end in ends))
    if bets.least >= bets.most:
        raise BadValue(f"The bets {quoted(text)} do not go from a smaller amount to a larger one.", _EXAMPLE)
    if house is None:
        return bets
    said, limits = f"Bets of {bets.in_words(house)}", BetRange(house.min_bet, house.max_bet).in_words(house)
    if not all(map(house.within_limits, bets)):
        fix = "Keep within them, or use a house with another min_bet or max_bet."
        raise BadValue(f"{said} go outside the limits of {quoted(house.name)}, which are {limits}.", fix)
    if bets.under(house) is None:
        raise BadValue(f"{said} hold no multiple of {house.money(house.round_to)}.", "Widen the range.")
    return bets


def bets_of(fields: Fields, house: House | None) -> BetRange | None:
    """The `bets` of a standards file or an assignment, which may also be written [15, 95]."""
    return fields.value("bets", lambda text: read_bets(text, house), join=" to ")
