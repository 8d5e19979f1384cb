"""Values for every setting of a house, derived from the fields of `House` and their types."""

from typing import Annotated, Literal, get_args, get_origin, get_type_hints

from tests.support.written_rounds import house, offering
from trainer.game.bonuses import USUAL_BONUSES
from trainer.game.floor import CallId, Mishap
from trainer.game.house import Chip, House
from trainer.game.money import Odds
from trainer.game.value import replace
from trainer.game.wagers import SideBet

# For the settings whose type does not list its values.
_GIVEN = {
    "name": ("A house",),
    "currency": ("$", "£", "kr"),
    "double_on": ("any", "9-11", "10-11"),
    "free_doubles": ("no", "9-11", "10-11"),
    "bonuses": ((), USUAL_BONUSES, USUAL_BONUSES[-3:]),
    "round_to": (1, 25, 50, 100),
    "min_bet": (5_00, 25_00),
    "max_bet": (100_00, 5000_00),
    "blackjack_unit": (0, 5_00),
    "chips": (house().chips, (Chip(1_00, "white"), Chip(5_00, "red"), Chip(20_00, "yellow"))),
    "side_bets": ((), *map(offering, SideBet)),
    "calls": ((), ((CallId.CHECKS_PLAY, 50_00), (CallId.SURRENDER, 0))),
    "approvals": ((), (CallId.SURRENDER,)),
    "call_words": ((), ((CallId.SURRENDER, "Giving up"),)),
    "remedies": ((), ((Mishap.DISPUTE, "Wait for the floor."),)),
}


def _values(name, kind):
    kind, *notes = get_args(kind) if get_origin(kind) is Annotated else (kind,)
    if kind is bool:
        return True, False
    if kind is Odds:
        return Odds(3, 2), Odds(6, 5), Odds(7, 5), Odds(2, 1), Odds(1, 1)
    if get_origin(kind) is Literal:
        return get_args(kind)
    if notes and isinstance(notes[0], range):
        return tuple(sorted({*notes[0], getattr(house(), name)}))
    assert name in _GIVEN, f"The type of House.{name} does not list its values. Give it some in {__name__}."
    return _GIVEN[name]


SETTINGS = {name: _values(name, kind) for name, kind in get_type_hints(House, include_extras=True).items()}


def any_house(rng, **settings):
    """With these settings, and the others drawn by lot."""
    drawn = House(**{name: rng.choice(values) for name, values in SETTINGS.items()} | settings)
    if not drawn.has_free_bets or (not drawn.rescue and drawn.late_blackjack_takes == "all"):
        return drawn
    # No house file may have both, so the side that was not asked for gives way.
    without_free_bets = replace(drawn, free_doubles="no", free_splits="no")
    with_free_bets = replace(drawn, rescue=False, late_blackjack_takes="all")
    suits = [each for each in (without_free_bets, with_free_bets) if replace(each, **settings) == each]
    return rng.choice(suits)
