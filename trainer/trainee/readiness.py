"""Whether a trainee is ready for an audition, or else what is missing."""

from datetime import date
from enum import IntEnum, auto
from statistics import median
from typing import NamedTuple

from trainer.game.skills import Skill
from trainer.game.value import replace
from trainer.practice.items import is_of_a_shift
from trainer.practice.plans import AUDITION
from trainer.practice.scoring import reasons
from trainer.practice.scoring.verdict import Verdict, per_cent, read_tally, read_terms
from trainer.storage import history
from trainer.storage.rows import Run
from trainer.trainee.account import Account
from trainer.trainee.days import DAY, start_of
from trainer.trainee.topics import GameTopic, Topic, called_for, game_topics, target_of

RECENT_DAYS, ENOUGH, ACCURATE = 14, 20, 90
_ENOUGH_TIMED = 10  # some right answers, such as a stand made by going on, have no time of their own
_TELLING = 5  # answers. Fewer cannot show a weakness
_AUDITIONS_BACK = 20


class Weakness(IntEnum):
    """The most pressing first."""

    INACCURATE = auto()
    SLOW = auto()
    UNPROVEN = auto()
    NONE = auto()


class SkillCheck(NamedTuple):
    skill: Topic
    weakness: Weakness
    said: str
    standing: float  # among skills with the same weakness, the lowest needs the most work


class Readiness(NamedTuple):
    skills: list[SkillCheck]  # the weakest first
    audition: str  # what is amiss with the mock audition, if anything

    @property
    def gaps(self) -> list[SkillCheck]:
        return [each for each in self.skills if each.weakness is not Weakness.NONE]

    @property
    def missing(self) -> int:
        return len(self.gaps) + bool(self.audition)


def readiness(account: Account, today: date, *, until: float) -> Readiness:
    since = start_of(today) - RECENT_DAYS * DAY
    topics: list[Topic] = [*called_for(account.drill_house, account.standards), *game_topics(account.drill_house)]
    checks = [_check(account, topic, since, until) for topic in topics]
    checks.sort(key=lambda each: (each.weakness, each.standing))
    return Readiness(checks, _audition_gap(account, since, until))


def _check(account: Account, skill: Topic, since: float, until: float) -> SkillCheck:
    if isinstance(skill, GameTopic):
        answers = history.unaided_in_drill(account.store, account.trainee, skill, since=since, until=until)
    else:
        answers = history.unaided(account.store, account.trainee, skill, since=since, until=until)
    right, needed = sum(each.known for each in answers), max(ACCURATE, account.standards.pass_mark)
    times, target = [each.seconds for each in answers if each.seconds], target_of(skill, account.standards)
    if len(times) < _ENOUGH_TIMED and isinstance(skill, Skill):  # a new lesson has no clock, and many answers
        times = history.unaided_times(account.store, account.trainee, skill, since=since, until=until)
    seconds = round(median(times), 2) if times else 0
    if len(answers) >= _TELLING and 100 * right < needed * len(answers):
        share = per_cent(right, len(answers))
        said = f"{share}% of your last {len(answers)} answers were right. You need {needed:g}%."
        return SkillCheck(skill, Weakness.INACCURATE, said, share)
    if len(answers) < ENOUGH:
        said = f"You have given {len(answers)} of the {ENOUGH} answers."
        recent = history.recent(account.store, account.trainee, skill) if isinstance(skill, Skill) else []
        if sum(since <= each.at < until for each in recent) > len(answers):
            said += " Answers do not count in learn mode, after a hint, when you redo a mistake, or in a class's exam."
        elif not answers:
            said = ""  # which would be the same for every skill of a newcomer
        return SkillCheck(skill, Weakness.UNPROVEN, said, len(answers))
    if len(times) < _ENOUGH_TIMED:
        said = f"You have given {len(times)} of the {_ENOUGH_TIMED} timed answers."
        said += " Drills are timed, but a quiz or a new lesson is not."
        return SkillCheck(skill, Weakness.UNPROVEN, said, len(times))
    if seconds > target:
        unit = "second" if seconds == 1 else "seconds"
        said = f"You take {seconds:g} {unit} for an answer. The target is {target:g}."
        return SkillCheck(skill, Weakness.SLOW, said, target / seconds)
    said = "You are good at this. Practice keeps it that way."
    return SkillCheck(skill, Weakness.NONE, said, answers[ENOUGH - 1].at)  # its proof is the first to lapse


def _audition_gap(account: Account, since: float, until: float) -> str:
    """The latest counts, not the best, and today's standards judge it."""
    for run in account.store.runs(account.trainee, AUDITION, _AUDITIONS_BACK):
        if run.finished is not None and since <= run.finished < until and _is_like_the_real_one(account, run):
            tally, targets = read_tally(run.tally), account.standards.targets
            paces = tuple(pace._replace(target=targets.get(pace.topic, pace.target)) for pace in tally.paces)
            verdict = Verdict(tally._replace(paces=paces), account.standards.pass_mark)
            if verdict.passed:
                return ""
            return f"Your last score was {reasons.share(verdict)}. {reasons.against_the_mark(verdict)}"
    return f"You have not finished a full mock audition at this table in the last {RECENT_DAYS} days."


def _is_like_the_real_one(account: Account, run: Run) -> bool:
    terms, wanted, house = read_terms(run.terms), account.standards, account.drill_house
    bets = wanted.bets.under(house) if wanted.bets else None
    first = history.first_round(account.store, run)
    return bool(
        (terms.length or 0) >= wanted.rounds
        and (terms.seats or 0) >= wanted.seats
        and (terms.level or 0) >= wanted.level
        and (terms.seconds or 0) <= wanted.minutes * 60
        and terms.bets == (str(bets) if bets else None)
        and first
        and first.round
        and replace(first.round.house, name=house.name) == house
        and (is_of_a_shift(first) or not wanted.shift)
    )
