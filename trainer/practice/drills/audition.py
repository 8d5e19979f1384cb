"""The mock audition: the table drill or a whole shift, on a school's standards."""

from trainer.formats.bets import BetRange
from trainer.formats.standards import Standards
from trainer.game.house import House
from trainer.game.value import replace
from trainer.practice.drills.drill import Drill
from trainer.practice.plans import AUDITION, Plan
from trainer.text import audition as words


def audition_plan(house: House, standards: Standards, seed: int) -> Plan:
    rounds, seats, minutes, shift = standards.rounds, standards.seats, standards.minutes, standards.shift
    drill = Drill("shift" if shift else "table", house, seed, level=standards.level, seats=seats, bets=standards.bets)
    setting = words.setting(rounds=rounds, seats=seats, minutes=minutes, house=house.name, shift=shift)
    if shift:
        setting += " " + words.OF_A_SHIFT
    if standards.bets:
        setting += " " + _about_bets(standards.bets, house)
    to_pass = words.to_pass(standards.pass_mark, school=standards.school, own=standards.own)
    return replace(
        drill.plan(rounds, minutes * 60),
        title=words.TITLE,
        source=AUDITION,
        intro="\n\n".join((setting, words.CONDUCT, to_pass)),
        pass_mark=standards.pass_mark,
        paced=True,
    )


def _about_bets(asked: BetRange, house: House) -> str:
    """A standards file is written for no one house, so its bets may not suit this one."""
    bets = asked.under(house)
    return words.bets_dealt(bets.in_words(house)) if bets else words.bets_not_taken(asked.in_words(house))
