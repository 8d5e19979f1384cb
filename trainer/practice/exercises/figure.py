"""What is shared by the exercises that show one hand and ask for one figure."""

from abc import abstractmethod

from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.game.value import replace
from trainer.game.view import HandView, SeatView, TableView
from trainer.game.wagers import Wager, WagerKind
from trainer.grading.mistakes import Mistake
from trainer.grading.referee import Result
from trainer.practice.exercises.base import Exercise, Wants
from trainer.practice.items import Item, Reply
from trainer.practice.scoring.marks import Mark
from trainer.text import figures
from trainer.text.hints import STACK_NUDGE
from trainer.text.rulebook import cited


class TypingFigure(Exercise):
    """As it stands it shows a bet and wants an amount. A kind sets `right` and `working`, and names its mistakes."""

    wants: Wants = "amount"
    skill: Skill
    rule: Rule | None = None
    nudge = STACK_NUDGE
    unexplained = Mistake.WRONG_AMOUNT  # where no named mistake fits
    right: int
    working: str

    def __init__(self, item: Item, round_: Round) -> None:
        super().__init__(item)
        self.house = round_.house
        self.hand = next(iter(round_.hands.values()))[0]
        self._stacks = tuple(each for each in round_.scenario.seat(self.hand.seat).stacks if each[0] is WagerKind.HAND)

    def table(self) -> TableView:
        wager = Wager(self.hand.seat, 1)
        seat = SeatView(wager.seat, (self._shown(wager),), stacks=self._stacks)
        return TableView(self.house, (seat,), (), wager)

    def hints(self) -> list[str]:
        return [self.nudge, self.working]

    def reply(self, reply: Reply) -> list[Mark]:
        assert isinstance(reply, int)
        self.over = True
        mark = Mark(result=Result.RIGHT, skill=self.skill, topic=self.skill, rule=self.rule, table=self.table())
        if reply == self.right:
            return [replace(mark, due=self.working)]
        mistakes = tuple(mistake for mistake, fits in self._mistakes(reply).items() if fits)
        text = figures.wrong_figure(said=self._written(reply), right=self._written(self.right), mistakes=mistakes)
        fault = replace(
            mark,
            result=Result.FAULT,
            mistakes=mistakes or (self.unexplained,),
            text=f"{text} {self.working}",
            rule_text=cited(self.house, self.rule) if self.rule else "",
        )
        return [fault]

    def _shown(self, wager: Wager) -> HandView:
        return HandView(wager, (), self.hand.bet)

    def _written(self, figure: int) -> str:
        return self.house.money(figure)

    @abstractmethod
    def _mistakes(self, said: int) -> dict[Mistake, bool]:
        """Whether each would give this wrong figure."""
