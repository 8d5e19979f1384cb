"""What is said of today's plan, and of being ready."""

from trainer.text.numbers import counted

REVIEW_TITLE = "Misses that are due again"
REVIEW_ABOUT = "What you missed comes back the next day, and then after 3, 7 and 14 days while you get it right."
READY_LABEL, DATE_LABEL = "Am I ready?", "Audition date"
DATE_ABOUT = "Set it, and the plan counts the days."
DATE_ASK = "When is your audition? Type a date such as 15 March, Friday or in 3 weeks, or none."
DONE = "done"


def heading(minutes: int, left: int) -> str:
    if not left:
        return "Today's plan is done"
    return f"Today's {minutes} minutes" + f", {left} to go" * (left < minutes)


def countdown(days: int) -> str:
    if days < 0:
        return f"{counted(-days, 'day')} ago"
    return f"{counted(days, 'day')} left" if days else "today"


def audition_on(day: str, days: int) -> str:
    return f"Your audition {'was' if days < 0 else 'is'} on {day}: {countdown(days)}."


def review_label(items: int) -> str:
    return f"{items} {'miss' if items == 1 else 'misses'}, due again"


def too_few(answers: int, *, needed: int, days: int) -> str:
    return f"{answers} of the {needed} answers needed in the last {days} days."


WHAT_COUNTS = (
    "Answers count in practice and exam mode. They do not count in learn mode, after a hint, "
    "when you redo a miss, or in a class's exam."
)
LADDER_COUNTS = "Only this ladder and the blackjacks drill and sprint count, and not in learn mode or after a hint."


def too_few_timed(timed: int, *, needed: int) -> str:
    return f"{timed} of the {needed} timed answers needed. Drills are timed. A quiz, or a first go at a lesson, is not."


def inaccurate(per_cent: int, *, answers: int, needed: float) -> str:
    return f"{per_cent}% right in the last {counted(answers, 'answer')}, and {needed:g}% is needed."


def slow(seconds: float, target: float) -> str:
    return f"{seconds:g} s an answer, and the target is {target:g} s."


KEEP_UP = "Up to the standard. This keeps it so."


def no_audition(days: int) -> str:
    return f"None finished in the last {days} days under this house, on the standards' terms."


def verdict(missing: int, *, school: str, own: bool) -> str:
    if missing:
        return f"Not ready yet. {counted(missing, 'thing')} {'is' if missing == 1 else 'are'} missing"
    whose = f"the standards of {school or 'your school'}" if own else "this program's default standards"
    return f"Ready, by {whose}. Your hands, with real cards and chips, are not tested here"
