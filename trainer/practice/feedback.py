"""A mark as the trainee reads it."""

from trainer.game.skills import Skill
from trainer.grading.referee import Result
from trainer.practice.scene import Feedback, Paragraph
from trainer.practice.scoring.marks import Mark
from trainer.text import messages
from trainer.text.rulebook import rulebook


def feedback_on(mark: Mark, *, goes_on: bool = False) -> Feedback:
    """`goes_on` is for a round that is still being dealt."""
    question = mark.skill is Skill.QUESTIONS
    paragraphs = [Paragraph(messages.HEADINGS[mark.result], mark.text)]
    if mark.due and mark.result != Result.RIGHT:
        heading, outcome = messages.THE_ANSWER if question else messages.DUE, messages.DONE_FOR_YOU * goes_on
        paragraphs.append(Paragraph(heading, mark.due, mark.wanted, outcome=outcome))
    if question and mark.rule_text:
        paragraphs.append(Paragraph("", mark.rule_text))
    rule = rulebook(mark.table.house)[mark.rule].text if mark.table and mark.rule else ""
    return Feedback(mark.result, tuple(paragraphs), mark.table, mark.payout, rule)
