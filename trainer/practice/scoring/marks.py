"""Marks: what was made of one answer. Scores, progress and reports are all sums of these."""

from typing import Any, NamedTuple

from trainer.game.money import Money
from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.game.value import Value
from trainer.game.view import TableView
from trainer.grading.answers import Action
from trainer.grading.mistakes import Mistake
from trainer.grading.referee import Result
from trainer.practice.items import Reply


class Wanted(Value):
    """How the step that was due is given."""

    action: Action
    elsewhere: bool = False  # the marker had to be moved first


class Mark(Value):
    result: Result
    skill: Skill
    topic: Skill  # the skill, except that blackjacks' payouts are practised and timed by themselves
    rule: Rule | None = None
    mistakes: tuple[Mistake, ...] = ()
    overpaid: Money = 0
    on_toke: bool = False  # which is the dealers' money, and no player's
    given: str = ""  # the answer, in a sentence, unless `text` repeats it
    text: str = ""  # to be read before going on: what to do, and why
    note: str = ""  # a question's own explanation
    table: TableView | None = None  # as it was before the answer
    payout: Money = 0  # the right one, to show as chips
    step: str = ""  # the id of the step that it is about
    wanted: Wanted | None = None  # of a fault at the table, unless only its amount or its choice was wrong
    implied: bool = False  # earned by going on to the next step
    seconds: float = 0  # 0 where it was not timed
    hinted: bool = False

    @property
    def known(self) -> bool:
        return self.result == Result.RIGHT and not self.hinted


def mark_on(skill: Skill, *mistakes: Mistake, **details: Any) -> Mark:
    """For what no referee rules on. It is a fault if it has any mistake."""
    return Mark(Result.FAULT if mistakes else Result.RIGHT, skill, skill, mistakes=mistakes, **details)


class SavedMark(NamedTuple):
    """What is kept of a mark. It stands, however the answer would be judged today."""

    result: Result
    skill: Skill
    topic: Skill
    rule: Rule | None
    mistakes: tuple[Mistake, ...]
    overpaid: Money
    seconds: float
    step: str


class Saved(Value):
    """An answer as it is saved. Restoring these brings a session back to the same step."""

    number: int  # within the session
    position: int  # of its item
    reply: Reply
    hinted: bool
    elapsed: float
    marks: tuple[SavedMark, ...]
    done: tuple[str, ...]  # the ids of the steps that it did
