"""Reading a stack of chips."""

from trainer.game.chips import in_order
from trainer.game.skills import Skill
from trainer.grading.mistakes import Mistake
from trainer.practice.exercises.figure import TypingFigure
from trainer.practice.items import StackItem
from trainer.text import asks, figures


class ReadingStack(TypingFigure):
    ask = asks.STACK
    skill = Skill.CHIPS

    def __init__(self, item: StackItem) -> None:
        super().__init__(item, item.round)
        self.stack = self.table().stack(self.hand.wager, self.hand.bet)
        self.right, self.working = self.hand.bet, figures.stack_proved(self.house, self.stack)

    def _mistakes(self, said: int) -> dict[Mistake, bool]:
        short, stack = self.right - said, in_order(self.stack)
        return {
            Mistake.COLOUR_MISSED: len(stack) > 1 and any(short == chip.value * number for chip, number in stack),
            Mistake.CHIP_MISCOUNTED: any(abs(short) == chip.value for chip, _ in stack),
        }
