"""A verdict, its reason and its terms in words, for the results, the menus, the report and the gradebook alike."""

from trainer.practice.scoring.verdict import Tally, Terms, Verdict
from trainer.text.numbers import counted


def outcome(verdict: Verdict) -> str:
    return {True: "passed", False: "not passed", None: ""}[verdict.passed]


def ending(verdict: Verdict) -> str:
    """What cut it short, if anything did."""
    if verdict.closed:
        return "closed by the instructor"
    return "out of time" if verdict.cut_short else ""


def share(verdict: Verdict) -> str:
    """'66%', or '66.66%' where rounding down would show a pass under a mark of 66.5."""
    tally = verdict.tally
    if verdict.mark is not None and not verdict.under_mark and tally.per_cent < verdict.mark:
        return f"{10_000 * tally.clean // tally.out_of / 100:g}%"
    return f"{tally.per_cent}%"


def breakdown(tally: Tally) -> str:
    """Neither a hint nor the clock is a fault, so each is counted apart."""
    parts = [f"{tally.clean} of {tally.out_of} correct"]
    if tally.hinted:
        parts.append(f"{tally.hinted} more with a hint")
    if tally.unfinished:
        parts.append(f"{tally.unfinished} not finished")
    return ", ".join([*parts, f"{tally.faulty or 'none'} wrong"] if parts[1:] else parts)


def judgement(verdict: Verdict) -> str:
    """'Not passed: the mark is 80%.' It is empty where there is no mark."""
    if verdict.mark is None:
        return ""
    said, mark = outcome(verdict).capitalize(), f"{verdict.mark:g}%"
    slow = ", ".join(f"{pace.topic} ({pace.seconds:g} s, target {pace.target:g} s)" for pace in verdict.too_slow)
    if slow and not verdict.under_mark:
        return f"{said}: too slow on {slow}, though the mark of {mark} was reached."
    return f"{said}: the mark is {mark}, and too slow on {slow}." if slow else f"{said}: the mark is {mark}."


def against_the_mark(verdict: Verdict) -> str:
    """For the trainee, under a verdict that is shown by itself."""
    slow = ", ".join(pace.topic.replace("-", " ") for pace in verdict.too_slow)
    if not slow:
        return f"The pass mark is {verdict.mark:g}%."
    if verdict.under_mark:
        return f"The pass mark is {verdict.mark:g}%. You were also too slow on {slow}."
    return f"You reached the pass mark of {verdict.mark:g}%, but you were too slow on {slow}."


def in_brief(verdict: Verdict) -> str:
    """'85%, passed', or '5%, out of time'."""
    return ", ".join(filter(None, (share(verdict), outcome(verdict), "" if verdict.passed else ending(verdict))))


def figures(verdict: Verdict) -> str:
    """'5%: 1 of 20 correct, 19 not finished, none wrong. Out of time.'"""
    counts = f"{share(verdict)}: {breakdown(verdict.tally)}."
    return f"{counts} {ending(verdict).capitalize()}." if ending(verdict) else counts


def in_full(verdict: Verdict) -> str:
    return f"{figures(verdict)} {judgement(verdict)}".strip()


def causes(verdict: Verdict) -> list[str]:
    """Why it is not done, each in a few words. Faults are named only where they alone would have failed it."""
    tally, found = verdict.tally, []
    if verdict.under_mark:
        by_faults = Verdict(tally._replace(clean=tally.out_of - tally.faulty), verdict.mark).under_mark
        named = {"faults": tally.faulty and by_faults, "hints": tally.hinted}
        found = [cause for cause, applies in named.items() if applies]
    if ending(verdict) and not verdict.done:
        found.append(ending(verdict))
    return [*found, "too slow"] if verdict.too_slow and verdict.mark is not None else found


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    parts = (counted(n, unit) for n, unit in ((minutes, "minute"), (rest, "second")) if n)
    return " ".join(parts) or "0 seconds"


def conditions(terms: Terms) -> list[str]:
    """['10 rounds', '7 seats', 'level 2', 'a limit of 15 minutes']. Only a table has seats, and it deals rounds."""
    parts = [
        terms.length and terms.seats and counted(terms.length, "round"),
        terms.seats and counted(terms.seats, "seat"),
        terms.level and f"level {terms.level}",
        terms.bets and f"bets of {terms.bets}",
        terms.seconds and f"a limit of {duration(terms.seconds)}",
    ]
    return [part for part in parts if isinstance(part, str) and part]
