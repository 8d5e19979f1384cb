"""Where a house lacks what a drill is about, the drill deals the built-in game that has it."""

from collections.abc import Callable
from typing import NamedTuple

from trainer.formats.houses.reader import load_house
from trainer.formats.places import BUILT_IN
from trainer.game.house import House
from trainer.game.value import replace

# What a dealer's hands are used to, whichever game is dealt.
_KEPT = ("currency", "chips", "min_bet", "max_bet", "round_to", "rounding", "settle_from")


class Subject(NamedTuple):
    words: str
    built_in: str  # a house that has it
    is_at: Callable[[House], bool]

    def house_for(self, own: House) -> House:
        """The game's side bets are left out, as their limits may not suit these chips."""
        if self.is_at(own):
            return own
        kept = {name: getattr(own, name) for name in _KEPT}
        return replace(load_house(self.built_in, BUILT_IN), side_bets=(), **kept)


BONUSES = Subject("bonuses", "spanish-21", lambda house: bool(house.bonuses))
WINNING_21 = Subject("21 that wins at once", "spanish-21", lambda house: house.twenty_one == "wins")
RESCUES = Subject("rescue", "spanish-21", lambda house: house.rescue)
FREE_BETS = Subject("free bets", "free-bet", lambda house: house.has_free_bets)
