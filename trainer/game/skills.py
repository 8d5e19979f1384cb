"""The skills under which answers are counted."""

from enum import StrEnum
from itertools import takewhile


class Skill(StrEnum):
    SIGNALS = "signals"
    DRAWS = "draws"
    PAYOUTS = "payouts"
    INSURANCE = "insurance"
    ORDER = "order"
    SIDE_BETS = "side-bets"
    LIMITS = "limits"
    CALLS = "calls"
    INCIDENTS = "incidents"
    CHIPS = "chips"
    # Only drills and questions have these.
    TOTALS = "totals"
    QUESTIONS = "questions"
    CATCHES = "catches"
    CLEAN_ROUNDS = "clean-rounds"
    NAMING = "naming"
    # A part of the payouts, which is practised and timed by itself.
    BLACKJACKS = "blackjacks"


# Those of a round's steps, which come first.
TABLE_SKILLS = tuple(takewhile(lambda skill: skill is not Skill.TOTALS, Skill))
