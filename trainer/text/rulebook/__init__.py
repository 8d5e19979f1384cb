"""The rulebook, worded for a given house."""

from functools import lru_cache

from trainer.game.house import House
from trainer.game.rules import Rule
from trainer.game.value import Value
from trainer.game.wagers import SideBet
from trainer.text.rulebook.after_play import after_play
from trainer.text.rulebook.before_play import before_play
from trainer.text.rulebook.chips_and_floor import chips_and_floor
from trainer.text.rulebook.contents import CONTENTS
from trainer.text.rulebook.players_turns import players_turns
from trainer.text.rulebook.side_bets import side_bets_and_tokes


class RuleText(Value):
    id: Rule
    section: str
    title: str
    kind: str
    text: str
    applies: bool  # to anything in this house. Printed rulebooks leave the others out


@lru_cache(maxsize=32)
def rulebook(house: House) -> dict[Rule, RuleText]:
    texts = before_play(house) | players_turns(house) | after_play(house)
    texts |= side_bets_and_tokes(house) | chips_and_floor(house)
    offered = {table.bet for table in house.side_bets}
    used = {
        Rule.INSURANCE_FOR: house.insurance_for != "anyone",
        Rule.CHARLIE: house.charlie,
        Rule.DEALER_22: house.dealer_22 == "pushes",
        Rule.SIDE_BET_TIMING: offered,
        Rule.SIDE_BET_PAYS: offered,
        Rule.QUEENS_WAIT: SideBet.LUCKY_LADIES in offered,
        Rule.CALLS: house.calls,
        Rule.APPROVALS: house.approvals,
        Rule.BUSTER: SideBet.BUSTER in offered,
        Rule.TWENTY_ONE_WINS: house.twenty_one == "wins",
        Rule.BONUS: house.bonuses,
        Rule.RESCUE: house.rescue,
        Rule.FREE_DOUBLE: house.free_double_totals,
        Rule.FREE_SPLIT: house.free_splits != "no",
        Rule.LAMMER: house.has_free_bets,
        Rule.PUSH_22: SideBet.PUSH_22 in offered,
        Rule.POT_OF_GOLD: SideBet.POT_OF_GOLD in offered,
    }
    return {
        rule: RuleText(rule, section, title, kind, texts[rule], bool(used.get(rule, True)))
        for section, rules in CONTENTS.items()
        for rule, (title, kind) in rules.items()
    }


def cited(house: House, rule: Rule) -> str:
    return f"{rulebook(house)[rule].title}: {rulebook(house)[rule].text}"
