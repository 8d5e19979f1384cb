"""Marks: what was made of one answer. Scores, progress and reports are all sums of these."""

from dataclasses import dataclass
from typing import NamedTuple

from trainer.practice.items import Reply
from trainer.rules.answers import Action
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


class Wanted(NamedTuple):
    action: Action
    seat: int | None  # where the marker was on another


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
    step: str = ""  # the id of the step that it is about
    wanted: Wanted | None = None  # of a fault at the table
    implied: bool = False  # earned by going on to the next step
    seconds: float = 0  # 0 where it was not timed
    hinted: bool = False

    @property
    def known(self) -> bool:
        return self.result == "right" and not self.hinted


class SavedMark(NamedTuple):
    """What is kept of a mark. It stands, however the answer would be judged today."""

    result: Result
    skill: str
    topic: str
    rule: str
    mistakes: tuple[str, ...]
    overpaid: Money
    seconds: float
    step: str


class Saved(NamedTuple):
    """An answer as it is saved. Restoring these brings a session back to the same step."""

    number: int  # within the session
    position: int  # of its item
    reply: Reply
    hinted: bool
    elapsed: float
    marks: tuple[SavedMark, ...]
    done: tuple[str, ...] | None  # the steps that it did. The first release did not save them
