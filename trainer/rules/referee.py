"""Grades a trainee's answers against a round's steps.

The answer key is one right order; a pit accepts a few others. So each answer is first matched to the step that it is
an attempt at, passing over whatever a dealer may leave out, and only then judged. Right or wrong, the table then
performs that step properly, so that one slip never causes another.
"""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from trainer.rules.answers import IGNORES_MARKER, PLAYS, SETTLES, Action, Answer, is_aimed_at, is_right
from trainer.rules.cards import is_blackjack
from trainer.rules.diagnosis import Diagnosis, diagnose
from trainer.rules.feedback import slip_text
from trainer.rules.hands import Hand, as_seen, usual_stand
from trainer.rules.scenario import Request
from trainer.rules.step_ids import step_ids
from trainer.rules.steps import DEALER, SKILLS, Do, Round, Spot, Stage, Step
from trainer.rules.table import Table, TableView

Result = Literal["right", "slip", "fault"]
PUT_OFF = "later "  # before the id of a natural's payment that was passed over
_ANY_ORDER = (Stage.INSURING, Stage.LOST_INSURANCE)
_IN_SETTLING_ORDER = (Stage.NATURALS, Stage.SETTLE)


class Verdict(NamedTuple):
    result: Result
    step: Step  # that was due
    skill: str
    table: TableView  # as it was, with the marker on that step's hand
    diagnosis: Diagnosis | None = None
    implied: bool = False  # done by going on to the next step, so it took no time of its own


class Referee:
    def __init__(
        self, round_: Round, skills: Collection[str] = SKILLS, *, only: int | None = None, picks_start: bool = False
    ) -> None:
        """The table performs steps outside `skills` itself. `only` is the index of a quick drill's one step."""
        self.round = round_
        self.table = Table(round_)
        self.pending = list(round_.steps)
        self.performed: list[Step] = []  # by the table, since the last answer
        self.done: list[str] = []  # the ids of all that the last answer did, from which `redo` does it again
        self._ids = dict(zip(map(id, round_.steps), step_ids(round_), strict=True))
        self._skills = skills
        self._only = None if only is None else round_.steps[only]
        self._picks_start = picks_start and "order" in skills and only is None
        self._put_off: dict[Hand, Step] = {}  # naturals that were passed over, and may now be paid at any time
        self._settling_begun = False
        self._start: Spot | None = None  # picked before an offer or a peek
        self._looked_at: set[Spot | None] = set()  # since the last answer
        self.marker: Spot | None = None
        self._carry_on()
        if self._only and self._only.seat:
            self.marker = Spot(self._only.seat, self._only.spot.hand or 1)

    @property
    def over(self) -> bool:
        return not any(step is self._only for step in self.pending) if self._only else not self.pending

    @property
    def only_clearing_left(self) -> bool:
        """Nothing is at stake, so to pick up the cards is to draw no more."""
        return [step.do for step in self.pending] == [Do.STOP] and not self._only

    def view(self) -> TableView:
        return self._view_at(self.marker)

    def move(self, spot: Spot) -> None:
        if spot == DEALER or spot in self.table.spots():
            self.marker = spot
            self._looked_at.add(spot)

    def aim(self, action: Action) -> Spot | None:
        """Where `action` would apply. None if the trainee must pick a seat first. Only what is visible decides."""
        if action in IGNORES_MARKER:
            return self.marker or DEALER
        if action in (Action.CARD, Action.MOVE_ON):  # once the seats have played, these can only be for the dealer
            return DEALER if self.table.players_done else self.marker
        if self.marker != DEALER:
            return self.marker
        # The marker is on the dealer's own hand, and the action is for a seat: take the one where settling starts.
        first = self.table.first_to_settle()
        if action not in SETTLES or not self.table.players_done or self._must_pick():
            return None if first != DEALER else DEALER
        return first if self.table.insured() in ([], [first.seat]) else None

    def cannot(self, action: Action) -> bool:
        """What is plainly done already cannot be done again, so asking for it is no answer."""
        table = self.table
        if action is Action.REVEAL:
            return table.dealer_cards > 1 or self.round.house.hole_card == "none"
        return (action is Action.OFFER and table.offered) or (action is Action.PEEK and table.peeked is not None)

    def answer(self, answer: Answer) -> list[Verdict]:
        """A slip may come with a verdict on the step itself. No verdict at all means that only the marker moved."""
        self.performed, self.done = [], []
        if self.cannot(answer.action):
            return []
        if answer.action in IGNORES_MARKER and self.marker != DEALER:
            self._start = self.marker
        if self._only_moves_marker(answer):
            self._place_marker()
            return []
        verdicts: list[Verdict] = []
        if self._skips_peek(answer):
            verdicts.append(self._slip(self.pending[0], answer, "no-peek", "peek"))
            self._perform(self.pending[0])
            if self.table.peeked or not self._graded(self.pending[0]):
                self._carry_on()
                return verdicts
        verdicts += self._judge(answer)
        self._carry_on()
        return verdicts

    # Saved answers

    def id_of(self, step: Step) -> str:
        return self._ids[id(step)]

    def redo(self, answer: Answer, done: Sequence[str]) -> dict[str, tuple[Step, TableView]]:
        """Does what a saved answer did, however it would be judged today. Gives each step as it was pictured."""
        self.performed, self.done = [], []
        pictured = {self.id_of(step): (step, self.picture(step)) for step in self.pending[:1]}
        if not done:
            self._only_moves_marker(answer)
        for name in done:
            step = next((each for each in self.pending if self.id_of(each) == name.removeprefix(PUT_OFF)), None)
            if step is not None:
                pictured[self.id_of(step)] = step, self.picture(step)
                (self._put_off_payment if name.startswith(PUT_OFF) else self._perform)(step)
        self._carry_on()
        return pictured

    # Matching an answer to a step

    def _only_moves_marker(self, answer: Answer) -> bool:
        """Moving on from something already finished, a dealer blackjack included, decides nothing."""
        if answer.action is not Action.MOVE_ON:
            return False
        if answer.spot != DEALER:
            pile = self.table.pile(answer.spot)
            return pile is not None and pile.passed and not self.table.players_done
        if self.pending[0].stage is Stage.SETTLE:
            self.table.settling = True
            return True
        return False

    def _skips_peek(self, answer: Answer) -> bool:
        under_a_ten = self.pending[0].do is Do.PEEK and self.round.dealer[0].value == 10
        return under_a_ten and answer.action in PLAYS and answer.spot != DEALER and not self._only

    def _may_leave_out(self, step: Step) -> bool:
        """To go on to the next thing is to stand: on the dealer's hand, and on one whose signal has been seen."""
        seen = step.do is Do.STAND and step.spot in self._looked_at and not self._only
        return step.optional or step.do is Do.STOP or seen

    def _judge(self, answer: Answer) -> list[Verdict]:
        passed: list[Step] = []
        early = self._early_natural(answer)
        for step in self.pending:
            if self._is_natural_due(step) and answer == Answer(Action.MOVE_ON, step.spot) and not self._only:
                return self._pass_over([*passed, step], answer)
            target = self._target(answer, step)
            if early and target and (target.hand is early.hand or answer.amount == early.amount):
                target = early  # rather than its stand, or the seat's lost insurance
            if target is not None and self._graded(target):
                return [*self._pass_over(passed, answer), *self._judge_step(answer, target, step)]
            if target is not None and passed and self._goes_on_to(answer, target):  # the table's step, in this pack
                return self._pass_over(passed, answer)
            before_play = early is not None and not self.table.playing and not step.optional
            leaves = (self._may_leave_out(step) and not before_play) or self._is_natural_due(step)
            if target is not None or not leaves:
                break
            passed.append(step)
        left = bool(passed) and all(each.do is Do.STAND and each.spot != answer.spot for each in passed)
        if left and answer.action in PLAYS | SETTLES and not early and self._graded(step):
            # To have left those hands was right. The fault lies at the next step.
            return [*self._pass_over(passed, answer), *self._judge_step(answer, step, step)]
        due = self.pending[0]
        return self._judge_step(answer, early or due, due)

    def _goes_on_to(self, answer: Answer, step: Step) -> bool:
        settles = step.stage is Stage.SETTLE and answer.action in SETTLES
        return settles or is_right(answer._replace(amount=None), step)

    def _is_natural_due(self, step: Step) -> bool:
        return step.rule == "natural-pays" and step.stage in (Stage.NATURALS, Stage.PLAY)

    def _target(self, answer: Answer, due: Step) -> Step | None:
        """The step that the answer is an attempt at, among those that may be done when `due` is next."""
        if due.stage not in _ANY_ORDER + _IN_SETTLING_ORDER:
            return due if is_aimed_at(answer, due) else None
        if due.stage in _IN_SETTLING_ORDER and answer.action not in SETTLES:
            return due if is_aimed_at(answer, due) and due is self.pending[0] else None
        here = [step for step in self.pending if step.stage is due.stage and is_aimed_at(answer, step)]
        # Against a dealer blackjack no hand is paid, so a payment at an insured seat is for the insurance.
        here.sort(key=lambda step: step.on_insurance != (answer.action is Action.PAY))
        return here[0] if here else None

    def _early_natural(self, answer: Answer) -> Step | None:
        """The payment of the marked natural, if its result is already certain."""
        table = self.table
        certain = table.peeked is False or table.dealer_cards > 1 or 1 < self.round.dealer[0].value < 10
        if answer.action is not Action.PAY or not certain:
            return None
        payments = (step for step in self.pending if step.rule == "natural-pays" and self._graded(step))
        return next((step for step in payments if step.spot == answer.spot), None)

    # Judging

    def _judge_step(self, answer: Answer, step: Step, due: Step) -> list[Verdict]:
        verdicts = [slip] if (slip := self._out_of_order(answer, step, due)) else []
        if is_right(answer, step):
            verdicts.append(Verdict("right", step, step.skill, self.picture(step)))
            self._perform(step)
            return verdicts
        diagnosis = self._diagnose(step, answer)
        about_order = diagnosis.rule in ("play-order", "peek", "reveal") and "order" in self._skills
        verdicts.append(Verdict("fault", step, "order" if about_order else step.skill, self.picture(step), diagnosis))
        self._perform(step)
        while "insurance-left" in diagnosis.mistakes and self.pending[0].stage is Stage.LOST_INSURANCE:
            self.performed.append(self.pending[0])  # a line left uncleared is one fault, however many bets lie on it
            self._perform(self.pending[0])
        return verdicts

    def _diagnose(self, step: Step, answer: Answer) -> Diagnosis:
        """One key pays a hand or its insurance, so a payment at an insured blackjack may have been meant for either."""
        diagnosis, house = diagnose(self.round, step, answer, at_table=True), self.round.house
        tied = [each.hand for each in self.pending if each.rule == "natural-push" and each.seat == step.seat]
        at_odds = [house.winnings(hand.bet, house.blackjack_pays) for hand in tied if hand]
        if not (step.on_insurance and answer.action is Action.PAY and answer.amount in at_odds):
            return diagnosis
        text = f"{diagnosis.text} If that was meant for the blackjack: it ties with yours, so it is a push."
        return diagnosis._replace(mistakes=(*diagnosis.mistakes, "push-paid"), text=text)

    def _out_of_order(self, answer: Answer, step: Step, due: Step) -> Verdict | None:
        if step is due or step.hand is None or step.stage is Stage.INSURING or step.hand in self._put_off:
            return None
        if step.stage is due.stage and step.stage in _IN_SETTLING_ORDER:
            hands = (each for each in self.pending if each.hand and each.hand not in self._put_off)
            first = next(hands)
            return None if first is step else self._slip(first, answer, "wrong-order", "settling-order")
        if step.stage is Stage.PLAY and due.stage is Stage.PLAY and not self.table.playing:
            return None  # a house that pays in turn also lets naturals be paid before play
        return self._slip(due, answer, "natural-out-of-turn", "natural-timing")

    def _pass_over(self, steps: list[Step], answer: Answer) -> list[Verdict]:
        """A stand that is left out is right. A natural that is left unpaid is a slip, and stays to be paid."""
        naturals = [step for step in steps if self._is_natural_due(step)]
        verdicts = [self._slip(step, answer, "natural-out-of-turn", "natural-timing") for step in naturals[:1]]
        if naturals and naturals[0].stage is Stage.NATURALS:
            naturals = [step for step in self.pending if step.stage is Stage.NATURALS]
        for step in steps:
            if not self._is_natural_due(step):
                if self._graded(step):
                    verdicts.append(Verdict("right", step, step.skill, self.picture(step), implied=True))
                self._perform(step)
        for step in naturals:
            self._put_off_payment(step)
        return verdicts

    def _put_off_payment(self, step: Step) -> None:
        assert step.hand
        self.pending.remove(step)
        self.done.append(PUT_OFF + self.id_of(step))
        self._put_off[step.hand] = waiting = step._replace(stage=Stage.SETTLE, request=None)
        self._ids[id(waiting)] = self.id_of(step)
        self.table.pile_of(step.hand).passed = self.table.playing = True
        direction = -1 if self.round.house.settle_from == "third-base" else 1
        later = (
            n
            for n, each in enumerate(self.pending)
            if each.stage is Stage.SETTLE and (each.seat - step.seat) * direction > 0
        )
        self.pending.insert(next(later, len(self.pending)), waiting)

    def _slip(self, due: Step, answer: Answer, mistake: str, rule: str) -> Verdict:
        diagnosis = Diagnosis((mistake,), rule, slip_text(mistake, due, answer))
        return Verdict("slip", due, "order", self.picture(due), diagnosis)

    # Moving the table on

    def _graded(self, step: Step) -> bool:
        return step is self._only if self._only else step.skill in self._skills

    def _perform(self, step: Step) -> None:
        # A natural that is paid early no longer has a turn.
        self.pending = [
            each
            for each in self.pending
            if each is not step and not (step.rule == "natural-pays" and each.hand is step.hand)
        ]
        self.done.append(self.id_of(step))
        self._settling_begun = self._settling_begun or (step.stage is Stage.SETTLE and self.table.players_done)
        self.table.apply(step)

    def _carry_on(self) -> None:
        while not self.over and not self._graded(self.pending[0]):
            self.performed.append(self.pending[0])
            self._perform(self.pending[0])
        self._place_marker()

    def _must_pick(self) -> bool:
        """In an exam the trainee says where each pass starts, if there is a choice."""
        begun = self._settling_begun if self.table.players_done else self.table.playing
        return self._picks_start and not begun and len(self.table.spots()) > 1

    def _place_marker(self) -> None:
        self.marker = self.table.reached() if self.pending else None
        if self.marker not in (None, DEALER) and self._must_pick():
            stands = not self.table.players_done and self._start in self.table.spots()
            self.marker = self._start if stands else None
        self._looked_at = {self.marker}

    def picture(self, step: Step) -> TableView:
        if step.seat:
            return self._view_at(Spot(step.seat, step.spot.hand or 1))
        return self._view_at(DEALER if step.stage is Stage.DEALER else self.marker)

    def _view_at(self, marker: Spot | None) -> TableView:
        return self.table.view(marker, self._request(marker))

    def _request(self, marker: Spot | None) -> Request | None:
        """Every hand that has not had its turn signals when it is marked, whatever is due: silence would be a hint."""
        pile = self.table.pile(marker) if marker else None
        if pile is None or pile.passed or self.table.players_done:
            return None
        step = next((step for step in self.pending if step.hand is pile.hand and step.request), None)
        if step:
            return step.request
        seat = next(seat for seat in self.round.scenario.seats if seat.number == pile.hand.seat)
        unheard = seat.play[0] if seat.play and not is_blackjack(seat.cards) else ()
        return as_seen(unheard[0], pile.held) if unheard else usual_stand(pile.held)
