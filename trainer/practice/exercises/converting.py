"""Paying a bet by conversion: first the larger chips, and then the change that comes back out of the bet."""

from trainer.game.chips import Stack, in_order, value_of
from trainer.game.exchanges import Conversion, Misstep
from trainer.game.money import Money
from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.game.steps import Pay
from trainer.game.view import TableView
from trainer.grading.answers import Answer
from trainer.grading.mistakes import Mistake
from trainer.grading.referee import Referee
from trainer.practice.exercises.base import Exercise, Wants
from trainer.practice.items import ConversionItem, Reply
from trainer.practice.scoring.score import Mark, mark_on
from trainer.text.pit import stack_words


class Converting(Exercise):
    wants: Wants = "chips"
    nudge = "Work out the winnings. Then round up to an amount that larger chips can make."

    def __init__(self, item: ConversionItem) -> None:
        super().__init__(item)
        self.house, paid = item.round.house, item.round.steps[item.step]
        assert isinstance(paid, Pay)
        self._picture = Referee(item.round, only=item.step).view()
        small, number = self._picture.stack(paid.spot, paid.stake)[0]
        self.conversion = Conversion(small, number, paid.amount)
        self.given = self.conversion.usual(self.house.chips) or ()  # until the trainee has given others
        self.ask = f"Pay in larger chips, with no {small.colour}. Which chips do you give?"

    @property
    def right(self) -> Money:
        return self.conversion.change_from(self.given)

    def table(self) -> TableView:
        return self._picture

    def solution(self) -> str:
        money, (small, _, winnings) = self.house.money, self.conversion
        back = f", and take back {self.right // small.value} {small.colour} ({money(self.right)})" if self.right else ""
        return f"The bet wins {money(winnings)}, so give {self._chips(self.given)}{back}."

    def reply(self, reply: Reply) -> list[Mark]:
        return [self._give(reply.chips) if isinstance(reply, Answer) else self._take_back(reply)]

    def _give(self, chips: Stack) -> Mark:
        given = f"You gave {self._chips(chips)}."
        if misstep := self.conversion.misstep_in(chips):
            self.over = True
            mistake, objection = self._named(misstep, chips)
            return self._mark(given, mistake, text=f"{objection} {self.solution()}")
        self.given, self.nudge = chips, "The change is what you gave, minus the winnings."
        self.over, self.wants = not self.right, "amount"
        self.ask = f"You gave {stack_words(in_order(chips))}. How much do you take back?"
        return self._mark(given if self.over else "Those chips are enough.")

    def _named(self, misstep: Misstep, chips: Stack) -> tuple[Mistake, str]:
        apart, colour = self.house.money(abs(self.conversion.change_from(chips))), self.conversion.small.colour
        return {
            Misstep.NOT_CONVERTED: (Mistake.NOT_CONVERTED, f"Use chips larger than {colour}."),
            Misstep.SHORT: (Mistake.CONVERSION_SHORT, f"That is {apart} too little."),
            Misstep.NO_CHANGE_IN_BET: (Mistake.NO_CHANGE_IN_BET, f"You cannot take {apart} change from this bet."),
        }[misstep]

    def _take_back(self, change: Money) -> Mark:
        self.over, money = True, self.house.money
        if change == self.right:
            return self._mark(f"You took back {money(change)}.")
        working = f"you gave {money(value_of(self.given))}, and the bet wins {money(self.conversion.winnings)}"
        text = f"Take back {money(self.right)}, not {money(change)}: {working}."
        return self._mark("", Mistake.WRONG_CHANGE, text=text)

    def _chips(self, chips: Stack) -> str:
        return f"{stack_words(in_order(chips))} ({self.house.money(value_of(chips))})"

    def _mark(self, given: str, *mistakes: Mistake, text: str = "") -> Mark:
        return mark_on(Skill.CHIPS, *mistakes, rule=Rule.CONVERSION, given=given, text=text, table=self._picture)
