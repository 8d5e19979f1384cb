"""A whole round: dealt step by step before a referee, or watched as the program deals it."""

from trainer.game.basis import Basis
from trainer.game.skills import Skill
from trainer.game.steps import Call, Exchange, Pay, Stage, Step, basis_of
from trainer.game.value import replace
from trainer.game.view import TableView
from trainer.game.wagers import DEALER, ON_THE_DEALERS_HAND, AnyKind, SideBet, Spot, Wager
from trainer.grading.answers import IGNORES_MARKER, NEEDS_AMOUNT, Action, Answer, is_right, right_answer
from trainer.grading.diagnosis import Diagnosis, diagnose
from trainer.grading.mistakes import Mistake
from trainer.grading.referee import Referee, Result, Ruling
from trainer.practice.exercises.base import Exercise, as_saved
from trainer.practice.items import Item, Reply, WatchItem
from trainer.practice.scoring.score import Mark, Saved, Wanted, mark_on
from trainer.text import messages
from trainer.text.feedback import correction, for_a_watcher, has_wrong_amount, slip_correction, with_reason
from trainer.text.instructions import done_at
from trainer.text.pit import remedy
from trainer.text.working import THE_DEALERS

_NUDGES = {
    Stage.OPENING: "Before you deal, check each bet. Is anyone waiting for chips?",
    Stage.OFFER: "Look at your up card.",
    Stage.INSURING: "Look at the insurance line, and at what each player is saying.",
    Stage.PEEK: "Look at your up card. Could you have a blackjack?",
    Stage.NO_BLACKJACK: "You have no blackjack. Does that decide any bet?",
    Stage.NATURALS: "Does any seat have a blackjack? The felt says when to pay it.",
    Stage.PLAY: "Add up the marked hand. Then look at the player's signal.",
    Stage.DEALER: "The players have finished. What does your own hand need?",
    Stage.SETTLE: "Compare the hand with yours. Then count its chips.",
}
_SIDE_BET_NUDGES: dict[AnyKind, str] = {
    **dict.fromkeys(ON_THE_DEALERS_HAND, "Compare your own hand with this side bet's pay table."),
    SideBet.POT_OF_GOLD: "Count the lammers that this seat was given. Then look at the pay table.",
}
CALL_NUDGE, INCIDENT_NUDGE = "Is this on the house's list of calls?", "Look at the whole table. Is anything wrong?"
_OPTIONS, _CALLED = ("That is right", "That is a mistake"), 1  # and the index of the second


def nudge_for(step: Step) -> str:
    if isinstance(step, Call):
        return INCIDENT_NUDGE if step.incident else CALL_NUDGE
    if isinstance(step.spot, Wager) and step.spot.is_side_bet:
        return _SIDE_BET_NUDGES.get(step.spot.kind, "Compare each side bet's cards with its pay table.")
    return "Did the hand beside this toke win or lose?" if step.spot.is_toke else _NUDGES[step.stage]


def topic_of(step: Step, skill: Skill) -> Skill:
    return Skill.BLACKJACKS if skill is Skill.PAYOUTS and basis_of(step) is Basis.NATURAL else skill


class Dealing(Exercise):
    actions = tuple(Action)
    sizes = True
    referee: Referee

    def __init__(self, item: Item, referee: Referee) -> None:
        super().__init__(item)
        self.referee, self.round, self.over = referee, referee.round, referee.over
        self._answered_since_deal = False
        self._rulings: list[Ruling] = []  # on the last answer

    def table(self) -> TableView:
        return self.referee.view()

    def needs_amount(self, action: Action) -> bool:
        return action in NEEDS_AMOUNT

    @property
    def fresh_deal(self) -> bool:
        played_on = any(step.stage > Stage.OPENING for step in self.referee.performed)
        return self.referee.table.dealt and not (self._answered_since_deal or played_on)

    def floor_says(self, *, exam: bool) -> str:
        """A remedy changes the table. Any other reply would only tell an exam's trainee how they had done."""
        calls = [(each.step, each.result) for each in self._rulings if isinstance(each.step, Call)]
        made = [step for step, result in calls if result == Result.RIGHT or (step.incident and result == Result.FAULT)]
        made += [step for step in self.referee.performed if isinstance(step, Call)]
        if incident := next((call.incident for call in made if call.incident), None):
            return messages.floor_says(remedy(self.round.house, incident.what))
        if exam:
            return ""
        if any(each.diagnosis and Mistake.NEEDLESS_FLOOR in each.diagnosis.mistakes for each in self._rulings):
            return messages.floor_says(messages.NOTHING_WRONG)
        return messages.floor_says(messages.APPROVED) if any(call.waits for call in made) else ""

    def hints(self) -> list[str]:
        return [self.nudge or nudge_for(self.referee.pending[0]), self.solution()]

    def solution(self) -> str:
        return with_reason(self.round, self.referee.pending[0])

    def reply(self, reply: Reply) -> list[Mark]:
        answer = self._as_answer(reply)
        self._answered_since_deal = self.referee.table.dealt
        self._rulings = self.referee.answer(answer)
        self.over = self.referee.over
        return [self._mark(ruling, answer) for ruling in self._rulings]

    def done(self) -> tuple[str, ...]:
        return tuple(self.referee.queue.done)

    def restore(self, saved: Saved) -> list[Mark]:
        answer, marks = self._as_answer(saved.reply), []
        self._answered_since_deal = self.referee.table.dealt
        pictured = self.referee.redo(answer, saved.done)
        self.over = self.referee.over
        for kept in saved.marks:
            step, table = pictured.get(kept.step) or next(iter(pictured.values()))
            diagnosis = None
            if kept.result == Result.SLIP:
                diagnosis = Diagnosis(kept.mistakes, kept.rule or step.rule)
            elif kept.result == Result.FAULT:
                diagnosis = diagnose(self.round, step, answer, at_table=True)
                if isinstance(step, Exchange):  # these chips might not be a fault today
                    diagnosis = replace(diagnosis, mistakes=kept.mistakes)
            ruling = Ruling(result=kept.result, step=step, skill=kept.skill, table=table, diagnosis=diagnosis)
            marks.append(as_saved(self._mark(ruling, answer), kept, saved))
        return marks

    def _as_answer(self, reply: Reply) -> Answer:
        assert isinstance(reply, Answer)
        return reply

    def _mark(self, ruling: Ruling, answer: Answer) -> Mark:
        step, diagnosis, slip = ruling.step, ruling.diagnosis, ruling.result == Result.SLIP
        given = answer if diagnosis or is_right(answer, step) else right_answer(step)  # to go on is to stand
        mark = Mark(
            result=ruling.result,
            skill=ruling.skill,
            topic=topic_of(step, ruling.skill),
            rule=step.rule,
            table=ruling.table,
            given=f"You {done_at(self.round.house, given, step)}.",
            step=self.referee.queue.id_of(step),
            implied=ruling.implied,
            on_toke=step.spot.is_toke,
            payout=step.gain if isinstance(step, Pay) and not slip else 0,  # after a slip it is still to be paid
        )
        if diagnosis is None:
            return mark
        return replace(
            mark,
            rule=diagnosis.rule,
            mistakes=diagnosis.mistakes,
            overpaid=diagnosis.overpaid,
            given="" if has_wrong_amount(step, answer) and not slip else mark.given,
            text=(slip_correction if slip else correction)(self.round, step, answer, diagnosis),
            wanted=_wanted(step, answer) if self.actions and not (slip or ruling.false_alarm) else None,
        )


def _wanted(step: Step, answer: Answer) -> Wanted | None:
    right = right_answer(step)
    # The keys reach the dealer's hand from anywhere, and a seat's insurance or exchange from anywhere at that seat.
    at_the_seat = (right.spot.is_insurance or right.spot.is_exchange) and right.spot.seat == answer.spot.seat
    drew_or_stopped = answer.spot == DEALER and answer.action in (Action.CARD, Action.MOVE_ON)
    elsewhere = right.spot not in (DEALER, answer.spot) and not (
        right.action in IGNORES_MARKER or at_the_seat or drew_or_stopped
    )
    return Wanted(right.action, elsewhere) if elsewhere or right.action is not answer.action else None


class Watching(Exercise):
    """The program deals step by step. The round ends at its mistake, at a false alarm, or with the last step."""

    wants = "choice"
    options: tuple[str, ...] = _OPTIONS
    item: WatchItem

    def __init__(self, item: WatchItem) -> None:
        super().__init__(item)
        self.round = item.round
        self.naming = False  # the mistake has been caught, and its name is asked for
        self._show(0)

    def _show(self, index: int) -> None:
        self.index, self.step = index, self.round.steps[index]
        self.wrong = self.item.wrong if index == self.item.step else None
        referee = Referee(self.round, only=index)
        self.picture, self.spots = referee.view(), referee.table.spots()
        self._enlarged = self.picture.marker
        self.did = f"The dealer {done_at(self.round.house, self.wrong or right_answer(self.step), self.step)}."
        self.ask, self.nudge = self.did, nudge_for(self.step)

    def table(self) -> TableView:
        if self._enlarged == self.picture.marker:
            return self.picture
        return replace(self.picture, marker=self._enlarged, gesture=None)

    def enlarge(self, spot: Spot) -> None:
        """Another place, until the next step. It changes nothing about what is asked."""
        if spot == DEALER or self.picture.hand(spot) or self.picture.wager(spot) or spot in self.spots:
            self._enlarged = spot

    def solution(self) -> str:
        return for_a_watcher(with_reason(self.round, self.step, THE_DEALERS))

    def reply(self, reply: Reply) -> list[Mark]:
        assert isinstance(reply, int)
        if self.naming:
            return [self._name(reply)]
        return self._call() if reply == _CALLED else self._let_pass()

    def _call(self) -> list[Mark]:
        if not self.wrong:
            return [self._end(Skill.CLEAN_ROUNDS, Mistake.FALSE_ALARM, lead="That step was right.")]
        self.naming, self.ask, self.options = True, f"{self.did} Which mistake is that?", self.item.options
        return [mark_on(Skill.CATCHES, table=self.picture)]

    def _let_pass(self) -> list[Mark]:
        if self.wrong:
            return [self._end(Skill.CATCHES, Mistake.MISTAKE_MISSED, lead="That step was a mistake.")]
        if self.index + 1 < len(self.round.steps):
            self._show(self.index + 1)
            return []
        self.over = True
        return [mark_on(Skill.CLEAN_ROUNDS, text="The dealer made no mistake.", table=self.picture)]

    def _name(self, option: int) -> Mark:
        if option == self.item.right:
            return self._end(Skill.NAMING)
        name = self.options[self.item.right]
        return self._end(Skill.NAMING, Mistake.MISTAKE_MISNAMED, lead=f'The mistake was "{name}".')

    def _end(self, skill: Skill, *mistakes: Mistake, lead: str = "") -> Mark:
        """Explains the step that is on show. `mistakes` are the trainee's own."""
        self.over = True
        why, rule = self.solution(), self.step.rule
        if self.wrong:
            diagnosis = diagnose(self.round, self.step, self.wrong)
            rule, why = diagnosis.rule, correction(self.round, self.step, self.wrong, diagnosis, watching=True)
        return mark_on(skill, *mistakes, rule=rule, given=self.did, text=f"{lead} {why}".strip(), table=self.picture)
