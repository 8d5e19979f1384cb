"""Items in play: each kind says what it shows and wants, and marks the replies."""

from dataclasses import replace
from types import MappingProxyType
from typing import Literal, assert_never

from trainer.game.cards import total
from trainer.game.chips import cut
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.game.steps import Do, LimitInsurance, Pay, Stage, Step, skill_of
from trainer.game.view import HandView, Laid, SeatView, TableView
from trainer.game.wagers import DEALER, Wager
from trainer.grading.answers import IGNORES_MARKER, NEEDS_AMOUNT, PLAYS, Action, Answer, right_answer
from trainer.grading.diagnosis import Diagnosis, diagnose
from trainer.grading.mistakes import Mistake
from trainer.grading.referee import Referee, Ruling
from trainer.practice.items import (
    Item,
    MostInsuranceItem,
    PayoutItem,
    QuestionItem,
    Reply,
    RoundItem,
    StackItem,
    StepItem,
    TotalItem,
    WatchItem,
)
from trainer.practice.marks import Mark, Saved, SavedMark, Wanted
from trainer.text.cards import counted_out
from trainer.text.feedback import explain, slip_text
from trainer.text.instructions import done_at, instruction
from trainer.text.mistakes import MISTAKES
from trainer.text.rulebook import cited
from trainer.text.working import working

Wants = Literal["step", "choice", "amount", "number"]

_DRILL_ACTIONS = {
    Skill.SIGNALS: tuple(action for action in Action if action in PLAYS),
    Skill.DRAWS: (Action.CARD, Action.MOVE_ON),
    Skill.PAYOUTS: (Action.PAY, Action.TAKE, Action.PUSH),
}
_DRILL_ASKS = {
    Skill.SIGNALS: "What do you do?",
    Skill.DRAWS: "Draw, or move on?",
    Skill.PAYOUTS: "Does the marked hand win?",
}
_NUDGES = {
    Stage.OFFER: "Look at your up card.",
    Stage.INSURING: "Look at what each seat has put on the insurance line, or is saying.",
    Stage.PEEK: "Look at your up card. Could you have a blackjack?",
    Stage.NO_BLACKJACK: "You have no blackjack. Is anything still on the insurance line?",
    Stage.NATURALS: "Has any seat a blackjack? See on the felt when this house pays them.",
    Stage.PLAY: "Add up the hand that you have reached, then watch the player's hand.",
    Stage.DEALER: "The players have finished. What does your own hand need?",
    Stage.SETTLE: "Compare the hand with yours, then read its chips.",
}


class Exercise:
    wants: Wants = "step"
    ask = ""
    options: tuple[str, ...] = ()
    actions: tuple[Action, ...] = ()
    referee: Referee | None = None  # where the trainee has a marker to move
    over = False

    def __init__(self, item: Item) -> None:
        self.item = item

    def table(self) -> TableView | None:
        return None

    def needs_amount(self, action: Action) -> bool:
        return False

    def hints(self) -> list[str]:
        """From a nudge to the answer."""
        raise NotImplementedError

    def reply(self, reply: Reply) -> list[Mark]:
        raise NotImplementedError

    def done(self) -> tuple[str, ...]:
        """The ids of the steps that the last reply did."""
        return ()

    def restore(self, saved: Saved) -> list[Mark]:
        """Takes a saved answer again. It keeps the marks that it had."""
        return [_as_saved(mark, kept, saved) for mark, kept in zip(self.reply(saved.reply), saved.marks, strict=False)]


def _as_saved(mark: Mark, kept: SavedMark, saved: Saved) -> Mark:
    return replace(mark, hinted=saved.hinted, **kept._asdict())


def start(item: Item, *, exam: bool = False) -> Exercise:
    match item:
        case RoundItem():
            return Dealing(item, Referee(item.round, item.skills, picks_start=exam))
        case StepItem() | PayoutItem():
            return OneStep(item, Referee(item.round, only=item.step))
        case TotalItem() | StackItem() | MostInsuranceItem():
            return Reading(item, item.round)
        case WatchItem():
            return Watching(item, item.round)
        case QuestionItem():
            return Question(item)
        case _:
            assert_never(item)


def topic_of(step: Step, skill: Skill) -> Skill:
    return Skill.BLACKJACKS if skill is Skill.PAYOUTS and step.rule is Rule.NATURAL_PAYS else skill


class Dealing(Exercise):
    actions = tuple(Action)
    referee: Referee

    def __init__(self, item: Item, referee: Referee) -> None:
        super().__init__(item)
        self.referee, self.round, self.over = referee, referee.round, referee.over

    def table(self) -> TableView:
        return self.referee.view()

    def needs_amount(self, action: Action) -> bool:
        return action in NEEDS_AMOUNT

    def hints(self) -> list[str]:
        step = self.referee.pending[0]
        return [_NUDGES[step.stage], f"{instruction(self.round.house, step)} {working(self.round, step)}".strip()]

    def reply(self, reply: Reply) -> list[Mark]:
        answer = self._as_answer(reply)
        rulings = self.referee.answer(answer)
        self.over = self.referee.over
        return [self._mark(ruling, answer) for ruling in rulings]

    def done(self) -> tuple[str, ...]:
        return tuple(self.referee.agenda.done)

    def restore(self, saved: Saved) -> list[Mark]:
        answer, marks = self._as_answer(saved.reply), []
        pictured = self.referee.redo(answer, saved.done or ())
        self.over = self.referee.over
        for kept in saved.marks:
            step, table = pictured.get(kept.step) or next(iter(pictured.values()))
            diagnosis = None
            if kept.result == "slip":
                diagnosis = Diagnosis(kept.mistakes, kept.rule or step.rule)
            elif kept.result == "fault":
                diagnosis = diagnose(self.round, step, answer, at_table=True)
            marks.append(
                _as_saved(self._mark(Ruling(kept.result, step, kept.skill, table, diagnosis), answer), kept, saved)
            )
        return marks

    def _as_answer(self, reply: Reply) -> Answer:
        assert isinstance(reply, Answer)
        return reply

    def _mark(self, ruling: Ruling, answer: Answer) -> Mark:
        step, diagnosis, slip = ruling.step, ruling.diagnosis, ruling.result == "slip"
        mark = Mark(
            ruling.result, ruling.skill, topic_of(step, ruling.skill), step.rule, table=ruling.table,
            due="" if slip else instruction(self.round.house, step),
            step=self.referee.agenda.id_of(step), implied=ruling.implied,
            payout=step.gain if isinstance(step, Pay) and not slip else 0,  # after a slip it is still to be paid
        )  # fmt: skip
        if diagnosis is None:
            return mark
        right = right_answer(step)
        text = slip_text(diagnosis.mistakes[0], step, answer) if slip else explain(self.round, step, answer, diagnosis)
        elsewhere = right.action not in IGNORES_MARKER and right.spot.seat not in (answer.spot.seat, DEALER.seat)
        wanted = Wanted(right.action, right.spot.seat if elsewhere else None)
        return replace(
            mark, rule=diagnosis.rule, mistakes=diagnosis.mistakes, overpaid=diagnosis.overpaid, text=text,
            rule_text=cited(self.round.house, diagnosis.rule), wanted=None if slip or not self.actions else wanted,
        )  # fmt: skip


class OneStep(Dealing):
    def __init__(self, item: Item, referee: Referee) -> None:
        super().__init__(item, referee)
        self.step = referee.pending[0]
        # Without its amount, a surrender is only a signal to be read.
        self.skill = Skill.SIGNALS if self.step.do is Do.SURRENDER else skill_of(self.step)
        if isinstance(item, PayoutItem):
            self.wants, self.actions = "amount", ()
            self.ask = "Pay the insurance bet." if self.step.spot.is_insurance else "Pay the marked hand."
        else:
            self.actions = _DRILL_ACTIONS.get(self.skill, tuple(Action))
            self.ask = _DRILL_ASKS.get(self.skill, "")

    def needs_amount(self, action: Action) -> bool:
        return False

    def _mark(self, ruling: Ruling, answer: Answer) -> Mark:
        return super()._mark(ruling._replace(skill=self.skill), answer)

    def _as_answer(self, reply: Reply) -> Answer:
        spot = right_answer(self.step).spot
        return Answer(Action.PAY, spot, reply) if isinstance(reply, int) else reply._replace(spot=spot)


class Reading(Exercise):
    """A hand to add up, a stack to read, or a bet to halve."""

    rule: Rule | None

    def __init__(self, item: Item, round_: Round) -> None:
        super().__init__(item)
        self.round, house = round_, round_.house
        self.hand = hand = next(iter(round_.hands.values()))[0]
        self.wants = "amount"
        if isinstance(item, TotalItem):
            self.wants, self.ask = "number", "What is the best total?"
            self.right, self.skill, self.rule = total(hand.cards), Skill.TOTALS, Rule.BEST_TOTAL
            self.working = f"The hand: {counted_out(hand.cards)}."
        elif isinstance(item, StackItem):
            self.ask, self.right, self.skill, self.rule = "How much is this stack?", hand.bet, Skill.CHIPS, None
            runs = (f"{number} x {house.money(chip.value)}" for chip, number in cut(hand.bet, house.chips))
            self.working = f"The stack: {' + '.join(runs)} = {house.money(hand.bet)}."
        else:
            self.ask = "What is the most insurance for this bet?"
            self.right, self.skill, self.rule = house.most_insurance(hand.bet), Skill.INSURANCE, Rule.INSURANCE_LIMIT
            self.working = working(round_, LimitInsurance(hand, self.right))

    def table(self) -> TableView:
        spot, cards = Wager(self.hand.seat, 1), tuple(map(Laid, self.hand.cards))
        hand = HandView(spot, cards, 0) if isinstance(self.item, TotalItem) else HandView(spot, (), self.hand.bet)
        return TableView(self.round.house, (SeatView(spot.seat, (hand,)),), (), spot)

    def hints(self) -> list[str]:
        first = (
            "Add one card at a time." if isinstance(self.item, TotalItem) else "Take the stack one colour at a time."
        )
        return [first, self.working]

    def reply(self, reply: Reply) -> list[Mark]:
        assert isinstance(reply, int)
        self.over = True
        if reply == self.right:
            return [Mark("right", self.skill, self.skill, self.rule, due=self.working, table=self.table())]
        mistakes = self._mistakes(reply)
        named = f" Perhaps it was {', or '.join(MISTAKES[each].name for each in mistakes)}." if mistakes else ""
        mistakes = mistakes or (Mistake.WRONG_TOTAL if self.wants == "number" else Mistake.WRONG_AMOUNT,)
        rule = cited(self.round.house, self.rule) if self.rule else ""
        figure = str if self.wants == "number" else self.round.house.money
        text = f"You said {figure(reply)}, but it is {figure(self.right)}.{named} {self.working}"
        return [Mark("fault", self.skill, self.skill, self.rule, mistakes, 0, text, "", rule, self.table())]

    def _mistakes(self, said: int) -> tuple[Mistake, ...]:
        off, stack = said - self.right, cut(self.hand.bet, self.round.house.chips)
        if isinstance(self.item, TotalItem):
            fits = {
                Mistake.BUST_AS_21: (said, self.right) == (21, 22),
                Mistake.MISCOUNTED: abs(off) == 1 < len(self.hand.cards) - 2,
            }
        elif isinstance(self.item, StackItem):
            fits = {
                Mistake.COLOUR_MISSED: len(stack) > 1 and any(off == -chip.value * number for chip, number in stack),
                Mistake.CHIP_MISCOUNTED: any(abs(off) == chip.value for chip, _ in stack),
            }
        else:
            fits = {Mistake.INSURANCE_OVER_HALF: off > 0, Mistake.INSURANCE_CUT_SHORT: off < 0}
        return tuple(mistake for mistake, fit in fits.items() if fit)


class Question(Exercise):
    wants = "choice"
    item: QuestionItem

    def __init__(self, item: QuestionItem) -> None:
        super().__init__(item)
        self.ask, self.options = item.ask, item.options

    def hints(self) -> list[str]:
        wrong = next(option for n, option in enumerate(self.options) if n != self.item.right)
        return [f"It is not: {wrong}", f"It is: {self.options[self.item.right]}"]

    def reply(self, reply: Reply) -> list[Mark]:
        assert isinstance(reply, int)
        self.over, item = True, self.item
        due = item.options[item.right]
        if reply == item.right:
            return [Mark("right", Skill.QUESTIONS, Skill.QUESTIONS, text=due, rule_text=item.note)]
        text = f"You chose: {item.options[reply]}"
        return [
            Mark(
                "fault",
                Skill.QUESTIONS,
                Skill.QUESTIONS,
                mistakes=(Mistake.QUESTION_MISSED,),
                text=text,
                due=due,
                rule_text=item.note,
            )
        ]


class Watching(Exercise):
    """The program deals step by step. The round ends at its mistake, at a false alarm, or with the last step."""

    wants = "choice"
    item: WatchItem
    _CALLS = ("That is right", "That is a mistake")
    _MISTAKES = MappingProxyType(
        {
            Skill.NAMING: Mistake.MISTAKE_MISNAMED,
            Skill.CATCHES: Mistake.MISTAKE_MISSED,
            Skill.CLEAN_ROUNDS: Mistake.FALSE_ALARM,
        }
    )

    def __init__(self, item: Item, round_: Round) -> None:
        super().__init__(item)
        self.round, self.at, self.naming = round_, 0, False
        self._show()

    def _show(self) -> None:
        self.step = step = self.round.steps[self.at]
        self.wrong = self.item.wrong if self.at == self.item.step else None
        answer = self.wrong or right_answer(step)
        self.picture = Referee(self.round, only=self.at).view()
        did = done_at(self.round.house, answer, step)
        at_a_seat = answer.spot != DEALER and answer.action not in IGNORES_MARKER
        self.ask = f"The dealer {did}{f' at seat {answer.spot.seat}' * at_a_seat}."
        self.options = self._CALLS

    def table(self) -> TableView:
        return self.picture

    def hints(self) -> list[str]:
        return [_NUDGES[self.step.stage], f"Due: {instruction(self.round.house, self.step)}"]

    def reply(self, reply: Reply) -> list[Mark]:
        assert isinstance(reply, int)
        if self.naming:
            self.over = True
            right = reply == self.item.right
            return [self._mark(right, Skill.NAMING, "" if right else f"It was not {self.options[reply].lower()}.")]
        if self.wrong and reply == 1:
            self.naming, self.ask, self.options = True, f"{self.ask} Which mistake is that?", self.item.options
            return [Mark("right", Skill.CATCHES, Skill.CATCHES, table=self.picture)]
        self.over = bool(self.wrong) or reply == 1 or self.at + 1 == len(self.round.steps)
        if self.wrong:
            return [self._mark(False, Skill.CATCHES, "A miss.")]
        if reply == 1:
            return [self._mark(False, Skill.CLEAN_ROUNDS, f"A false alarm. {self.ask} That was right.")]
        if self.over:
            return [
                Mark("right", Skill.CLEAN_ROUNDS, Skill.CLEAN_ROUNDS, text="No mistake was made.", table=self.picture)
            ]
        self.at += 1
        self._show()
        return []

    def _mark(self, right: bool, skill: Skill, lead: str) -> Mark:
        why, rule = working(self.round, self.step), self.step.rule
        if self.wrong:
            diagnosis = diagnose(self.round, self.step, self.wrong)
            rule, why = diagnosis.rule, explain(self.round, self.step, self.wrong, diagnosis, "The dealer")
        return Mark(
            "right" if right else "fault", skill, skill, rule, () if right else (self._MISTAKES[skill],),
            text=f"{lead} {why}".strip(),
            due=instruction(self.round.house, self.step), rule_text=cited(self.round.house, rule), table=self.picture,
        )  # fmt: skip
