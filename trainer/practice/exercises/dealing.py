"""Dealing a round, step by step, before a referee."""

from dataclasses import replace

from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.game.steps import Pay, Step
from trainer.game.view import TableView
from trainer.game.wagers import DEALER
from trainer.grading.answers import IGNORES_MARKER, NEEDS_AMOUNT, Action, Answer, right_answer
from trainer.grading.diagnosis import Diagnosis, diagnose
from trainer.grading.referee import Referee, Ruling
from trainer.practice.exercises.base import Exercise, as_saved
from trainer.practice.items import Item, Reply
from trainer.practice.marks import Mark, Saved, Wanted
from trainer.text.feedback import explain, slip_text
from trainer.text.hints import nudge, spelt_out
from trainer.text.instructions import instruction
from trainer.text.rulebook import cited


def topic_of(step: Step, skill: Skill) -> Skill:
    return Skill.BLACKJACKS if skill is Skill.PAYOUTS and step.rule is Rule.NATURAL_PAYS else skill


class Dealing(Exercise):
    actions = tuple(action for action in Action if action not in (Action.EXCHANGE, Action.DEAL, Action.CALL))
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
        return [nudge(step), spelt_out(self.round, step)]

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
            ruling = Ruling(result=kept.result, step=step, skill=kept.skill, table=table, diagnosis=diagnosis)
            marks.append(as_saved(self._mark(ruling, answer), kept, saved))
        return marks

    def _as_answer(self, reply: Reply) -> Answer:
        assert isinstance(reply, Answer)
        return reply

    def _mark(self, ruling: Ruling, answer: Answer) -> Mark:
        step, diagnosis, slip = ruling.step, ruling.diagnosis, ruling.result == "slip"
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
            payout=step.gain if isinstance(step, Pay) and not slip else 0,  # after a slip it is still to be paid
        )
        if diagnosis is None:
            return mark
        text = slip_text(diagnosis.mistakes[0], step, answer) if slip else explain(self.round, step, answer, diagnosis)
        return replace(
            mark,
            rule=diagnosis.rule,
            mistakes=diagnosis.mistakes,
            overpaid=diagnosis.overpaid,
            text=text,
            rule_text=cited(self.round.house, diagnosis.rule),
            wanted=_wanted(step, answer) if self.actions and not still_due else None,
        )


def _wanted(step: Step, answer: Answer) -> Wanted:
    right = right_answer(step)
    elsewhere = right.action not in IGNORES_MARKER and right.spot.seat not in (answer.spot.seat, DEALER.seat)
    return Wanted(right.action, right.spot.seat if elsewhere else None)
