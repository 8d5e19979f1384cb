"""Grades a trainee's answers against a round's steps.

The answer key is one right order; a pit accepts a few others. So each answer is first matched to the step that it is
an attempt at, passing over whatever a dealer may leave out, and only then given to the judge.
"""

from collections.abc import Collection, Iterator, Sequence

from trainer.game.floor import CallId
from trainer.game.rounds import Round
from trainer.game.skills import TABLE_SKILLS, Skill
from trainer.game.steps import Call, Deal, Pay, Peek, Stage, Stand, Step, Stop, is_paid_any_time
from trainer.game.view import TableView
from trainer.game.wagers import DEALER, Spot
from trainer.grading import matching
from trainer.grading.answers import OPENS, PLAYS, SETTLES, Action, Answer, is_aimed_at, is_right
from trainer.grading.diagnosis import Diagnosis, diagnose
from trainer.grading.judge import Judge, Result, Ruling
from trainer.grading.marker import Marker
from trainer.grading.matching import may_be_left
from trainer.grading.mistakes import Mistake
from trainer.grading.step_queue import StepQueue

__all__ = ["Referee", "Result", "Ruling"]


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
        self._skills = skills
        self._only = None if only is None else round_.steps[only]
        self._marker = Marker(self.queue, picks_start=picks_start and Skill.ORDER in skills and only is None)
        step = self._only
        asked = [step, *(self.queue.calls_for(step) if with_calls else ())] if step else []
        self._judge = Judge(self.queue, self._marker, skills, asked)
        self._carry_on()
        if step and step.spot != DEALER and step.stage > Stage.OPENING and not self.queue.interruption:
            self._marker.at = self._judge.shown_at(step.spot)

    @property
    def pending(self) -> list[Step]:
        return self.queue.pending

    @property
    def performed(self) -> list[Step]:
        """By the table, since the last answer."""
        return self._judge.performed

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
        self._judge.performed, self.queue.done = [], []
        if self.cannot(answer.action):
            return []
        self._marker.note(answer)
        answer = matching.as_meant(self.queue, answer)
        marked, looked_at = self.marker, self._marker.looked_at
        rulings = [] if matching.only_moves_marker(self.queue, answer) else self._hear(answer)
        self._carry_on()
        if answer.action is Action.CALL and marked and not self.performed and not self.over:
            self.move(marked)  # a call is made about what the dealer is doing, and is no reason to leave it
            self._marker.looked_at |= looked_at
        self._judge.just_called = answer.action is Action.CALL
        return rulings

    def redo(self, answer: Answer, done: Sequence[str]) -> dict[str, tuple[Step, TableView]]:
        """Does what a saved answer did, however it would be judged today. Gives each step as it was pictured."""
        queue, self._judge.performed = self.queue, []
        deal = (step for step in self.pending if isinstance(step, Deal))  # which a false alarm is about
        pictured = {queue.id_of(step): (step, self._judge.picture(step)) for step in [*self.pending[:1], *deal]}
        self._marker.note(answer)
        if not done and self.pending:
            matching.only_moves_marker(self.queue, answer)
        for name in done:
            if step := queue.find(name):
                pictured[queue.id_of(step)] = step, self._judge.picture(step)
                performed = name == queue.id_of(step) and not isinstance(step, Call)
                if performed and (slip := self._judge.note_order(step, queue.due)):
                    pictured[queue.id_of(slip[0])] = slip[0], self._judge.picture(slip[0])
            queue.redo(name)
        self._judge.just_called = answer.action is Action.CALL
        self._carry_on()
        return pictured

    # Matching an answer to a step

    def _hear(self, answer: Answer) -> list[Ruling]:
        if answer.action is Action.CALL:
            return self._hear_call(answer)
        self._judge.just_missed = set()
        if interruption := self.queue.interruption:
            self._judge.just_missed.add(CallId.FLOOR)
            return self._judge.rule_on(answer, interruption, interruption)
        if not self.table.dealt:
            return self._match_opening(answer)
        if not self._only:
            matching.choose_the_losing_hand(self.queue, answer)
        peek = self.pending[0]
        under_a_ten = isinstance(peek, Peek) and not peek.cards[0].is_ace
        if not (under_a_ten and matching.comes_after_the_peek(self.queue, answer) and not self._only):
            return self._match(answer)
        slip = self._judge.slip(peek, Mistake.NO_PEEK)
        self.queue.perform(peek)
        return [slip] if self.table.peeked or not self._judge.grades(self.pending[0]) else [slip, *self._match(answer)]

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

    def _match(self, answer: Answer) -> list[Ruling]:
        early = self._early_natural(answer)
        for passed, step in self._steps_ahead(paying_early=early is not None):
            if isinstance(step, Call):
                if answer.action in (Action.OFFER, Action.PEEK):
                    continue
                return self._judge.pass_over(passed)  # it happens now, so this key came too soon to be judged
            if may_be_left(step) and answer == Answer(Action.MOVE_ON, step.spot) and not self._only:
                return self._judge.pass_over([*passed, step])
            target = matching.target_of(self.queue, answer, step)
            if not (target and is_right(answer, target)) and (free := self._settled_freely(answer, passed, step)):
                return [*self._judge.pass_over(passed), *self._judge.rule_on(answer, free, free)]
            if early and target and (target.spot == early.spot or answer.amount == early.amount):
                target = early  # rather than its stand, or the seat's lost insurance
            if target and self._judge.grades(target):
                return [*self._judge.pass_over(passed), *self._judge.rule_on(answer, target, step)]
            if target and passed and matching.goes_on_to(answer, target):  # the table's step, in this pack
                return self._judge.pass_over(passed)
            if target:
                break
        left = bool(passed) and all(isinstance(each, Stand) and each.spot != answer.spot for each in passed)
        if left and answer.action in PLAYS | SETTLES and not early and self._judge.grades(step):
            # To have left those hands was right. The fault lies at the next step.
            return [*self._judge.pass_over(passed), *self._judge.rule_on(answer, step, step)]
        return self._judge.rule_on(answer, early or self.queue.due, self.queue.due)

    def _settled_freely(self, answer: Answer, passed: list[Step], due: Step) -> Step | None:
        free = matching.free_of_order(self.queue, passed, due) if answer.action in SETTLES else []
        settlements = (step for step in free if not isinstance(step, Call) and self._judge.grades(step))
        return next((step for step in settlements if step.spot == answer.spot), None)

    def _match_opening(self, answer: Answer) -> list[Ruling]:
        waiting = [step for step in matching.due_with(self.queue, self.pending[0]) if not isinstance(step, Call)]
        graded = [step for step in waiting if self._judge.grades(step)] or waiting
        if answer.action is Action.DEAL:
            return self._judge.rule_on(answer, graded[0], graded[0])
        if target := next((step for step in graded if is_aimed_at(answer, step)), None):
            return self._judge.rule_on(answer, target, target)
        # Nothing was wrong there. Whatever is wrong elsewhere is still the trainee's to find.
        deal = waiting[-1]
        return [Ruling(Result.FAULT, deal, Skill.LIMITS, self.view(), diagnose(self.round, deal, answer))]

    # Calls

    def _hear_call(self, answer: Answer) -> list[Ruling]:
        if (interruption := self.queue.interruption) is not None:
            return self._judge.rule_on(answer, interruption, interruption)
        near = [
            (call, passed)
            for passed, step in self._steps_ahead()
            for call in matching.calls_due_with(self.queue, answer, step)
            if call.spot == answer.spot or not any(map(may_be_left, passed))  # or that hand has not been left
        ]
        early = [call for paid in self._payable() for call in self.queue.calls_for(paid)]
        any_time = [*filter(self._judge.grades, [*early, *matching.free_of_order(self.queue, [], self.queue.due)])]
        if call := matching.call_meant(answer, [*(each for each, _ in near), *any_time]):
            passed = [] if call in any_time else next(passed for each, passed in near if each is call)
            return [*self._judge.pass_over(passed), *self._judge.rule_on(answer, call, call)]
        if answer.call is CallId.BIG_PAYOUT and self.queue.called_and_unpaid():
            return []  # it may be called again when it comes to be paid
        skill = Skill.INCIDENTS if answer.call is CallId.FLOOR else Skill.CALLS
        if answer.call in self._judge.just_missed or not (self._only or skill in self._skills):
            return []
        mistake = Mistake.NEEDLESS_FLOOR if answer.call is CallId.FLOOR else Mistake.NEEDLESS_CALL
        return [Ruling(Result.SLIP, self.pending[0], skill, self.view(), Diagnosis((mistake,), mistake.rule))]

    def _early_natural(self, answer: Answer) -> Pay | None:
        """The payment of the marked natural, if its result is already certain."""
        payments = self._payable() if answer.action is Action.PAY else []
        return next((step for step in payments if step.spot == answer.spot), None)

    def _payable(self) -> list[Pay]:
        """The naturals that the trainee could pay now."""
        wins_anyway = self.round.house.natural_tie == "wins" and self.pending[0].stage > Stage.PEEK
        if not self.table.dealt or (self.table.blackjack_open and not wins_anyway):
            return []
        return [step for step in self.pending if is_paid_any_time(step) and self._judge.grades(step)]

    def _carry_on(self) -> None:
        while not self.over and not self._judge.grades(self.pending[0]):
            self._judge.perform_next()
        self._marker.follow()
