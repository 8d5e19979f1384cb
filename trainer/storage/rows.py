"""A run and its answers, as rows of the progress file."""

import json
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.grading.mistakes import Mistake
from trainer.grading.referee import Result
from trainer.practice.plans import RunSource
from trainer.practice.scoring.score import Saved, SavedMark
from trainer.practice.scoring.verdict import Verdict, read_tally, read_terms
from trainer.storage.items import read_reply

Statement = tuple[str, Sequence[Any]]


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
    terms: str = ""  # for `read_terms`
    tally: str = ""  # for `read_tally`, once it is finished
    version: int = 2  # of its rows. `first_release` brings those of version 1 up to date
    turn: float | None = None  # orders a trainee's runs: `started`, unless the clock has been set back

    @property
    def verdict(self) -> Verdict:
        """Of a finished run, under the mark that it had then."""
        return Verdict(read_tally(self.tally), read_terms(self.terms).pass_mark)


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
    done: str = ""  # JSON


RUN_COLUMNS, ANSWER_COLUMNS = ", ".join(Run._fields), ", ".join(AnswerRow._fields)


def read_answers(rows: Iterable[AnswerRow]) -> list[Saved]:
    """Raises ValueError on an id that this release does not know."""
    return [_read_answer(list(parts)) for _, parts in groupby(rows, lambda row: row.number)]


def _read_answer(parts: list[AnswerRow]) -> Saved:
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
    return Saved(
        number=first.number,
        position=first.position,
        reply=read_reply(json.loads(first.reply)),
        hinted=bool(first.hinted),
        elapsed=first.elapsed,
        marks=marks,
        done=tuple(map(str, json.loads(first.done or "[]"))),
    )


def insert(table: str, columns: Mapping[str, object], conflict: str = "OR IGNORE") -> Statement:
    marks = ", ".join("?" * len(columns))
    return f"INSERT {conflict} INTO {table} ({', '.join(columns)}) VALUES ({marks})", tuple(columns.values())


def finishing(run: Run) -> Statement:
    """The first result of a run stands."""
    names = ("finished", "clean", "out_of", "passed", "terms", "tally")
    query = f"UPDATE runs SET {', '.join(f'{name} = ?' for name in names)} WHERE id = ? AND finished IS NULL"
    return query, (*(getattr(run, name) for name in names), run.id)
