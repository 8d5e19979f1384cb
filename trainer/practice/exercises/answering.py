"""Answering a pack's question."""

from trainer.game.money import spoken
from trainer.game.skills import Skill
from trainer.game.value import replace
from trainer.grading.mistakes import Mistake
from trainer.grading.referee import Result
from trainer.practice.exercises.base import Exercise
from trainer.practice.items import AmountQuestionItem, QuestionItem, Reply
from trainer.practice.scoring.marks import Mark


class Answering(Exercise):
    """By choosing an option, or by giving an amount."""

    item: QuestionItem | AmountQuestionItem

    def __init__(self, item: QuestionItem | AmountQuestionItem) -> None:
        super().__init__(item)
        self.ask = item.ask
        if isinstance(item, QuestionItem):
            wrong = next(option for n, option in enumerate(item.options) if n != item.right)
            self.wants, self.options, self.nudge = "choice", item.options, f"The answer is not this: {wrong}"
            self.right, self.answer = item.right, item.options[item.right]
        else:
            self.wants, self.nudge = "amount", "Work out one colour, or one part, at a time."
            self.right, self.answer = item.amount, item.answer

    def solution(self) -> str:
        return f"The answer is: {_with_stop(self.answer)}"

    def reply(self, reply: Reply) -> list[Mark]:
        assert isinstance(reply, int)
        self.over, skill = True, Skill.QUESTIONS
        mark = Mark(result=Result.RIGHT, skill=skill, topic=skill, text=self.answer, note=self.item.note)
        if reply == self.right:
            return [mark]
        given = f"You answered: {_with_stop(self.options[reply] if self.options else spoken(reply))}"
        return [
            replace(mark, result=Result.FAULT, mistakes=(Mistake.QUESTION_MISSED,), given=given, text=self.solution())
        ]


def _with_stop(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."
