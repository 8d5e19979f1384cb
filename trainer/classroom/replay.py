"""A student's go at one round, step by step. It holds nothing that says whose it was."""

from collections.abc import Iterator
from typing import NamedTuple

from trainer.game.money import Money
from trainer.game.view import TableView
from trainer.grading.referee import Result
from trainer.practice import exercises
from trainer.practice.feedback import feedback_on
from trainer.practice.items import RoundItem
from trainer.practice.plans import Mode
from trainer.practice.scene import Paragraph
from trainer.practice.scoring.marks import Mark
from trainer.practice.session import AnsweredItem
from trainer.storage.store import Store
from trainer.text import messages
from trainer.text.instructions import instruction


class ReplayStep(NamedTuple):
    table: TableView | None  # as it was before the answer
    ask: str
    paragraphs: tuple[Paragraph, ...]
    result: str = ""  # empty for a step that was not graded
    payout: Money = 0


class Replay(NamedTuple):
    title: str
    steps: list[ReplayStep]


def replay(store: Store, run_id: str, position: int) -> Replay | None:
    run, go = store.run(run_id), store.go(run_id, position)
    if run is None or go is None:
        return None
    title = " · ".join(filter(None, (run.title, go.item.title)))
    return Replay(title, list(_steps(go, exam=run.mode == Mode.EXAM)))


def _steps(go: AnsweredItem, *, exam: bool) -> Iterator[ReplayStep]:
    exercise = exercises.start(go.item, exam=exam)
    for saved in go.answers:
        if exercise.over:
            break
        table, ask = exercise.table(), exercise.ask
        marks = exercise.restore(saved)
        for mark in marks:
            yield ReplayStep(mark.table or table, ask, _said_of(mark), mark.result, mark.payout)
        if not marks:
            done = exercise.referee.performed if exercise.referee else []
            text = " ".join(instruction(table.house, step) for step in done if table)
            yield ReplayStep(table, ask, (Paragraph("", text or "They went on."),))
    if isinstance(go.item, RoundItem):
        ending = messages.ROUND_IS_OVER if exercise.over else "The round has got no further than this."
        yield ReplayStep(exercise.table(), "", (Paragraph("", ending),))


def _said_of(mark: Mark) -> tuple[Paragraph, ...]:
    if mark.result != Result.RIGHT:
        feedback = feedback_on(mark)
        return (*feedback.paragraphs, Paragraph("The rule:", feedback.rule)) if feedback.rule else feedback.paragraphs
    return (
        Paragraph("Right, with a hint." if mark.hinted else messages.HEADINGS[Result.RIGHT], mark.text or mark.given),
    )
