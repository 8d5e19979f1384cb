"""A score and its marks as a trainee is told them, with whatever an exam keeps back left out."""

from enum import Enum, auto

from trainer.game.money import sums
from trainer.game.skills import Skill
from trainer.game.value import replace
from trainer.practice.drills.shift.figures import shift_figures
from trainer.practice.feedback import feedback_on
from trainer.practice.items import Item, QuestionItem, TotalItem, ask_of
from trainer.practice.scene import Again, Printout, Results, Review, SkillResult
from trainer.practice.scoring import reasons
from trainer.practice.scoring.marks import Mark
from trainer.practice.scoring.score import Score, SkillScore
from trainer.practice.scoring.sprints import sprint_note
from trainer.practice.scoring.verdict import per_cent
from trainer.text import messages, shift
from trainer.text.controls import clock

_WITHHELD = "You can sit these same rounds again, so your mistakes are explained only after your last attempt."


class Disclosure(Enum):
    """How much of a result the trainee may have."""

    ALL = auto()
    NO_REDO = auto()
    SCORE_ALONE = auto()
    NOTHING = auto()


def results_of(score: Score, disclosure: Disclosure) -> Results | None:
    if disclosure is Disclosure.NOTHING:
        return None
    if disclosure is Disclosure.SCORE_ALONE:
        return replace(_score_alone(score), withheld=_WITHHELD)
    return whole_results(score) if disclosure is Disclosure.ALL else replace(whole_results(score), redo=())


def whole_results(score: Score) -> Results:
    return replace(
        _score_alone(score),
        notes=tuple(score_notes(score)),
        mistakes=tuple(_review(item, mark) for item, mark in score.mistakes),
        redo=tuple(which for which, items in ((Again.MISSED, score.missed), (Again.SLOW, score.slow)) if items),
        printout=_printout(score),
        skippable=score.plan.guided or not (score.marks or score.out_of_time or score.closed),
    )


def _score_alone(score: Score) -> Results:
    skills = tuple(_skill_result(each, timed=score.timed) for each in score.skills)
    lines = [score_headline(score), *_shift_lines(score)]
    headline = "\n".join(lines)  # where no list of skills pushes them off
    return Results(score.plan.title, score.mode, headline, skills)


def _skill_result(skill: SkillScore, *, timed: bool) -> SkillResult:
    return SkillResult(
        name=skill.name,
        right=skill.right,
        answered=skill.answered,
        hinted=skill.hinted,
        per_cent=per_cent(skill.right, skill.answered),
        seconds=skill.seconds if timed else None,
    )


def _review(item: Item, mark: Mark) -> Review:
    options, right = (item.options, item.right) if isinstance(item, QuestionItem) else ((), None)
    return Review(
        title=item.title,
        ask=ask_of(item),
        options=options,
        right=right,
        feedback=feedback_on(mark),
        shows_working=not isinstance(item, TotalItem),
    )


def _printout(score: Score) -> Printout:
    houses = dict.fromkeys(attempt.item.round.house.name for attempt in score.attempts if attempt.item.round)
    return Printout(
        terms=", ".join([shift.TERM] * bool(shift_figures(score)) + reasons.conditions(score.terms)),
        houses=", ".join(houses),
        notes=tuple(score_notes(score, paces=False)),
        paces=tuple(score.paces) if score.timed else (),
        time_taken=time_taken(score),
        standards=(
            f"The standards were set by {score.standards.school or 'the school'}."
            if score.standards.own
            else "The targets are this program's defaults, not an industry standard."
        ),
        complete=score.complete,
        empty=not score.marks,
    )


def score_headline(score: Score) -> str:
    if not score.out_of:
        return "No round was finished, so there is no score." if score.marks else "Nothing was scored."
    return ("" if score.complete else "So far, ") + reasons.in_full(score.verdict)


def time_taken(score: Score) -> str:
    """An attempt that is looked at again knows only the time of its last answer."""
    return clock(score.plan.seconds or 0 if score.out_of_time else score.seconds)


def score_notes(score: Score, *, paces: bool = True) -> list[str]:
    skills = {each.skill: each for each in score.skills}
    notes = []
    if score.out_of_time:
        notes.append(f"Time ran out after {reasons.duration(score.plan.seconds or 0)}. What was left counts as missed.")
    if score.closed:
        notes.append(messages.CLOSED)
    if score.plan.pass_mark is not None and not score.complete:
        notes.append("Left before the end, so neither passed nor failed.")
    if skills.keys() & {Skill.CATCHES, Skill.CLEAN_ROUNDS}:
        caught, clean = skills.get(Skill.CATCHES), skills.get(Skill.CLEAN_ROUNDS)
        misses, alarms = (each.answered - each.right - each.hinted if each else 0 for each in (caught, clean))
        notes.append(
            f"Catches: {caught.right + caught.hinted if caught else 0}. Misses: {misses}. False alarms: {alarms}."
        )
    elif score.false_alarms or skills.keys() & {Skill.LIMITS, Skill.CALLS, Skill.INCIDENTS}:
        notes.append(f"False alarms: {score.false_alarms}.")
    pays = skills.keys() & {Skill.PAYOUTS, Skill.INSURANCE, Skill.SIDE_BETS}
    if (pays or any(mark.overpaid for mark in score.marks)) and not shift_figures(score):
        notes.append(f"Overpaid: {sums(score.overpaid)}. Underpaid: {sums(score.underpaid)}.")
    over, under = score.mispaid(1, tokes=True), score.mispaid(-1, tokes=True)
    if any(over.values()) or any(under.values()):
        notes.append(f"On tokes, overpaid: {sums(over)}. Underpaid: {sums(under)}.")
    apart = [f"Slips of convention: {score.slips}."] * bool(score.slips)
    apart += [f"Hinted, so not counted as known: {score.hinted}."] * bool(score.hinted)
    notes += [" ".join(apart)] * bool(apart)
    if score.plan.paced and paces and score.paces:
        each_pace = (f"{p.topic} {p.seconds:g} s ({'within' if p.met else 'over'} {p.target:g})" for p in score.paces)
        notes.append(f"Time {time_taken(score)}. Median pace: {', '.join(each_pace)}.")
    if score.plan.to_beat is not None and score.out_of:
        notes.insert(0, sprint_note(score.clean, score.out_of, best=score.plan.to_beat))
    return notes


def _shift_lines(score: Score) -> list[str]:
    if (figures := shift_figures(score)) is None:
        return []
    time = clock(figures.seconds or 0)
    return [
        shift.pace(hands=figures.hands, rounds=figures.rounds, time=time, an_hour=figures.hands_an_hour),
        shift.cost(figures.faults, house=sums(figures.cost_the_house), players=sums(figures.cost_the_players)),
    ]
