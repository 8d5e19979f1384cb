"""Grades a trainee's answers against a round's steps.

The answer key is one right order; a pit accepts a few others. So each answer is first matched to the step that it is
an attempt at, passing over whatever a dealer may leave out, and only then judged. Right or wrong, the table then
performs that step properly, so that one slip never causes another.
"""

from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum

from trainer.game.basis import Basis
from trainer.game.floor import CallId
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.skills import TABLE_SKILLS, Skill
from trainer.game.steps import Call, Deal, Pay, Peek, Push, Stage, Stand, Step, Stop, is_paid_any_time, skill_of
from trainer.game.value import Value, replace
from trainer.game.view import TableView
from trainer.game.wagers import DEALER, Spot, Wager
from trainer.grading import matching
from trainer.grading.answers import OPENS, PLAYS, SETTLES, Action, Answer, action_for, is_aimed_at, is_right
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


class Referee:
    def __init__(
        self,
        round_: Round,
        skills: Collection[Skill] = TABLE_SKILLS,
        *,
        only: int | None = None,
        with_calls: bool = False,
        picks_start: bool = False,
    ) -> None:
        """The table performs steps outside `skills` itself. `only` is the index of a quick drill's one step, and
        `with_calls` asks for that step's calls too."""
        self.round, self.queue = round_, StepQueue(round_)
        self.table = self.queue.table
        self.performed: list[Step] = []  # by the table, since the last answer
        self._skills = skills
        self._just_missed: set[CallId] = set()  # to make one of these late is not a second slip
        self._just_called = False
        self._only = None if only is None else round_.steps[only]
        self._calls_of_only = self.queue.calls_for(self._only) if self._only and with_calls else []
        self._marker = Marker(self.queue, picks_start=picks_start and Skill.ORDER in skills and only is None)
        self._carry_on()
        step = self._only
        if step and step.spot != DEALER and step.stage > Stage.OPENING and not self.queue.interruption:
            self._marker.at = self._shown_at(step.spot)

    @property
    def pending(self) -> list[Step]:
        return self.queue.pending

    @property
    def marker(self) -> Spot | None:
        return self._marker.at

    @property
    def over(self) -> bool:
        return not any(step is self._only for step in self.pending) if self._only else not self.pending

    @property
    def only_clearing_left(self) -> bool:
        """Nothing is at stake, so to pick up the cards is to draw no more."""
        return len(self.pending) == 1 and isinstance(self.pending[0], Stop) and not self._only

    def view(self) -> TableView:
        return self.queue.view(self.marker)

    def move(self, spot: Spot) -> None:
        self._marker.move(spot)

    def aim(self, action: Action) -> Spot | None:
        return self._marker.aim(action)

    def cannot(self, action: Action) -> bool:
        """What is plainly done already, or has nothing to be done to, is no answer."""
        table = self.table
        if action is Action.EXCHANGE:
            return not any(each.is_exchange for each in table.at_stake())
        if not table.dealt or action is Action.DEAL:
            return table.dealt or action not in OPENS
        if action is Action.REVEAL:
            return table.dealer_cards > 1 or self.round.house.hole_card == "none"
        return (action is Action.OFFER and table.offered) or (action is Action.PEEK and table.peeked is not None)

    def answer(self, answer: Answer) -> list[Ruling]:
        """A slip may come with a ruling on the step itself. No ruling at all means that only the marker moved."""
        self.performed, self.queue.done = [], []
        if self.cannot(answer.action):
            return []
        self._marker.note(answer)
        answer = matching.as_meant(self.queue, answer)
        marked, looked_at = self.marker, self._marker.looked_at
        rulings = [] if matching.only_moves_marker(self.queue, answer) else self._rule_on(answer)
        self._carry_on()
        if answer.action is Action.CALL and marked and not self.performed and not self.over:
            self.move(marked)  # a call is made about what the dealer is doing, and is no reason to leave it
            self._marker.looked_at |= looked_at
        self._just_called = answer.action is Action.CALL
        return rulings

    def redo(self, answer: Answer, done: Sequence[str]) -> dict[str, tuple[Step, TableView]]:
        """Does what a saved answer did, however it would be judged today. Gives each step as it was pictured."""
        queue, self.performed = self.queue, []
        deal = (step for step in self.pending if isinstance(step, Deal))  # which a false alarm is about
        pictured = {queue.id_of(step): (step, self._picture(step)) for step in [*self.pending[:1], *deal]}
        self._marker.note(answer)
        if not done and self.pending:
            matching.only_moves_marker(self.queue, answer)
        for name in done:
            if step := queue.find(name):
                pictured[queue.id_of(step)] = step, self._picture(step)
                performed = name == queue.id_of(step) and not isinstance(step, Call)
                if performed and (slip := self._note_order(step, queue.due)):
                    pictured[queue.id_of(slip[0])] = slip[0], self._picture(slip[0])
            queue.redo(name)
        self._just_called = answer.action is Action.CALL
        self._carry_on()
        return pictured

    # Matching an answer to a step

    def _rule_on(self, answer: Answer) -> list[Ruling]:
        if answer.action is Action.CALL:
            return self._hear_call(answer)
        self._just_missed = set()
        if interruption := self.queue.interruption:
            self._just_missed.add(CallId.FLOOR)
            return self._judge_step(answer, interruption, interruption)
        if not self.table.dealt:
            return self._judge_opening(answer)
        if not self._only:
            matching.choose_the_losing_hand(self.queue, answer)
        peek = self.pending[0]
        under_a_ten = isinstance(peek, Peek) and not peek.cards[0].is_ace
        if not (under_a_ten and matching.comes_after_the_peek(self.queue, answer) and not self._only):
            return self._judge(answer)
        slip = self._slip(peek, Mistake.NO_PEEK)
        self.queue.perform(peek)
        return [slip] if self.table.peeked or not self._graded(self.pending[0]) else [slip, *self._judge(answer)]

    def _may_leave_out(self, step: Step, *, paying_early: bool) -> bool:
        """To go on to the next thing is to stand: on the dealer's hand, and on one whose signal has been seen."""
        if isinstance(step, Stand):
            before_play = paying_early and not self.table.playing
            return step.closed or (step.spot in self._marker.looked_at and not self._only and not before_play)
        return isinstance(step, Stop) or may_be_left(step)

    def _steps_ahead(self, *, paying_early: bool = False) -> Iterator[tuple[list[Step], Step]]:
        """Each step that could be done next, with those that would be left out for it. Of calls, only incidents."""
        passed: list[Step] = []
        put_off: list[Step] = []
        for step in self.pending:
            if isinstance(step, Call):
                if step.incident:
                    yield passed, step
            elif step not in put_off:
                yield passed, step
                if not self._may_leave_out(step, paying_early=paying_early):
                    return
                passed = [*passed, step]
                put_off += self.queue.beside(step)

    def _judge(self, answer: Answer) -> list[Ruling]:
        early = self._early_natural(answer)
        for passed, step in self._steps_ahead(paying_early=early is not None):
            if isinstance(step, Call):
                if answer.action in (Action.OFFER, Action.PEEK):
                    continue
                return self._pass_over(passed)  # it happens now, so this key came too soon to be judged
            if may_be_left(step) and answer == Answer(Action.MOVE_ON, step.spot) and not self._only:
                return self._pass_over([*passed, step])
            target = matching.target_of(self.queue, answer, step)
            if not (target and is_right(answer, target)) and (free := self._settled_freely(answer, passed, step)):
                return [*self._pass_over(passed), *self._judge_step(answer, free, free)]
            if early and target and (target.spot == early.spot or answer.amount == early.amount):
                target = early  # rather than its stand, or the seat's lost insurance
            if target and self._graded(target):
                return [*self._pass_over(passed), *self._judge_step(answer, target, step)]
            if target and passed and matching.goes_on_to(answer, target):  # the table's step, in this pack
                return self._pass_over(passed)
            if target:
                break
        left = bool(passed) and all(isinstance(each, Stand) and each.spot != answer.spot for each in passed)
        if left and answer.action in PLAYS | SETTLES and not early and self._graded(step):
            # To have left those hands was right. The fault lies at the next step.
            return [*self._pass_over(passed), *self._judge_step(answer, step, step)]
        return self._judge_step(answer, early or self.queue.due, self.queue.due)

    def _settled_freely(self, answer: Answer, passed: list[Step], due: Step) -> Step | None:
        free = matching.free_of_order(self.queue, passed, due) if answer.action in SETTLES else []
        settlements = (step for step in free if not isinstance(step, Call) and self._graded(step))
        return next((step for step in settlements if step.spot == answer.spot), None)

    def _judge_opening(self, answer: Answer) -> list[Ruling]:
        waiting = [step for step in matching.due_with(self.queue, self.pending[0]) if not isinstance(step, Call)]
        graded = [step for step in waiting if self._graded(step)] or waiting
        if answer.action is Action.DEAL:
            return self._judge_step(answer, graded[0], graded[0])
        if target := next((step for step in graded if is_aimed_at(answer, step)), None):
            return self._judge_step(answer, target, target)
        # Nothing was wrong there. Whatever is wrong elsewhere is still the trainee's to find.
        deal = waiting[-1]
        return [Ruling(Result.FAULT, deal, Skill.LIMITS, self.view(), diagnose(self.round, deal, answer))]

    # Calls

    def _hear_call(self, answer: Answer) -> list[Ruling]:
        if (interruption := self.queue.interruption) is not None:
            return self._judge_step(answer, interruption, interruption)
        near = [
            (call, passed)
            for passed, step in self._steps_ahead()
            for call in matching.calls_due_with(self.queue, answer, step)
            if call.spot == answer.spot or not any(map(may_be_left, passed))  # or that hand has not been left
        ]
        early = [call for paid in self._payable() for call in self.queue.calls_for(paid)]
        any_time = [*filter(self._graded, [*early, *matching.free_of_order(self.queue, [], self.queue.due)])]
        if call := matching.call_meant(answer, [*(each for each, _ in near), *any_time]):
            passed = [] if call in any_time else next(passed for each, passed in near if each is call)
            return [*self._pass_over(passed), *self._judge_step(answer, call, call)]
        if answer.call is CallId.BIG_PAYOUT and self.queue.called_and_unpaid():
            return []  # it may be called again when it comes to be paid
        skill = Skill.INCIDENTS if answer.call is CallId.FLOOR else Skill.CALLS
        if answer.call in self._just_missed or not (self._only or skill in self._skills):
            return []
        mistake = Mistake.NEEDLESS_FLOOR if answer.call is CallId.FLOOR else Mistake.NEEDLESS_CALL
        return [Ruling(Result.SLIP, self.pending[0], skill, self.view(), Diagnosis((mistake,), mistake.rule))]

    def _miss_calls(self, step: Step) -> list[Ruling]:
        """An announcement that is left out is a slip, and an approval a fault."""
        rulings = []
        for call in self.queue.calls_for(step):
            if self._graded(call) and self._just_called and self.queue.pass_on(call):
                continue
            if self._graded(call):
                mistake = Mistake.APPROVAL_MISSED if call.waits else Mistake.CALL_MISSED
                result = Result.FAULT if call.waits else Result.SLIP
                rulings.append(Ruling(result, call, Skill.CALLS, self._picture(call), Diagnosis((mistake,), call.rule)))
                self._just_missed.add(call.call)
            self.queue.perform(call)
        return rulings

    def _early_natural(self, answer: Answer) -> Pay | None:
        """The payment of the marked natural, if its result is already certain."""
        payments = self._payable() if answer.action is Action.PAY else []
        return next((step for step in payments if step.spot == answer.spot), None)

    def _payable(self) -> list[Pay]:
        """The naturals that the trainee could pay now."""
        wins_anyway = self.round.house.natural_tie == "wins" and self.pending[0].stage > Stage.PEEK
        if not self.table.dealt or (self.table.blackjack_open and not wins_anyway):
            return []
        return [step for step in self.pending if is_paid_any_time(step) and self._graded(step)]

    # Judging

    def _judge_step(self, answer: Answer, step: Step, due: Step) -> list[Ruling]:
        slips = [self._slip(*slip)] if (slip := self._note_order(step, due)) else []
        if action_for(step) is answer.action or is_right(answer, step):
            slips += self._miss_calls(step)
        else:  # the table does the step in full, with its calls, for the one fault
            for call in self.queue.calls_for(step):
                self.queue.perform(call)
        ruling = Ruling(Result.RIGHT, step, skill_of(step), self._picture(step))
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
            while self.pending[0] in lying and not self.queue.interruption:
                self._perform_next()
        return [*slips, ruling]

    def _note_order(self, step: Step, due: Step) -> tuple[Step, Mistake, Rule] | None:
        slip = matching.out_of_order(self.queue, step, due)
        if slip and slip[1] is not Mistake.NATURAL_OUT_OF_TURN:
            self.queue.put_off.add(slip[0].spot)  # a wager that is skipped is one slip, however long it lies
        return slip

    def _diagnose(self, step: Step, answer: Answer) -> Diagnosis:
        """One key pays a hand or its insurance, so a payment at an insured blackjack may have been meant for either."""
        diagnosis, house = diagnose(self.round, step, answer, at_table=True), self.round.house
        pushes = (each for each in self.pending if isinstance(each, Push) and each.spot.seat == step.spot.seat)
        at_odds = [house.natural_wins(each.stake) for each in pushes if each.hand.natural]
        if step.spot.is_insurance and answer.action is Action.PAY and answer.amount in at_odds:
            return replace(diagnosis, mistakes=(*diagnosis.mistakes, Mistake.PUSH_PAID))
        return diagnosis

    def _pass_over(self, steps: list[Step]) -> list[Ruling]:
        """A stand that is left out is right. A natural or a 21 that is left unpaid is a slip, and stays to be paid."""
        unpaid = [step for step in steps if may_be_left(step)]
        first_of_each = {step.basis: step for step in reversed(unpaid)}
        rulings = [self._slip(step, _PAID_LATE[step.basis]) for step in unpaid if step in first_of_each.values()]
        if unpaid and unpaid[0].stage is Stage.NATURALS:
            unpaid = [step for step in self.pending if may_be_left(step) and step.stage is Stage.NATURALS]
        for step in steps:
            if not may_be_left(step):
                if self._graded(step):
                    rulings.append(Ruling(Result.RIGHT, step, skill_of(step), self._picture(step), implied=True))
                self.queue.perform(step)
        for payment in unpaid:
            self.queue.pay_later(payment)
        return rulings

    def _slip(self, due: Step, mistake: Mistake, rule: Rule | None = None) -> Ruling:
        return Ruling(Result.SLIP, due, Skill.ORDER, self._picture(due), Diagnosis((mistake,), rule or mistake.rule))

    # Moving the table on

    def _graded(self, step: Step) -> bool:
        if self._only:
            return step is self._only or any(step is call for call in self._calls_of_only)
        return skill_of(step) in self._skills

    def _perform_next(self) -> None:
        step, *after = self.pending
        announces_a_win = isinstance(step, Call) and step.call in (CallId.BIG_PAYOUT, CallId.SIDE_BET_WIN)
        if not (announces_a_win and after[0].spot == step.spot and self._graded(after[0])):  # it would be the answer
            self.performed.append(step)
        self.queue.perform(step)

    def _carry_on(self) -> None:
        while not self.over and not self._graded(self.pending[0]):
            self._perform_next()
        self._marker.follow()

    def _picture(self, step: Step) -> TableView:
        has_a_place = step.spot != DEALER or step.stage is Stage.DEALER
        return self.queue.view(self._shown_at(step.spot) if has_a_place else self.marker)

    def _shown_at(self, spot: Spot) -> Spot:
        """Insurance that keys reach from a hand, or that has no chips, is shown there."""
        at_the_seat = (spot.is_insurance and spot not in self.table.spots()) or (spot.is_hand and not spot.hand)
        return Wager(spot.seat, 1) if at_the_seat else spot
