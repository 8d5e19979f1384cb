"""The score of a session."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple

from trainer.formats.standards import Standards
from trainer.practice.items import Item
from trainer.practice.marks import SKILL_NAMES, Mark
from trainer.practice.plans import Mode, Plan
from trainer.rules.money import Money


@dataclass
class Attempt:
    """One item, and the marks that it has had."""

    item: Item
    marks: list[Mark] = field(default_factory=list)
    finished: bool = False

    @property
    def missed(self) -> bool:
        return any(mark.result == "fault" or mark.hinted or (mark.result == "slip" and self.item.strict)
                   for mark in self.marks)  # fmt: skip


class SkillScore(NamedTuple):
    skill: str
    right: int
    answered: int
    seconds: float  # the median

    @property
    def name(self) -> str:
        return SKILL_NAMES.get(self.skill, self.skill)


class Pace(NamedTuple):
    topic: str
    seconds: float  # the median
    target: float

    @property
    def met(self) -> bool:
        return self.seconds <= self.target


def per_cent(part: int, whole: int) -> int:
    """Rounded down, so that 100 is perfect and a near miss never reads as the pass mark."""
    return 100 * part // whole if whole else 0


@dataclass(frozen=True)
class Score:
    plan: Plan
    mode: Mode
    attempts: list[Attempt]
    standards: Standards
    complete: bool  # rather than left part way
    seconds: float

    @property
    def timed(self) -> bool:
        return self.mode is not Mode.LEARN and not self.plan.self_paced

    @property
    def marks(self) -> list[Mark]:
        return [mark for attempt in self.attempts for mark in attempt.marks]

    @property
    def clean(self) -> int:
        return sum(attempt.finished and bool(attempt.marks) and not attempt.missed for attempt in self.attempts)

    @property
    def out_of(self) -> int:
        """In an exam, what time ran out on counts against the trainee. A round with nothing to grade never counts."""
        if self.mode is Mode.EXAM and self.complete and self.plan.count:
            return self.plan.count - sum(attempt.finished and not attempt.marks for attempt in self.attempts)
        return sum(bool(attempt.marks) and (attempt.finished or attempt.missed) for attempt in self.attempts)

    @property
    def out_of_time(self) -> int:
        """How many items were left unfinished when the clock ran out."""
        ran_out = self.timed and self.plan.seconds is not None and self.seconds >= self.plan.seconds
        return self.plan.count - sum(each.finished for each in self.attempts) if ran_out and self.plan.count else 0

    @property
    def per_cent(self) -> int:
        return per_cent(self.clean, self.out_of)

    @property
    def passed(self) -> bool | None:
        if self.plan.pass_mark is None or not self.complete:
            return None
        quick_enough = not self.plan.paced or all(pace.met for pace in self.paces)
        return quick_enough and self.clean * 10_000 >= round(self.plan.pass_mark * 100) * self.out_of

    @property
    def slips(self) -> int:
        return sum(mark.result == "slip" for mark in self.marks)

    @property
    def hinted(self) -> int:
        return sum(mark.hinted and mark.result != "slip" for mark in self.marks)

    @property
    def overpaid(self) -> Money:
        return sum(max(mark.overpaid, 0) for mark in self.marks)

    @property
    def underpaid(self) -> Money:
        return sum(max(-mark.overpaid, 0) for mark in self.marks)

    @property
    def currency(self) -> str:
        return next((attempt.item.round.house.currency for attempt in self.attempts if attempt.item.round), "")

    @property
    def skills(self) -> list[SkillScore]:
        groups = _grouped((mark.skill, mark) for mark in self.marks if mark.result != "slip")
        return [
            SkillScore(skill, sum(mark.known for mark in marks), len(marks), median(mark.seconds for mark in marks))
            for skill in SKILL_NAMES
            if (marks := groups.get(skill))
        ]

    @property
    def paces(self) -> list[Pace]:
        groups = _grouped((mark.topic, mark) for mark in self.marks if mark.result != "slip")
        return [
            Pace(topic, round(median(mark.seconds for mark in groups[topic]), 1), target)
            for topic, target in self.standards.targets.items()
            if topic in groups
        ]

    @property
    def mistakes(self) -> list[tuple[Item, Mark]]:
        return [(attempt.item, mark) for attempt in self.attempts for mark in attempt.marks if mark.result != "right"]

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


def _grouped(pairs: Iterable[tuple[str, Mark]]) -> dict[str, list[Mark]]:
    groups: dict[str, list[Mark]] = {}
    for name, mark in pairs:
        groups.setdefault(name, []).append(mark)
    return groups
