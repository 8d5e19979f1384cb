"""Marks: what was made of one answer. Scores, progress and reports are all sums of these."""

from dataclasses import dataclass

from trainer.rules.money import Money
from trainer.rules.referee import Result
from trainer.rules.steps import SKILLS
from trainer.rules.table import TableView

SKILL_NAMES = {
    **{skill: skill.capitalize() for skill in SKILLS},
    "totals": "Totals",
    "chips": "Chips",
    "questions": "Questions",
    "catches": "Mistakes caught",
    "clean-rounds": "No false alarm",
    "naming": "Mistakes named",
}


@dataclass(frozen=True)
class Mark:
    result: Result
    skill: str
    topic: str  # the skill, except that blackjacks' payouts are practised and timed by themselves
    rule: str = ""
    mistakes: tuple[str, ...] = ()
    overpaid: Money = 0
    text: str = ""  # what was done, and why it was wrong
    due: str = ""
    rule_text: str = ""
    table: TableView | None = None  # as it was before the answer
    payout: Money = 0  # the right one, to show as chips
    seconds: float = 0
    hinted: bool = False

    @property
    def known(self) -> bool:
        return self.result == "right" and not self.hinted
