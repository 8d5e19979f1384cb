"""Answering a pack's question."""

from trainer.game.money import spoken
from trainer.game.skills import Skill
from trainer.game.value import replace
from trainer.grading.mistakes import Mistake
from trainer.grading.referee import Result
from trainer.practice.exercises.base import Exercise
from trainer.practice.items import AmountQuestionItem, QuestionItem, Reply
from trainer.practice.scoring.marks import Mark
from trainer.text import questions


class Answering(Exercise):
    wants = "choice"
    item: QuestionItem

    def __init__(self, item: QuestionItem) -> None:
        super().__init__(item)
        self.ask, self.options = item.ask, item.options

    def hints(self) -> list[str]:
        wrong = next(option for n, option in enumerate(self.options) if n != self.item.right)
        return questions.hints(wrong=wrong, right=self.options[self.item.right])

    def reply(self, reply: Reply) -> list[Mark]:
        assert isinstance(reply, int)
        self.over, due = True, self.options[self.item.right]
        mark = Mark(
            result=Result.RIGHT, skill=Skill.QUESTIONS, topic=Skill.QUESTIONS, text=due, rule_text=self.item.note
        )
        if reply == self.item.right:
            return [mark]
        chosen = questions.chosen(self.options[reply])
        return [replace(mark, result=Result.FAULT, mistakes=(Mistake.QUESTION_MISSED,), text=chosen, due=due)]


class AnsweringAmount(Exercise):
    wants = "amount"
    item: AmountQuestionItem

    def __init__(self, item: AmountQuestionItem) -> None:
        super().__init__(item)
        self.ask, self.right = item.ask, item.amount

    def hints(self) -> list[str]:
        return questions.amount_hints(self.item.answer)

    def reply(self, reply: Reply) -> list[Mark]:
        assert isinstance(reply, int)
        self.over, due = True, self.item.answer
        mark = Mark(
            result=Result.RIGHT, skill=Skill.QUESTIONS, topic=Skill.QUESTIONS, text=due, rule_text=self.item.note
        )
        if reply == self.right:
            return [mark]
        typed = questions.typed(spoken(reply))
        return [replace(mark, result=Result.FAULT, mistakes=(Mistake.QUESTION_MISSED,), text=typed, due=due)]
