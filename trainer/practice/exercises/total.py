"""Adding up a hand."""

from trainer.game.cards import total
from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.game.view import HandView, Laid
from trainer.game.wagers import Wager
from trainer.grading.mistakes import Mistake
from trainer.practice.exercises.figure import TypingFigure
from trainer.practice.items import TotalItem
from trainer.text import asks, figures
from trainer.text.hints import TOTAL_NUDGE


class AddingUp(TypingFigure):
    wants = "number"
    ask = asks.TOTAL
    skill = Skill.TOTALS
    rule = Rule.BEST_TOTAL
    nudge = TOTAL_NUDGE
    unexplained = Mistake.WRONG_TOTAL

    def __init__(self, item: TotalItem) -> None:
        super().__init__(item, item.round)
        self.right, self.working = total(self.hand.cards), figures.hand_added_up(self.hand.cards)

    def _shown(self, wager: Wager) -> HandView:
        return HandView(wager, tuple(map(Laid, self.hand.cards)), 0)

    def _written(self, figure: int) -> str:
        return str(figure)

    def _mistakes(self, said: int) -> dict[Mistake, bool]:
        return {
            Mistake.BUST_AS_21: (said, self.right) == (21, 22),
            Mistake.MISCOUNTED: abs(said - self.right) == 1 and len(self.hand.cards) >= 4,
        }
