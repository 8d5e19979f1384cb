"""Why "What next" offers what it does."""

from collections.abc import Sequence
from enum import Enum

from trainer.game.skills import Skill
from trainer.text.skills import SKILL_NAMES

TITLE = "What next"
FOR_A_NEWCOMER = "A little of everything, to find out what you need"


class NeedReason(Enum):
    UNTRIED = "not tried yet"
    MISSED = "missed lately"
    SLOW = "slow lately"
    STALE = "not seen lately"


def advice(pressing: Sequence[tuple[Skill, NeedReason]]) -> str:
    if not pressing:
        return "Nothing is weak: a mix, to keep it so"
    return ", ".join(f"{SKILL_NAMES[topic]} ({reason.value})" for topic, reason in pressing).capitalize()
