"""The wording of a result, which every face shares."""

from trainer.faces.words import clock
from trainer.practice.score import Score
from trainer.rules.money import spoken


def score_headline(score: Score) -> str:
    if not score.out_of:
        return "No round was finished, so there is no score." if score.marks else "Nothing was scored."
    line = f"{score.per_cent}%: {score.clean} of {score.out_of} without a fault."
    if score.passed is not None:
        slow = score.plan.paced and not all(pace.met for pace in score.paces)
        line += f" {'Passed' if score.passed else 'Not passed'}: the mark is {score.plan.pass_mark:g}%"
        line += ", and a time target was missed." if slow else "."
    return line if score.complete else f"So far, {line}"


def score_notes(score: Score, *, paces: bool = True) -> list[str]:
    skills = {each.skill: each for each in score.skills}
    notes = [f"Time ran out with {score.out_of_time} of {score.plan.count} unfinished."] * bool(score.out_of_time)
    if score.plan.pass_mark is not None and not score.complete:
        notes.append("Left before the end, so neither passed nor failed.")
    if skills.keys() & {"catches", "clean-rounds"}:
        caught, clean = skills.get("catches"), skills.get("clean-rounds")
        misses, alarms = (each.answered - each.right if each else 0 for each in (caught, clean))
        notes.append(f"Catches: {caught.right if caught else 0}. Misses: {misses}. False alarms: {alarms}.")
    if skills.keys() & {"payouts", "insurance"}:
        over, under = (spoken(amount, score.currency) for amount in (score.overpaid, score.underpaid))
        notes.append(f"Overpaid: {over}. Underpaid: {under}.")
    apart = [f"Slips of convention: {score.slips}."] * bool(score.slips)
    apart += [f"Hinted, so not counted as known: {score.hinted}."] * bool(score.hinted)
    notes += [" ".join(apart)] * bool(apart)
    if score.plan.paced and paces and score.paces:
        each_pace = (f"{p.topic} {p.seconds:g} s ({'within' if p.met else 'over'} {p.target:g})" for p in score.paces)
        notes.append(f"Time {clock(score.seconds)}. Median pace: {', '.join(each_pace)}.")
    return notes
