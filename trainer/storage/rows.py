"""A run and its answers, as rows of the progress file."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.grading.mistakes import Mistake
from trainer.grading.referee import Result
from trainer.practice.plans import RunSource
from trainer.practice.scoring.marks import Saved, SavedMark
from trainer.storage.database import Statement
from trainer.storage.items import read_reply


class Run(NamedTuple):
    """One go at a plan."""

    id: str
    trainee: str
    source: RunSource
    title: str
    mode: str
    seed: int | None
    started: float
    finished: float | None = None
    clean: int | None = None
    out_of: int | None = None
    passed: bool | None = None
    terms: str = ""  # for `read_terms`. The first release saved none
    tally: str = ""  # for `read_tally`, once it is finished
    version: int = 1  # with which it was begun
    turn: float | None = None  # orders a trainee's runs: `started`, unless the clock has been set back


def read_run(row: Sequence[Any]) -> Run:
    id_, trainee, source, *rest = row
    return Run(id_, trainee, RunSource.read(source), *rest)


class AnswerRow(NamedTuple):
    """One mark of one answer, as it is saved."""

    run: str
    number: int
    part: int
    trainee: str
    position: int
    item: str
    reply: str
    at: float
    seconds: float
    elapsed: float
    hinted: bool
    result: str = ""
    skill: str = ""
    topic: str = ""
    rule: str = ""
    mistakes: str = ""
    overpaid: int = 0
    step: str = ""
    done: str = ""  # JSON; empty in version 1


def read_saved(parts: list[AnswerRow]) -> Saved:
    """Raises ValueError on an id that this release does not know."""
    first = parts[0]
    marks = tuple(
        SavedMark(
            result=Result(row.result),
            skill=Skill(row.skill),
            topic=Skill(row.topic),
            rule=Rule(row.rule) if row.rule else None,
            mistakes=tuple(map(Mistake, row.mistakes.split())),
            overpaid=row.overpaid,
            seconds=row.seconds,
            step=row.step,
        )
        for row in parts
        if row.result
    )
    done = tuple(map(str, json.loads(first.done))) if first.done else None
    reply = read_reply(json.loads(first.reply))
    return Saved(
        number=first.number,
        position=first.position,
        reply=reply,
        hinted=bool(first.hinted),
        elapsed=first.elapsed,
        marks=marks,
        done=done,
    )


def finishing(run: Run) -> Statement:
    """The first result of a run stands."""
    names = ("finished", "clean", "out_of", "passed", "terms", "tally")
    query = f"UPDATE runs SET {', '.join(f'{name} = ?' for name in names)} WHERE id = ? AND finished IS NULL"
    return query, (*(getattr(run, name) for name in names), run.id)
