"""The table of drills. A new one needs its row here, and its name and summary in `text/drills.py`."""

from collections.abc import Callable
from typing import NamedTuple

from trainer.game.skills import Skill
from trainer.practice.drills import calling, chips, limits_and_incidents, one_step, side_bets, whole_rounds
from trainer.practice.drills.search import RoundSearch
from trainer.practice.items import Item


class DrillKind(NamedTuple):
    make: Callable[[RoundSearch], Item] | None  # None for the shift, whose rounds follow from one another
    topic: Skill | None = None  # "What next" deals this drill to a trainee who is weak on that
    odd_bets: bool = False  # more mixed stacks than players really bet
    whole_table: bool = False  # it deals numbered rounds, at as many seats as are asked for
    takes_bet: bool = False  # it is about side bets, and can be held to one


DRILLS = {
    "totals": DrillKind(one_step.totals, Skill.TOTALS),
    "signals": DrillKind(one_step.signals, Skill.SIGNALS),
    "draws": DrillKind(one_step.draws, Skill.DRAWS),
    "outcomes": DrillKind(one_step.outcomes, Skill.PAYOUTS),
    "blackjacks": DrillKind(one_step.blackjacks, Skill.BLACKJACKS, odd_bets=True),
    "insurance": DrillKind(one_step.insurance, Skill.INSURANCE, odd_bets=True),
    "side-bets": DrillKind(side_bets.side_bets, Skill.SIDE_BETS, takes_bet=True),
    "chips": DrillKind(chips.stacks, Skill.CHIPS, odd_bets=True),
    "buy-ins": DrillKind(chips.buy_ins),
    "colour-ups": DrillKind(chips.colour_ups),
    "conversions": DrillKind(chips.conversions),
    "limits": DrillKind(limits_and_incidents.limits, Skill.LIMITS),
    "calls": DrillKind(calling.calls, Skill.CALLS),
    "incidents": DrillKind(limits_and_incidents.incidents, Skill.INCIDENTS),
    "table": DrillKind(whole_rounds.table, Skill.ORDER, whole_table=True),
    "shift": DrillKind(None, whole_table=True),
    "errors": DrillKind(whole_rounds.errors),
}
DRILL_FOR_TOPIC = {kind.topic: name for name, kind in DRILLS.items() if kind.topic}
