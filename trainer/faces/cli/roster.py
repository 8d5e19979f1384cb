"""The command that asks who a row of a changed roster is."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from trainer.faces.cli.root import cli, complain, say
from trainer.formats.problems import Problem, Unusable

if TYPE_CHECKING:
    from trainer.classroom.enrolment import Enrolment
    from trainer.formats.roster import Student


@cli.command()
@click.argument("path", metavar="CLASS", type=Path)
@click.option("--student", metavar="NAME", help="Ask about this student, to put right an answer or lost results.")
def roster(path: Path, student: str | None) -> None:
    """Say who is who after a change to a class's roster.

    It asks about each row that may be an earlier student or a new one. No answer deletes any result.
    """
    from trainer.classroom.enrolment import Enrolment
    from trainer.classroom.records import class_store
    from trainer.formats.places import stamps
    from trainer.library.classes import load_class

    class_ = load_class(path)
    as_read = stamps([class_.files[1]])
    complain(class_.warnings)
    with class_store(class_) as store:
        enrolment = Enrolment(store, class_.students)
        named = [] if student is None else _rows_named(student, enrolment)
        asked = bool(named or enrolment.doubts())
        for row in named:  # all of them first, as namesakes may have been taken for each other
            enrolment.settle(row, None)
        for row in named:
            _ask(enrolment, row, enrolment.unlisted())
        while doubted := enrolment.doubts():
            _ask(enrolment, *min(doubted.items()))
        if stamps(as_read) != as_read:  # a server may have taken it up, and its new students would be added twice
            cause = "The roster was changed while you were being asked, so no answer is saved."
            raise Unusable(Problem(str(class_.files[1]), 0, cause, "Run this command again."))
        enrolment.save()
        if asked and store.trouble:
            raise Unusable(Problem(str(path), 0, store.trouble, "Put that right, and answer again."))
    if not asked:
        again = "If a student has lost their results, or has another's, run this again with --student and their name."
        say(["It is clear who each student is, so there is nothing to ask.", again])
        return
    with suppress(OSError):
        os.utime(class_.files[1])  # so that a server reads the roster again
    say(["Your answers are saved. A new student needs a code: make it with 'dealer-trainer codes'."])


def _rows_named(name: str, enrolment: "Enrolment") -> list[int]:
    from trainer.formats.roster import folded

    if rows := [row for row, each in enumerate(enrolment.students) if folded(each.name) == folded(name)]:
        return rows
    raise Unusable(Problem(name, 0, "There is no such student.", "Give the name as the roster has it now, in quotes."))


def _ask(enrolment: "Enrolment", row: int, places: list[int]) -> None:
    from trainer.classroom.wording import moment
    from trainer.storage.history import activity
    from trainer.text.numbers import counted

    student = enrolment.students[row]
    say([f"Line {student.line} of the roster has {_described(student)}. Who is this?"])
    for number, place in enumerate(places, 1):
        done = activity(enrolment.store, enrolment.trainees[place])
        work = f"{counted(done.answers, 'answer')}, the last on {moment(done.last_seen)}" if done.last_seen else None
        say([f"  {number}. The same person as {_described(enrolment.known[place])}, who gave {work or 'no answers'}."])
    say([f"  {len(places) + 1}. Another person, who starts with no results and no code."])
    choice = click.prompt("Type the number, and press Enter", type=click.IntRange(1, len(places) + 1))
    enrolment.settle(row, [*places, None][choice - 1])


def _described(student: "Student") -> str:
    details = ", ".join(filter(None, (student.any_id and f"id {student.any_id}", student.email)))
    return student.name + f" ({details})" * bool(details)
