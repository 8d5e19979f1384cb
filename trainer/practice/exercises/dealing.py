"""Dealing a round, step by step, before a referee."""

from trainer.game.basis import Basis
from trainer.game.skills import Skill
from trainer.game.steps import Call, Exchange, Pay, Stage, Step, basis_of
from trainer.game.value import replace
from trainer.game.view import TableView
from trainer.game.wagers import DEALER, Wager
from trainer.grading.answers import IGNORES_MARKER, NEEDS_AMOUNT, Action, Answer, right_answer
from trainer.grading.diagnosis import Diagnosis, diagnose
from trainer.grading.mistakes import Mistake
from trainer.grading.referee import Referee, Result, Ruling
from trainer.practice.exercises.base import Exercise, as_saved
from trainer.practice.items import Item, Reply
from trainer.practice.scoring.marks import Mark, Saved, Wanted
from trainer.text import messages
from trainer.text.controls import wager_words
from trainer.text.feedback import explain, explain_slip
from trainer.text.hints import nudge, spelt_out
from trainer.text.instructions import instruction
from trainer.text.pit import CALLS, MISHAPS, remedy
from trainer.text.rulebook import cited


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
        made = [step for step, result in calls if result == Result.RIGHT or (exam and result == Result.FAULT)]
        made += [step for step in self.referee.performed if isinstance(step, Call)]
        # Outside an exam, the feedback on a fault has the remedy already.
        if incident := next((call.incident for call in made if call.incident), None):
            return messages.floor_says(remedy(self.round.house, incident.what))
        if exam:
            return ""
        if any(each.diagnosis and Mistake.NEEDLESS_FLOOR in each.diagnosis.mistakes for each in self._rulings):
            return messages.floor_says(messages.NOTHING_WRONG)
        return messages.floor_says(messages.APPROVED) if any(call.waits for call in made) else ""

    def hints(self) -> list[str]:
        step = self.referee.pending[0]
        return [nudge(step), spelt_out(self.round, step)]

    def reply(self, reply: Reply) -> list[Mark]:
        answer = self._as_answer(reply)
        self._answered_since_deal = self.referee.table.dealt
        self._rulings = self.referee.answer(answer)
        self.over = self.referee.over
        return [self._mark(ruling, answer) for ruling in self._rulings]

    def done(self) -> tuple[str, ...]:
        return tuple(self.referee.agenda.done)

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
        still_due = slip or ruling.false_alarm
        mark = Mark(
            result=ruling.result,
            skill=ruling.skill,
            topic=topic_of(step, ruling.skill),
            rule=step.rule,
            table=ruling.table,
            due="" if still_due else instruction(self.round.house, step),
            step=self.referee.agenda.id_of(step),
            implied=ruling.implied,
            on_toke=step.spot.is_toke,
            payout=step.gain if isinstance(step, Pay) and not slip else 0,  # after a slip it is still to be paid
        )
        if diagnosis is None:
            return mark
        text = (explain_slip if slip else explain)(self.round, step, answer, diagnosis)
        return replace(
            mark,
            rule=diagnosis.rule,
            mistakes=diagnosis.mistakes,
            overpaid=diagnosis.overpaid,
            text=text,
            rule_text=cited(self.round.house, diagnosis.rule),
            wanted=_wanted(step, answer, ruling.table) if self.actions and not still_due else None,
        )


def _wanted(step: Step, answer: Answer, table: TableView) -> Wanted:
    right = right_answer(step)
    if right.action in IGNORES_MARKER:
        call, mishap = CALLS[right.call] if right.call else "", MISHAPS[right.mishap] if right.mishap else ""
        return Wanted(right.action, None, call=call, mishap=mishap)
    spot = right.spot
    elsewhere = spot.seat not in (answer.spot.seat, DEALER.seat)
    # A seat's number leads to its hand, and keys reach insurance and an exchange from there.
    beside = spot.is_side_bet or spot.is_toke or (spot.is_hand and not elsewhere and not answer.spot.is_hand)
    wager = wager_words(table, spot) if beside and isinstance(spot, Wager) and spot != answer.spot else ""
    return Wanted(right.action, spot.seat if elsewhere else None, wager)
