"""Feedback and results, in lines."""

from trainer.grading.answers import Action
from trainer.practice.scene import Feedback
from trainer.text.controls import CONTROLS


def feedback_lines(feedback: Feedback) -> list[str]:
    return [f"{each.heading} {each.in_full(_command, typed=True)}" for each in feedback.paragraphs]


def _command(action: Action) -> str:
    return f'"{CONTROLS[action].word}"'
