"""The mock audition: the table drill or a whole shift, on a school's standards."""

from dataclasses import replace
from itertools import islice

from trainer.formats.bets import BetRange
from trainer.formats.standards import Standards
from trainer.game.house import House
from trainer.practice.drills.drill import Drill
from trainer.practice.drills.shift.table import shift_rounds
from trainer.practice.plans import Plan
from trainer.text import audition as words


def audition_plan(house: House, standards: Standards, seed: int) -> Plan:
    rounds, seats, level, bets = standards.rounds, standards.seats, standards.level, standards.bets
    plan = Drill("table", house, seed, level=level, seats=seats, bets=bets).plan(rounds, standards.minutes * 60)
    setting = words.setting(
        rounds=rounds, seats=seats, minutes=standards.minutes, house=house.name, shift=standards.shift
    )
    if standards.shift:
        plan = replace(
            plan, items=lambda: islice(shift_rounds(house, seed, level=level, seats=seats, bets=bets), rounds)
        )
        setting += " " + words.OF_A_SHIFT
    if standards.bets:
        setting += " " + _about_bets(standards.bets, house)
    to_pass = words.to_pass(standards.pass_mark, school=standards.school, own=standards.own)
    return replace(
        plan,
        title=words.TITLE,
        source="audition",
        intro="\n\n".join((setting, words.CONDUCT, to_pass)),
        pass_mark=standards.pass_mark,
        paced=True,
    )


def _about_bets(asked: BetRange, house: House) -> str:
    """A standards file is written for no one house, so its bets may not suit this one."""
    bets = asked.under(house)
    return words.bets_dealt(bets.in_words(house)) if bets else words.bets_not_taken(asked.in_words(house))
