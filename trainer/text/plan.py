"""What is said of being ready, and of the steps of today's plan."""

from trainer.text.numbers import counted

REVIEW_ABOUT = "A mistake comes back the next day. If you then get it right, it comes back after 3, 7 and 14 days."
WHAT_COUNTS = "Answers do not count in learn mode, after a hint, when you redo a mistake, or in a class's exam."
KEEP_UP = "You are good at this. Practice keeps it that way."


def review_label(items: int) -> str:
    return f"Redo {counted(items, 'earlier mistake')}"


def too_few(answers: int, *, needed: int) -> str:
    return f"You have given {answers} of the {needed} answers."


def too_few_timed(timed: int, *, needed: int) -> str:
    return (
        f"You have given {timed} of the {needed} timed answers. Drills are timed, but quizzes and new lessons are not."
    )


def inaccurate(per_cent: int, *, answers: int, needed: float) -> str:
    return f"{per_cent}% of your last {counted(answers, 'answer')} were right. You need {needed:g}%."


def slow(seconds: float, target: float) -> str:
    return f"You take {seconds:g} seconds for an answer. The target is {target:g}."


def no_audition(days: int) -> str:
    return f"You have not finished a full mock audition at this table in the last {days} days."
