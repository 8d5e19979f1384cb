"""Halving a bet, for the most insurance that it may take."""

from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.game.steps import LimitInsurance
from trainer.grading.mistakes import Mistake
from trainer.practice.exercises.figure import TypingFigure
from trainer.practice.items import MostInsuranceItem
from trainer.text import asks
from trainer.text.working import working


class LimitingInsurance(TypingFigure):
    ask = asks.MOST_INSURANCE
    skill = Skill.INSURANCE
    rule = Rule.INSURANCE_LIMIT

    def __init__(self, item: MostInsuranceItem) -> None:
        super().__init__(item, item.round)
        self.right = self.house.most_insurance(self.hand.bet)
        self.working = working(item.round, LimitInsurance(self.hand, self.right))

    def _mistakes(self, said: int) -> dict[Mistake, bool]:
        return {Mistake.INSURANCE_OVER_HALF: said > self.right, Mistake.INSURANCE_CUT_SHORT: said < self.right}
