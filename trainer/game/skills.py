"""The skills under which answers are counted."""

from enum import StrEnum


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


# Those of a round's steps.
TABLE_SKILLS = (
    Skill.SIGNALS,
    Skill.DRAWS,
    Skill.PAYOUTS,
    Skill.INSURANCE,
    Skill.ORDER,
    Skill.SIDE_BETS,
    Skill.LIMITS,
    Skill.CALLS,
    Skill.INCIDENTS,
    Skill.CHIPS,
)
