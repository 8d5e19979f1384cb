"""Feedback and results, in lines."""

from collections.abc import Iterator

from trainer.grading.answers import Action
from trainer.practice.plans import Mode
from trainer.practice.scene import Feedback, Results
from trainer.text.controls import CONTROLS


def feedback_lines(feedback: Feedback) -> list[str]:
    return [f"{each.heading} {each.in_full(_command, typed=True)}" for each in feedback.paragraphs]


def _command(action: Action) -> str:
    return f'"{CONTROLS[action].word}"'


def result_lines(results: Results) -> Iterator[str]:
    yield f"Results: {results.title}. {results.headline}"
    for skill in results.skills:
        time = "" if skill.seconds is None else f", median {skill.seconds:.1f} seconds"
        yield f"{skill.name}: {skill.in_words('right')}{time}."
    yield from filter(None, (*results.notes, results.withheld))
    for review in results.mistakes if results.mode is Mode.EXAM else ():
        lead = review.ask or f"{review.title}:" * bool(review.title)
        yield " ".join([lead, *feedback_lines(review.feedback)]).strip()
