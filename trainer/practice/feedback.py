"""A mark as the trainee reads it."""

from trainer.grading.mistakes import FALSE_ALARMS, Mistake
from trainer.grading.referee import Result
from trainer.practice.scene import Feedback, Paragraph
from trainer.practice.scoring.marks import Mark
from trainer.text import messages
from trainer.text.rulebook import rulebook

_LEFT_LYING = frozenset({Mistake.INSURANCE_LEFT, Mistake.SIDE_BET_LEFT})


def feedback_on(mark: Mark, *, at_once: bool = False, goes_on: bool = False) -> Feedback:
    """Whoever reads it `at_once` knows what the answer was. `goes_on` is for a round that is still being dealt."""
    text = mark.text if at_once else f"{mark.given} {mark.text}".strip()
    done = goes_on and mark.result is Result.FAULT and FALSE_ALARMS.isdisjoint(mark.mistakes)
    paragraphs = [Paragraph(messages.HEADINGS[mark.result], text, mark.wanted, done=done)]
    if done and not _LEFT_LYING.isdisjoint(mark.mistakes):
        paragraphs.append(Paragraph("", messages.OTHERS_SETTLED))
    if mark.note:
        paragraphs.append(Paragraph("", mark.note))
    rule = rulebook(mark.table.house)[mark.rule].text if mark.table and mark.rule else ""
    return Feedback(mark.result, tuple(paragraphs), mark.table, mark.payout, rule)
