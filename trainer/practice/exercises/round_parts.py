"""The exercises on a part of a round: one step, one conversion, or the bets before the deal."""

from trainer.game.chips import Stack, in_order, value_of
from trainer.game.exchanges import Conversion, Misstep, Work
from trainer.game.money import Money
from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.game.steps import Call, Exchange, Pay, Surrender, skill_of
from trainer.game.value import replace
from trainer.game.view import TableView
from trainer.grading.answers import PLAYS, Action, Answer, right_answer
from trainer.grading.mistakes import FALSE_ALARMS, Mistake
from trainer.grading.referee import Referee, Result, Ruling
from trainer.practice import items
from trainer.practice.exercises.base import Exercise, Wants
from trainer.practice.exercises.dealing import CALL_NUDGE, INCIDENT_NUDGE, Dealing
from trainer.practice.items import Reply
from trainer.practice.scoring.score import Mark, Saved, mark_on
from trainer.text.pit import stack_words

_ASKS_AND_ACTIONS = {
    Skill.SIGNALS: ("What do you do?", tuple(action for action in Action if action in PLAYS)),
    Skill.DRAWS: ("Do you draw a card, or move on?", (Action.CARD, Action.MOVE_ON)),
    Skill.PAYOUTS: ("Do you pay, take or push the marked hand?", (Action.PAY, Action.TAKE, Action.PUSH)),
}
_ASKS_AND_NUDGES = {
    Work.BUY_IN: ("for the cash", "Add up the cash. Give mostly the chip that this player bets."),
    Work.CHANGE: ("as change", "Give smaller chips, mostly of the colour that this player bets."),
    Work.COLOUR_UP: ("to colour up", "Add up one colour at a time. Then give that value in larger chips."),
}


class OneStep(Dealing):
    def __init__(self, item: items.PlainStepItem) -> None:
        super().__init__(item, Referee(item.round, only=item.step))
        self.step = self.referee.pending[0]
        # Without its amount, a surrender is only a signal to be read.
        self.skill = Skill.SIGNALS if isinstance(self.step, Surrender) else skill_of(self.step)
        self.ask, self.actions = _ASKS_AND_ACTIONS.get(self.skill, ("", Dealing.actions))
        self.ask = "Settle the toke." if self.step.spot.is_toke else self.ask

    def needs_amount(self, action: Action) -> bool:
        """A toke's outcome is plain from its hand's, so its amount is asked for."""
        return action is Action.PAY and self.step.spot.is_toke

    def _mark(self, ruling: Ruling, answer: Answer) -> Mark:
        return super()._mark(replace(ruling, skill=self.skill), answer)

    def _as_answer(self, reply: Reply) -> Answer:
        spot = right_answer(self.step).spot
        return Answer(Action.PAY, spot, reply) if isinstance(reply, int) else replace(reply, spot=spot)


class Paying(OneStep):
    wants = "amount"

    def __init__(self, item: items.PayoutItem) -> None:
        super().__init__(item)
        self.actions, self.ask = (), "Pay the insurance bet." if self.step.spot.is_insurance else "Pay the marked hand."


class WholeStep(OneStep):
    def __init__(self, item: items.WholeStepItem) -> None:
        super().__init__(item)
        if self.skill is Skill.PAYOUTS:
            self.ask = "Pay, take or push the marked hand."
        self.skill = skill_of(self.step)

    def needs_amount(self, action: Action) -> bool:
        return Dealing.needs_amount(self, action)


class Exchanging(Dealing):
    wants = "chips"
    actions = ()

    def __init__(self, item: items.ExchangeItem) -> None:
        super().__init__(item, Referee(item.round, only=item.step))
        step = self.referee.pending[0]
        assert isinstance(step, Exchange)
        purpose, self.nudge = _ASKS_AND_NUDGES[step.put_down.work]
        self.ask = f"Which chips do you give {purpose}?"


class CheckingLimits(Dealing):
    """It is over with the deal, or with a false alarm."""

    ask = "Check each bet against the table's limits. Then deal."

    def __init__(self, item: items.LimitsItem) -> None:
        super().__init__(item, Referee(item.round))

    def reply(self, reply: Reply) -> list[Mark]:
        return self._ending(super().reply(reply))

    def restore(self, saved: Saved) -> list[Mark]:
        return self._ending(super().restore(saved))

    def _ending(self, marks: list[Mark]) -> list[Mark]:
        self.over = self.referee.table.dealt or any(FALSE_ALARMS.intersection(mark.mistakes) for mark in marks)
        return marks


class _StepOrCall(Dealing):
    """One step, without its amount. A slip in a call is a fault here, as that is all that is drilled."""

    skill: Skill

    def __init__(self, item: items.CallItem | items.IncidentItem) -> None:
        super().__init__(item, Referee(item.round, only=item.step, with_calls=True))
        self._had_a_mark = False

    def needs_amount(self, action: Action) -> bool:
        return False

    def reply(self, reply: Reply) -> list[Mark]:
        # To have gone on is right only where nothing was to be called, so it is not counted beside a call.
        marks = []
        for mark in super().reply(reply):
            if mark.result != Result.RIGHT or not self._had_a_mark or mark.step.startswith(Call.do):
                marks.append(mark)
            self._had_a_mark |= mark.result != Result.SLIP
        return marks

    def restore(self, saved: Saved) -> list[Mark]:
        return Exercise.restore(self, saved)

    def _mark(self, ruling: Ruling, answer: Answer) -> Mark:
        mark = super()._mark(ruling, answer)
        if mark.result == Result.SLIP and mark.skill is not Skill.CHIPS:
            return replace(mark, result=Result.FAULT)
        if mark.result == Result.RIGHT and not isinstance(ruling.step, Call):
            return replace(mark, skill=self.skill, topic=self.skill)
        return mark


class Calling(_StepOrCall):
    ask = "Make a call if one is needed. Then do the next step."
    skill, nudge = Skill.CALLS, CALL_NUDGE


class SpottingIncidents(_StepOrCall):
    ask = "If anything is wrong, call the floor. If not, do the next step."
    skill, nudge = Skill.INCIDENTS, INCIDENT_NUDGE


class Converting(Exercise):
    """Paying a bet by conversion: first the larger chips, and then the change that comes back out of the bet."""

    wants: Wants = "chips"
    nudge = "Work out the winnings. Then round up to an amount that larger chips can make."

    def __init__(self, item: items.ConversionItem) -> None:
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
            apart, colour = self.house.money(abs(self.conversion.change_from(chips))), self.conversion.small.colour
            mistake, objection = {
                Misstep.NOT_CONVERTED: (Mistake.NOT_CONVERTED, f"Use chips larger than {colour}."),
                Misstep.SHORT: (Mistake.CONVERSION_SHORT, f"That is {apart} too little."),
                Misstep.NO_CHANGE_IN_BET: (Mistake.NO_CHANGE_IN_BET, f"You cannot take {apart} change from this bet."),
            }[misstep]
            return self._mark(given, mistake, text=f"{objection} {self.solution()}")
        self.given, self.nudge = chips, "The change is what you gave, minus the winnings."
        self.over, self.wants = not self.right, "amount"
        self.ask = f"You gave {stack_words(in_order(chips))}. How much do you take back?"
        return self._mark(given if self.over else "Those chips are enough.")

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
