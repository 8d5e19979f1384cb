"""Bringing what the first release saved up to date. That is done once, as a file is migrated or an export is read.

Its answers did not say which steps they did, and its runs had a score but no terms or tally. This works them out as
that release would have, so it has its own copy of that release's grading, and never follows the referee's changes.
"""

import json
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, suppress
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from statistics import median
from typing import Any

from trainer.formats import places
from trainer.game.cards import is_blackjack
from trainer.game.rules import Rule
from trainer.game.steps import Double, Pay, Stage, Stand, Step, StepName, Stop, Take, amount_of, skill_of
from trainer.game.value import replace
from trainer.grading.answers import Action, Answer
from trainer.grading.mistakes import Mistake
from trainer.grading.referee import Result
from trainer.grading.step_queue import PUT_OFF
from trainer.practice.items import Item, PayoutItem, RoundItem, StepItem, skills_of
from trainer.practice.plans import AUDITION, Mode
from trainer.practice.scoring.score import Saved
from trainer.practice.scoring.verdict import Pace, Tally, Terms, write_fields
from trainer.storage import damage
from trainer.storage.items import read_item
from trainer.storage.opening import copy_into
from trainer.storage.rows import ANSWER_COLUMNS, RUN_COLUMNS, AnswerRow, Run, read_answers, read_run

_PACED_TOPICS = ("signals", "draws", "payouts", "blackjacks", "insurance", "order", "totals", "chips")
_ANY_ORDER = (Stage.INSURING, Stage.NO_BLACKJACK, Stage.NATURALS, Stage.SETTLE)
_SETTLES = (Action.PAY, Action.TAKE, Action.TAKE_PART, Action.PUSH)
_IGNORES_MARKER = (Action.OFFER, Action.PEEK, Action.REVEAL)
_ACTIONS = {  # any other step has its action's name
    StepName.OFFER_INSURANCE: Action.OFFER,
    StepName.LIMIT_INSURANCE: Action.LIMIT,
    StepName.HIT: Action.CARD,
    StepName.DRAW: Action.CARD,
    StepName.STAND: Action.MOVE_ON,
    StepName.STOP: Action.MOVE_ON,
}


def migrate(connection: sqlite3.Connection, folder: Path) -> None:
    @lru_cache(maxsize=1000)
    def item_of(hash_: str) -> Item | None:
        with suppress(ValueError):  # whoever needs the item finds that it is damaged
            for (body,) in connection.execute("SELECT body FROM items WHERE hash = ?", (hash_,)):
                return read_item(body)
        return None

    query = f"SELECT {RUN_COLUMNS} FROM runs WHERE version = 1 OR (finished IS NOT NULL AND '' IN (terms, tally))"
    rows = connection.execute(query).fetchall()
    plans = _class_plans(folder / "sittings.sqlite") if rows else {}
    of_run = f"SELECT {ANSWER_COLUMNS} FROM answers WHERE run = ? ORDER BY number, part"
    try:
        for old in map(read_run, rows):
            answers = [AnswerRow(*row) for row in connection.execute(of_run, (old.id,))]
            run, answers = up_to_date(old, answers, item_of, plans.get(old.id, {}))
            connection.execute(
                "UPDATE runs SET terms = ?, tally = ?, version = 2 WHERE id = ?", (run.terms, run.tally, run.id)
            )
            connection.executemany(
                "UPDATE answers SET step = ?, done = ? WHERE run = ? AND number = ? AND part = ?",
                ((row.step, row.done, row.run, row.number, row.part) for row in answers),
            )
    except (ValueError, TypeError, AttributeError) as error:
        raise sqlite3.IntegrityError(error) from error  # for which the file is checked, and left as it is


def _class_plans(file: Path) -> dict[str, Mapping[str, Any]]:
    """By run. The terms of a class's attempts were kept only with their deals, which may have been lost."""
    with closing(sqlite3.connect(":memory:")) as copy:
        try:
            if places.is_file(file):
                copy_into(copy, file)
                return {id_: json.loads(plan) for id_, plan in copy.execute("SELECT id, plan FROM sittings")}
        except (*damage.ERRORS, ValueError) as error:
            if isinstance(error, sqlite3.OperationalError) and not damage.may_be_damage(error):
                raise  # it may pass, and then the migration is tried again
    return {}


def up_to_date(
    run: Run, answers: list[AnswerRow], item_of: Callable[[str], Item | None], plan: Mapping[str, Any]
) -> tuple[Run, list[AnswerRow]]:
    """`answers` are in order. What a later release has added to the run, on resuming it, is left as it is."""
    if run.version > 1 and (run.finished is None or (run.terms and run.tally)):
        return run, answers
    dealt = (item_of(row.item) for row in answers)
    first = next((item for item in dealt if item and item.round), None)
    seats = len(first.round.scenario.seats) if first and first.round else None
    terms = Terms(
        # A pack's length is not known, but its `course` must not pass for today's longer one.
        length=run.out_of or 0 if str(run.source) == "pack:Course" else plan.get("count"),
        seconds=plan.get("seconds") if run.mode != Mode.LEARN else None,
        pass_mark=plan.get("pass_mark"),
        seats=seats if str(run.source) in ("audition", "drill:table") else None,
    )
    # A class's pass stands as it was given, as the targets were not kept.
    at_table = first is not None and first.key.startswith("table-")
    class_audition = run.source.is_assigned and plan.get("paced", at_table and run.mode == Mode.EXAM)
    paced = run.source == AUDITION or (class_audition and not run.passed)
    if run.finished is not None and not run.tally:
        strict = isinstance(first, RoundItem) and first.strict
        run = run._replace(tally=write_fields(_tally(run, answers, terms, strict=strict, paced=paced)))
    by_item = (list(rows) for _, rows in groupby(answers, lambda row: row.position))
    filled = [row for rows in by_item for row in _with_steps(item_of(rows[0].item), rows)]
    return run._replace(terms=run.terms or write_fields(terms), version=2), filled


def _tally(run: Run, answers: list[AnswerRow], terms: Terms, *, strict: bool, paced: bool) -> Tally:
    """Each pace has a target of 0, which gives way to whichever target it is judged by."""
    marks = [row for row in answers if row.result]
    faulty = {row.position for row in marks if row.result == Result.FAULT or (strict and row.result == Result.SLIP)}
    hinted = {row.position for row in marks if row.hinted} - faulty
    clean, out_of = run.clean or 0, run.out_of or 0
    if run.mode == Mode.PRACTICE and terms.seconds and terms.length:  # it left out what time ran out on
        reached, is_pack = max((row.position for row in marks), default=0), run.seed is None
        out_of = out_of + max(terms.length - reached, 0) if is_pack else terms.length
    paces = [
        Pace(topic, round(median(times), 2), 0)
        for topic in _PACED_TOPICS
        if paced and (times := [row.seconds for row in marks if row.topic == topic and row.result != Result.SLIP])
    ]
    return Tally(clean, out_of, len(hinted), max(out_of - clean - len(faulty) - len(hinted), 0), tuple(paces))


def _with_steps(item: Item | None, rows: list[AnswerRow]) -> Iterator[AnswerRow]:
    """One item's answers, with the steps filled in where they are missing."""
    table = _Replay(item) if isinstance(item, RoundItem | StepItem | PayoutItem) else None
    saved = {each.number: each for each in read_answers(row for row in rows if not row.done)}
    with suppress(LookupError, StopIteration):  # an edited export's answers may not fit its rounds
        for number, answer in saved.items():
            if table and table.pending:
                saved[number] = table.take(answer)
    for row in rows:
        if row.done:
            yield row
        else:
            steps = {part: mark.step for part, mark in enumerate(saved[row.number].marks)}
            yield row._replace(step=steps.get(row.part, ""), done=json.dumps(saved[row.number].done))


def _action_for(step: Step) -> Action:
    if isinstance(step, Double):
        return Action.DOUBLE_DOWN if step.after.face_down else Action.DOUBLE_UP
    if isinstance(step, Take) and step.amount != step.stake:
        return Action.TAKE_PART
    return _ACTIONS.get(step.do) or Action(step.do)


def _is_aimed_at(answer: Answer, step: Step) -> bool:
    if _action_for(step) in _IGNORES_MARKER or answer.action in _IGNORES_MARKER:
        return answer.action is _action_for(step)
    return answer.spot == step.spot or (step.spot.is_insurance and answer.spot.seat == step.spot.seat)


def _optional(step: Step) -> bool:
    return step.closed if isinstance(step, Stand) else isinstance(step, Stop) and step.rule is Rule.DEALER_BUST


class _Replay:
    def __init__(self, item: RoundItem | StepItem | PayoutItem) -> None:
        self.round = round_ = item.round
        self.skills = skills_of(item)
        self.pending = dict(zip(round_.step_ids(), round_.steps, strict=True))
        self.only = None if isinstance(item, RoundItem) else round_.steps[item.step]
        self.ruled_out = 1 < round_.dealer[0].value < 10
        self.done: list[str] = []
        self.carry_on()

    def take(self, saved: Saved) -> Saved:
        self.done, marks, first = [], list(saved.marks), next(iter(self.pending))
        if marks and marks[0].result == Result.SLIP and Mistake.NO_PEEK in marks[0].mistakes:
            self.perform(first)
            marks.pop(0)
        judged = ""
        if marks and self.only:
            self.perform(judged := first)
        elif marks and isinstance(saved.reply, Answer):
            judged = self.judge(saved.reply)
        self.carry_on()
        steps = (first if mark.result == Result.SLIP else judged for mark in saved.marks)
        placed = tuple(mark._replace(step=step) for mark, step in zip(saved.marks, steps, strict=True))
        return replace(saved, marks=placed, done=tuple(self.done))

    def judge(self, answer: Answer) -> str:
        passed: list[str] = []
        paid = (
            name for name, step in self.pending.items() if step.rule is Rule.NATURAL_PAYS and step.spot == answer.spot
        )
        early = next(filter(self.graded, paid), None) if answer.action is Action.PAY and self.ruled_out else None
        for name, step in list(self.pending.items()):
            natural = step.rule is Rule.NATURAL_PAYS and step.stage in (Stage.NATURALS, Stage.PLAY)
            if natural and answer == Answer(Action.MOVE_ON, step.spot):
                self.pass_over([*passed, name])
                return name
            target = self.target(answer, name)
            if early and target:
                payment = self.pending[early]
                target = (
                    early
                    if self.pending[target].spot == payment.spot or answer.amount == amount_of(payment)
                    else target
                )
            if target and self.graded(target):
                self.pass_over(passed)
                self.perform(target)
                return target
            left_out = bool(passed) and _optional(self.pending[passed[0]])
            if target and left_out and answer.action is _action_for(self.pending[target]) is not Action.TAKE_PART:
                self.pass_over(passed)
                return passed[0]
            if target or not (_optional(step) or natural):
                break
            passed.append(name)
        self.perform(due := early or next(iter(self.pending)))
        return due

    def target(self, answer: Answer, name: str) -> str | None:
        due = self.pending[name]
        if due.stage not in _ANY_ORDER or (due.stage in _ANY_ORDER[2:] and answer.action not in _SETTLES):
            return name if _is_aimed_at(answer, due) else None
        here = [each for each, step in self.pending.items() if step.stage is due.stage and _is_aimed_at(answer, step)]
        return min(
            here, key=lambda each: self.pending[each].spot.is_insurance != (answer.action is Action.PAY), default=None
        )

    def pass_over(self, names: list[str]) -> None:
        naturals = [name for name in names if not _optional(self.pending[name])]
        if naturals and self.pending[naturals[0]].stage is Stage.NATURALS:
            naturals = [name for name, step in self.pending.items() if step.stage is Stage.NATURALS]
        for name in [name for name in names if _optional(self.pending[name])]:
            self.perform(name)
        direction = -1 if self.round.house.settle_from == "third-base" else 1
        for name in naturals:
            step, order = self.pending.pop(name), list(self.pending.items())
            assert isinstance(step, Pay)
            later = (
                n
                for n, (_, each) in enumerate(order)
                if each.stage is Stage.SETTLE and (each.spot.seat - step.spot.seat) * direction > 0
            )
            order.insert(next(later, len(order)), (name, replace(step, stage=Stage.SETTLE)))
            self.pending = dict(order)
            self.done.append(PUT_OFF + name)

    def graded(self, name: str) -> bool:
        return self.pending[name] is self.only if self.only else skill_of(self.pending[name]) in self.skills

    def perform(self, name: str) -> None:
        step = self.pending.pop(name)
        self.done.append(name)
        cleared = step.do is StepName.PEEK and not is_blackjack(self.round.dealer)
        self.ruled_out = self.ruled_out or cleared or step.do in (StepName.REVEAL, StepName.DRAW)
        if step.rule is Rule.NATURAL_PAYS:
            self.pending = {name: each for name, each in self.pending.items() if each.spot != step.spot}

    def carry_on(self) -> None:
        asked = self.only is None or any(step is self.only for step in self.pending.values())
        while asked and self.pending and not self.graded(name := next(iter(self.pending))):
            self.perform(name)
