"""Paying a bet by conversion: first the larger chips, and then the change that comes back out of the bet."""

from trainer.game.chips import Stack
from trainer.game.exchanges import Conversion, Misstep
from trainer.game.money import Money
from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.game.steps import Pay
from trainer.game.value import replace
from trainer.game.view import TableView
from trainer.grading.answers import Answer
from trainer.grading.mistakes import Mistake
from trainer.grading.referee import Referee, Result
from trainer.practice.exercises.base import Exercise, Wants
from trainer.practice.items import ConversionItem, Reply
from trainer.practice.scoring.marks import Mark
from trainer.text import pit_drills as words
from trainer.text.rulebook import cited

_MISTAKES = {
    Misstep.NOT_CONVERTED: Mistake.NOT_CONVERTED,
    Misstep.SHORT: Mistake.CONVERSION_SHORT,
    Misstep.NO_CHANGE_IN_BET: Mistake.NO_CHANGE_IN_BET,
}


class Converting(Exercise):
    wants: Wants = "chips"

    def __init__(self, item: ConversionItem) -> None:
        super().__init__(item)
        self.house, paid = item.round.house, item.round.steps[item.step]
        assert isinstance(paid, Pay)
        self._picture = Referee(item.round, only=item.step).view()
        small, number = self._picture.stack(paid.spot, paid.stake)[0]
        self.conversion = Conversion(small, number, paid.amount)
        self.given = self.conversion.usual(self.house.chips) or ()  # until the trainee has given others
        self.ask = words.conversion_ask(small)

    @property
    def right(self) -> Money:
        return self.conversion.change_from(self.given)

    def table(self) -> TableView:
        return self._picture

    def hints(self) -> list[str]:
        nudge = words.CONVERSION_NUDGE if self.wants == "chips" else words.CHANGE_NUDGE
        return [nudge, self._working()]

    def reply(self, reply: Reply) -> list[Mark]:
        return [self._give(reply.chips) if isinstance(reply, Answer) else self._take_back(reply)]

    def _give(self, chips: Stack) -> Mark:
        if misstep := self.conversion.misstep_in(chips):
            self.over = True
            return self._fault(_MISTAKES[misstep], words.misstep_made(self.house, self.conversion, chips, misstep))
        self.given = chips
        self.over, self.wants, self.ask = not self.right, "amount", words.change_ask(chips)
        return self._mark(self._working() if self.over else words.GOOD_CHIPS)

    def _take_back(self, change: Money) -> Mark:
        self.over = True
        if change == self.right:
            return self._mark(self._working())
        return self._fault(Mistake.WRONG_CHANGE, words.wrong_change(self.house, taken=change, right=self.right))

    def _working(self) -> str:
        return words.conversion_working(self.house, self.conversion, self.given)

    def _mark(self, due: str) -> Mark:
        skill = Skill.CHIPS
        return Mark(result=Result.RIGHT, skill=skill, topic=skill, rule=Rule.CONVERSION, table=self._picture, due=due)

    def _fault(self, mistake: Mistake, text: str) -> Mark:
        mark, rule_text = self._mark(self._working()), cited(self.house, Rule.CONVERSION)
        return replace(mark, result=Result.FAULT, mistakes=(mistake,), text=text, rule_text=rule_text)
