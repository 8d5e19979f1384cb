"""The wording of a result, which every face shares."""

from trainer.game.money import sums
from trainer.game.skills import Skill
from trainer.practice import reasons
from trainer.practice.score import Score, SkillScore
from trainer.text.controls import clock


def score_headline(score: Score) -> str:
    if not score.out_of:
        return "No round was finished, so there is no score." if score.marks else "Nothing was scored."
    return ("" if score.complete else "So far, ") + reasons.in_full(score.verdict)


def skill_count(skill: SkillScore, word: str = "") -> str:
    """'3 of 5', or with a `word` '3 of 5 right'; and the hinted answers, which are no faults."""
    return f"{skill.right} of {skill.answered} {word}".strip() + f", {skill.hinted} more with a hint" * bool(
        skill.hinted
    )


def time_taken(score: Score) -> str:
    """An attempt that is looked at again knows only the time of its last answer."""
    return clock(score.plan.seconds or 0 if score.out_of_time else score.seconds)


def score_notes(score: Score, *, paces: bool = True) -> list[str]:
    skills = {each.skill: each for each in score.skills}
    notes = []
    if score.out_of_time:
        notes.append(f"Time ran out after {reasons.duration(score.plan.seconds or 0)}. What was left counts as missed.")
    if score.plan.pass_mark is not None and not score.complete:
        notes.append("Left before the end, so neither passed nor failed.")
    if skills.keys() & {Skill.CATCHES, Skill.CLEAN_ROUNDS}:
        caught, clean = skills.get(Skill.CATCHES), skills.get(Skill.CLEAN_ROUNDS)
        misses, alarms = (each.answered - each.right - each.hinted if each else 0 for each in (caught, clean))
        notes.append(
            f"Catches: {caught.right + caught.hinted if caught else 0}. Misses: {misses}. False alarms: {alarms}."
        )
    if skills.keys() & {Skill.PAYOUTS, Skill.INSURANCE}:
        notes.append(f"Overpaid: {sums(score.overpaid)}. Underpaid: {sums(score.underpaid)}.")
    apart = [f"Slips of convention: {score.slips}."] * bool(score.slips)
    apart += [f"Hinted, so not counted as known: {score.hinted}."] * bool(score.hinted)
    notes += [" ".join(apart)] * bool(apart)
    if score.plan.paced and paces and score.paces:
        each_pace = (f"{p.topic} {p.seconds:g} s ({'within' if p.met else 'over'} {p.target:g})" for p in score.paces)
        notes.append(f"Time {time_taken(score)}. Median pace: {', '.join(each_pace)}.")
    return notes
