"""Marks, which are what was made of each answer, and the score of a session that they add up to."""

from statistics import median
from typing import Any, NamedTuple

from msgspec import Struct

from trainer.formats.standards import Standards
from trainer.game.money import Money
from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.game.value import Value, field
from trainer.game.view import TableView
from trainer.grading.answers import Action
from trainer.grading.mistakes import Mistake
from trainer.grading.referee import Result
from trainer.practice.items import Item, Reply, RoundItem
from trainer.practice.plans import Mode, Plan
from trainer.practice.scoring.verdict import Pace, Tally, Terms, Verdict, per_cent
from trainer.text.drills import SKILL_NAMES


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


class Attempt(Struct):
    """One item, and the marks that it has had."""

    item: Item
    marks: list[Mark] = field(default_factory=list)
    finished: bool = False

    @property
    def faulty(self) -> bool:
        strict = isinstance(self.item, RoundItem) and self.item.strict
        return any(mark.result == Result.FAULT or (mark.result == Result.SLIP and strict) for mark in self.marks)

    @property
    def missed(self) -> bool:
        return self.faulty or any(mark.hinted for mark in self.marks)


class SkillScore(NamedTuple):
    skill: Skill
    right: int
    answered: int
    seconds: float | None  # the median, where any answer had a time of its own
    hinted: int = 0  # right, but only with a hint

    @property
    def name(self) -> str:
        return SKILL_NAMES[self.skill]

    @property
    def per_cent(self) -> int:
        return per_cent(self.right, self.answered)

    def in_words(self, word: str = "") -> str:
        """'3 of 5', or with a `word` '3 of 5 right'; and the hinted answers, which are no faults."""
        count = f"{self.right} of {self.answered} {word}".strip()
        return f"{count}, {self.hinted} more with a hint" if self.hinted else count


class Score(Value):
    plan: Plan
    mode: Mode
    attempts: list[Attempt]
    standards: Standards
    complete: bool  # rather than left part way
    seconds: float
    closed: bool = False  # by an instructor
    saved: Tally | None = None  # once it is finished. It stands, even if some of the items are no longer at hand
    finished: float | None = None  # when, if it is a past result that has been opened again
    saved_pass: bool | None = None  # of a past result whose pass mark is not known

    @property
    def timed(self) -> bool:
        return self.plan.is_timed(self.mode)

    @property
    def marks(self) -> list[Mark]:
        return [mark for attempt in self.attempts for mark in attempt.marks]

    @property
    def clean(self) -> int:
        if self.saved:
            return self.saved.clean
        return sum(attempt.finished and bool(attempt.marks) and not attempt.missed for attempt in self.attempts)

    @property
    def terms(self) -> Terms:
        return self.plan.terms(self.mode, self.standards)

    @property
    def out_of(self) -> int:
        """What was cut short counts as missed, or one right answer would score 100%. An ungraded round never counts."""
        if self.saved:
            return self.saved.out_of
        if self.complete and self.plan.count and (self.mode is Mode.EXAM or self.terms.seconds or self.closed):
            return self.plan.count - sum(attempt.finished and not attempt.marks for attempt in self.attempts)
        return sum(bool(attempt.marks) and (attempt.finished or attempt.missed) for attempt in self.attempts)

    @property
    def out_of_time(self) -> int:
        """How many items were left unfinished when the clock ran out."""
        if self.complete and self.plan.count and self.terms.seconds and not self.closed:
            return self.out_of - sum(each.finished and bool(each.marks) for each in self.attempts)
        return 0

    @property
    def tally(self) -> Tally:
        if self.saved:
            return self.saved
        hinted = sum(each.missed and not each.faulty for each in self.attempts)
        cut_short = self.closed or self.out_of_time > 0
        unfinished = self.out_of - self.clean - len(self.missed) if cut_short else 0
        paces = tuple(self.paces) if self.plan.paced else ()
        return Tally(self.clean, self.out_of, hinted, unfinished, paces, cut_short, seconds=round(self.seconds, 3))

    @property
    def verdict(self) -> Verdict:
        """A session that is left part way is neither passed nor failed."""
        return Verdict(self.tally, self.plan.pass_mark if self.complete else None, self.closed)

    @property
    def passed(self) -> bool | None:
        return self.verdict.passed if self.saved_pass is None else self.saved_pass

    @property
    def slips(self) -> int:
        return sum(mark.result == Result.SLIP for mark in self.marks)

    @property
    def hinted(self) -> int:
        return sum(map(_helped, self.marks))

    @property
    def overpaid(self) -> dict[str, Money]:
        """By currency, as a pack's rounds may each have a house of their own."""
        return self.mispaid(1)

    @property
    def underpaid(self) -> dict[str, Money]:
        return self.mispaid(-1)

    def mispaid(self, sign: int, *, tokes: bool = False) -> dict[str, Money]:
        """Over with 1, and under with -1. Tokes are the dealers' money, and are summed apart."""
        sums: dict[str, Money] = {}
        for attempt in self.attempts:
            if round_ := attempt.item.round:
                amount = sum(max(sign * mark.overpaid, 0) for mark in attempt.marks if mark.on_toke == tokes)
                sums[round_.house.currency] = sums.get(round_.house.currency, 0) + amount
        return sums

    @property
    def skills(self) -> list[SkillScore]:
        graded = [mark for mark in self.marks if mark.result != Result.SLIP]
        return [
            SkillScore(
                skill,
                right=sum(mark.known for mark in marks),
                answered=len(marks),
                seconds=_median_time(marks) if self.timed else None,
                hinted=sum(map(_helped, marks)),
            )
            for skill in SKILL_NAMES
            if (marks := [mark for mark in graded if mark.skill is skill])
        ]

    @property
    def paces(self) -> list[Pace]:
        graded = [mark for mark in self.marks if mark.result != Result.SLIP]
        return [
            Pace(topic, round(seconds, 2), target)
            for topic, target in self.standards.targets.items()
            if (seconds := _median_time([mark for mark in graded if mark.topic == topic])) is not None
        ]

    @property
    def mistakes(self) -> list[tuple[Item, Mark]]:
        return [
            (attempt.item, mark) for attempt in self.attempts for mark in attempt.marks if mark.result != Result.RIGHT
        ]

    @property
    def missed(self) -> list[Item]:
        return [attempt.item for attempt in self.attempts if attempt.missed]

    @property
    def slow(self) -> list[Item]:
        return [
            attempt.item
            for attempt in (self.attempts if self.timed else ())
            if not attempt.missed and any(self.standards.is_slow(mark.topic, mark.seconds) for mark in attempt.marks)
        ]


def _helped(mark: Mark) -> bool:
    return mark.hinted and mark.result == Result.RIGHT


def _median_time(marks: list[Mark]) -> float | None:
    """A stand that is made by going on to the next step has no time of its own."""
    times = [mark.seconds for mark in marks if mark.seconds]
    return median(times) if times else None
