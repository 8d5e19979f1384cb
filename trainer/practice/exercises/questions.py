"""The exercises that ask one question: a total, a stack, the most insurance, or a question from a pack."""

from abc import abstractmethod

from trainer.game.cards import total
from trainer.game.chips import in_order
from trainer.game.money import spoken
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.game.value import replace
from trainer.game.view import HandView, Laid, SeatView, TableView
from trainer.game.wagers import DEALER, Spot, Wager, WagerKind
from trainer.grading.mistakes import Mistake
from trainer.practice.exercises.base import Exercise, Wants
from trainer.practice.items import Item, MostInsuranceItem, Question, QuestionItem, Reply, StackItem, TotalItem
from trainer.practice.scoring.score import Mark, mark_on
from trainer.text.cards import counted_out
from trainer.text.feedback import likely_mistake
from trainer.text.mistakes import MISTAKES
from trainer.text.pit import stack_proved
from trainer.text.settlements import half


class TypingFigure(Exercise):
    """It shows a bet for an amount, or cards for a number. A kind sets `right` and `working`, and names mistakes."""

    wants: Wants = "amount"
    skill: Skill
    rule: Rule | None = None
    nudge = "Count one colour at a time."
    unexplained = Mistake.WRONG_AMOUNT  # where no named mistake fits
    names_mistakes = False  # where the name says more than the two figures do
    subject: str  # of the sentence that gives the figure
    right: int
    working: str

    def __init__(self, item: Item, round_: Round) -> None:
        super().__init__(item)
        self.house = round_.house
        self.hand = next(iter(round_.hands.values()))[0]
        self._stacks = tuple(each for each in round_.scenario.seat(self.hand.seat).stacks if each[0] is WagerKind.HAND)

    def table(self) -> TableView:
        wager = Wager(self.hand.seat, 1)
        cards, bet = ((), self.hand.bet) if self.wants == "amount" else (tuple(map(Laid, self.hand.cards)), 0)
        seat = SeatView(wager.seat, (HandView(wager, cards, bet),), stacks=self._stacks)
        return TableView(self.house, (seat,), (), wager)

    def solution(self) -> str:
        return f"{self.subject} is {self._written(self.right)}: {self.working}."

    def reply(self, reply: Reply) -> list[Mark]:
        assert isinstance(reply, int)
        self.over = True
        if reply == self.right:
            return [mark_on(self.skill, rule=self.rule, table=self.table(), given=self.solution())]
        mistakes = tuple(mistake for mistake, fits in self._mistakes(reply).items() if fits)
        text = f"{self.subject} is {self._written(self.right)}, not {self._written(reply)}: {self.working}."
        if self.names_mistakes and mistakes:
            text += f" {likely_mistake(MISTAKES[each].name for each in mistakes)}"
        return [mark_on(self.skill, *(mistakes or [self.unexplained]), rule=self.rule, table=self.table(), text=text)]

    def _written(self, figure: int) -> str:
        return self.house.money(figure) if self.wants == "amount" else str(figure)

    @abstractmethod
    def _mistakes(self, said: int) -> dict[Mistake, bool]:
        """Whether each would give this wrong figure."""


class AddingUp(TypingFigure):
    wants = "number"
    ask = "What is the best total?"
    subject = "The total"
    skill = Skill.TOTALS
    rule = Rule.BEST_TOTAL
    nudge = "Add one card at a time."
    unexplained = Mistake.WRONG_TOTAL

    def __init__(self, item: TotalItem) -> None:
        super().__init__(item, item.round)
        self.right, self.working = total(self.hand.cards), counted_out(self.hand.cards)

    def _mistakes(self, said: int) -> dict[Mistake, bool]:
        return {
            Mistake.BUST_AS_21: (said, self.right) == (21, 22),
            Mistake.MISCOUNTED: abs(said - self.right) == 1 and len(self.hand.cards) >= 4,
        }


class ReadingStack(TypingFigure):
    ask = "How much is this stack?"
    subject = "The stack"
    skill = Skill.CHIPS
    names_mistakes = True

    def __init__(self, item: StackItem) -> None:
        super().__init__(item, item.round)
        self.stack = self.table().stack(self.hand.wager, self.hand.bet)
        self.right, self.working = self.hand.bet, stack_proved(self.house, self.stack)
        if in_order(self.stack) != self.stack:
            self.working = f"sort it, and count {self.working}"

    def _mistakes(self, said: int) -> dict[Mistake, bool]:
        short, stack = self.right - said, in_order(self.stack)
        return {
            Mistake.COLOUR_MISSED: len(stack) > 1 and any(short == chip.value * number for chip, number in stack),
            Mistake.CHIP_MISCOUNTED: any(abs(short) == chip.value for chip, _ in stack),
        }


class LimitingInsurance(TypingFigure):
    ask = "What is the most insurance for this bet?"
    subject = "The most insurance"
    skill = Skill.INSURANCE
    rule = Rule.INSURANCE_LIMIT

    def __init__(self, item: MostInsuranceItem) -> None:
        super().__init__(item, item.round)
        self.right = self.house.most_insurance(self.hand.bet)
        self.working = half(self.house, self.hand.bet, self.right)

    def _mistakes(self, said: int) -> dict[Mistake, bool]:
        return {Mistake.INSURANCE_OVER_HALF: said > self.right, Mistake.INSURANCE_CUT_SHORT: said < self.right}


class Answering(Exercise):
    """By choosing an option, or by giving an amount."""

    item: Question

    def __init__(self, item: Question) -> None:
        super().__init__(item)
        self.ask, self._table = item.ask, item.shown.table() if item.shown else None
        self._first, self.spots = self._table, item.shown.spots() if item.shown else []
        if isinstance(item, QuestionItem):
            wrong = next(option for n, option in enumerate(item.options) if n != item.right)
            self.wants, self.options, self.nudge = "choice", item.options, f"The answer is not this: {wrong}"
            self.right, self.answer = item.right, item.options[item.right]
        else:
            self.wants, self.nudge = "amount", "Work out one colour, or one part, at a time."
            self.right, self.answer = item.amount, item.answer

    def table(self) -> TableView | None:
        return self._table

    def enlarge(self, spot: Spot) -> None:
        """On a small screen, a bet can be counted only in the close-up."""
        first = self._first
        if first and (spot == DEALER or spot in self.spots or first.wager(spot)):
            self._table = first if spot == first.marker else replace(first, marker=spot, gesture=None)

    def solution(self) -> str:
        return f"The answer is: {_with_stop(self.answer)}"

    def reply(self, reply: Reply) -> list[Mark]:
        assert isinstance(reply, int)
        self.over, note = True, self.item.note
        if reply == self.right:
            return [mark_on(Skill.QUESTIONS, text=self.answer, note=note, table=self._first)]
        given = f"You answered: {_with_stop(self.options[reply] if self.options else spoken(reply))}"
        text = self.solution()
        return [mark_on(Skill.QUESTIONS, Mistake.QUESTION_MISSED, given=given, text=text, note=note, table=self._first)]


def _with_stop(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."
