"""Rules on an answer once its step is known. Right or wrong, the table then performs that step properly, so that one
slip never causes another."""

from collections.abc import Collection, Sequence
from enum import StrEnum

from trainer.game.basis import Basis
from trainer.game.floor import CallId
from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.game.steps import Call, Push, Stage, Step, skill_of
from trainer.game.value import Value, replace
from trainer.game.view import TableView
from trainer.game.wagers import DEALER, Spot, Wager
from trainer.grading import matching
from trainer.grading.answers import Action, Answer, action_for, is_right
from trainer.grading.diagnosis import Diagnosis, chip_slip, diagnose
from trainer.grading.marker import Marker
from trainer.grading.matching import may_be_left
from trainer.grading.mistakes import FALSE_ALARMS, Mistake
from trainer.grading.step_queue import StepQueue


class Result(StrEnum):
    RIGHT = "right"
    SLIP = "slip"  # against a convention: it is shown, and does not fail a round
    FAULT = "fault"


_LEFT_LYING = {Mistake.INSURANCE_LEFT, Mistake.SIDE_BET_LEFT}
_PAID_LATE = {Basis.NATURAL: Mistake.NATURAL_OUT_OF_TURN, Basis.TWENTY_ONE: Mistake.TWENTY_ONE_PAID_LATE}
_OF_ORDER = (Rule.PLAY_ORDER, Rule.PEEK, Rule.REVEAL)


class Ruling(Value):
    result: Result
    step: Step  # that was due
    skill: Skill
    table: TableView  # as it was, with the marker on that step's hand
    diagnosis: Diagnosis | None = None
    implied: bool = False  # done by going on to the next step, so it took no time of its own

    @property
    def false_alarm(self) -> bool:
        """It leaves `step` still to be done, so nothing may give that away."""
        return self.diagnosis is not None and not FALSE_ALARMS.isdisjoint(self.diagnosis.mistakes)


class Judge:
    def __init__(self, queue: StepQueue, marker: Marker, skills: Collection[Skill], only: Sequence[Step]) -> None:
        """A quick drill grades `only` some steps, whatever their skills."""
        self.round, self.queue, self.table = queue.round, queue, queue.table
        self._marker, self._skills, self._only = marker, skills, only
        self.performed: list[Step] = []  # by the table, since the last answer
        self.just_missed: set[CallId] = set()  # to make one of these late is not a second slip
        self.just_called = False

    def grades(self, step: Step) -> bool:
        if self._only:
            return any(step is each for each in self._only)
        return skill_of(step) in self._skills

    def perform_next(self) -> None:
        step, *after = self.queue.pending
        announces_a_win = isinstance(step, Call) and step.call in (CallId.BIG_PAYOUT, CallId.SIDE_BET_WIN)
        if not (announces_a_win and after[0].spot == step.spot and self.grades(after[0])):  # it would be the answer
            self.performed.append(step)
        self.queue.perform(step)

    def rule_on(self, answer: Answer, step: Step, due: Step) -> list[Ruling]:
        slips = [self.slip(*slip)] if (slip := self.note_order(step, due)) else []
        if action_for(step) is answer.action or is_right(answer, step):
            slips += self._miss_calls(step)
        else:  # the table does the step in full, with its calls, for the one fault
            for call in self.queue.calls_for(step):
                self.queue.perform(call)
        ruling = Ruling(Result.RIGHT, step, skill_of(step), self.picture(step))
        if not is_right(answer, step):
            diagnosis = self._diagnose(step, answer)
            about_order = diagnosis.rule in _OF_ORDER and Skill.ORDER in self._skills
            ruling = Ruling(Result.FAULT, step, Skill.ORDER if about_order else ruling.skill, ruling.table, diagnosis)
        elif handling := chip_slip(ruling.table, step, answer):
            slips.append(replace(ruling, result=Result.SLIP, diagnosis=handling))
        self.queue.perform(step)
        if ruling.diagnosis and _LEFT_LYING.intersection(ruling.diagnosis.mistakes):
            # One fault, however many bets are left lying.
            together = matching.due_with(self.queue, step)
            lying = [each for each in together if each.spot.is_side_bet or each.stage is Stage.NO_BLACKJACK]
            while self.queue.pending[0] in lying and not self.queue.interruption:
                self.perform_next()
        return [*slips, ruling]

    def note_order(self, step: Step, due: Step) -> tuple[Step, Mistake, Rule] | None:
        slip = matching.out_of_order(self.queue, step, due)
        if slip and slip[1] is not Mistake.NATURAL_OUT_OF_TURN:
            self.queue.put_off.add(slip[0].spot)  # a wager that is skipped is one slip, however long it lies
        return slip

    def _diagnose(self, step: Step, answer: Answer) -> Diagnosis:
        """One key pays a hand or its insurance, so a payment at an insured blackjack may have been meant for either."""
        diagnosis, house = diagnose(self.round, step, answer, at_table=True), self.round.house
        pushes = (each for each in self.queue.pending if isinstance(each, Push) and each.spot.seat == step.spot.seat)
        at_odds = [house.natural_wins(each.stake) for each in pushes if each.hand.natural]
        if step.spot.is_insurance and answer.action is Action.PAY and answer.amount in at_odds:
            return replace(diagnosis, mistakes=(*diagnosis.mistakes, Mistake.PUSH_PAID))
        return diagnosis

    def pass_over(self, steps: list[Step]) -> list[Ruling]:
        """A stand that is left out is right. A natural or a 21 that is left unpaid is a slip, and stays to be paid."""
        unpaid = [step for step in steps if may_be_left(step)]
        first_of_each = {step.basis: step for step in reversed(unpaid)}
        rulings = [self.slip(step, _PAID_LATE[step.basis]) for step in unpaid if step in first_of_each.values()]
        if unpaid and unpaid[0].stage is Stage.NATURALS:
            unpaid = [step for step in self.queue.pending if may_be_left(step) and step.stage is Stage.NATURALS]
        for step in steps:
            if not may_be_left(step):
                if self.grades(step):
                    rulings.append(Ruling(Result.RIGHT, step, skill_of(step), self.picture(step), implied=True))
                self.queue.perform(step)
        for payment in unpaid:
            self.queue.pay_later(payment)
        return rulings

    def slip(self, due: Step, mistake: Mistake, rule: Rule | None = None) -> Ruling:
        return Ruling(Result.SLIP, due, Skill.ORDER, self.picture(due), Diagnosis((mistake,), rule or mistake.rule))

    def _miss_calls(self, step: Step) -> list[Ruling]:
        """An announcement that is left out is a slip, and an approval a fault."""
        rulings = []
        for call in self.queue.calls_for(step):
            if self.grades(call) and self.just_called and self.queue.pass_on(call):
                continue
            if self.grades(call):
                mistake = Mistake.APPROVAL_MISSED if call.waits else Mistake.CALL_MISSED
                result = Result.FAULT if call.waits else Result.SLIP
                rulings.append(Ruling(result, call, Skill.CALLS, self.picture(call), Diagnosis((mistake,), call.rule)))
                self.just_missed.add(call.call)
            self.queue.perform(call)
        return rulings

    def picture(self, step: Step) -> TableView:
        has_a_place = step.spot != DEALER or step.stage is Stage.DEALER
        return self.queue.view(self.shown_at(step.spot) if has_a_place else self._marker.at)

    def shown_at(self, spot: Spot) -> Spot:
        """Insurance that keys reach from a hand, or that has no chips, is shown there."""
        at_the_seat = (spot.is_insurance and spot not in self.table.spots()) or (spot.is_hand and not spot.hand)
        return Wager(spot.seat, 1) if at_the_seat else spot
