"""The command that makes a class's sign-in codes."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from trainer.faces.cli.root import cli, complain, say
from trainer.formats.problems import Problem, Unusable, suggest

if TYPE_CHECKING:
    from trainer.storage.store import Trainee

_ALL = "all"


@cli.command()
@click.argument("path", metavar="CLASS", type=Path)
@click.option("--html", type=Path, metavar="FILE", help="Save them as a page of slips to print.")
@click.option(
    "--url",
    default="",
    help="The address to print on the slips, with a QR code that signs in.  [default: a line to write it on]",
)
@click.option("--reset", multiple=True, metavar="STUDENT", help="Replace a code, by name, id or email; or 'all'.")
@click.option(
    "--instructor", is_flag=True, help="Make your own code, for the instructor's page. It replaces any other."
)
def codes(path: Path, html: Path | None, url: str, reset: tuple[str, ...], instructor: bool) -> None:
    """Make a sign-in code for each student who has none.

    A code is shown this once, and kept only as a hash. A lost one is reset.
    """
    import secrets

    from trainer.classroom.changes import StudentRecord
    from trainer.classroom.codes import new_code
    from trainer.classroom.enrolment import enrol
    from trainer.classroom.records import class_store, folder_of
    from trainer.faces.server.addresses import slip_address
    from trainer.library.classes import load_class
    from trainer.storage.codes import Codes
    from trainer.text.numbers import counted

    if instructor:
        if html or url or reset:
            raise click.UsageError("--instructor makes only your own code. Use it without the other options.")
        _make_instructors_code(path)
        return
    if html:
        from trainer.reports.html.render import Document, check_page

        check_page(html, Document.SLIPS)
    class_ = load_class(path)
    complain(class_.warnings)
    if not class_.students:
        raise Unusable(Problem(str(class_.files[1]), 0, "The roster has no students.", "Add a row for each."))
    with class_store(class_) as store, closing(Codes(folder_of(class_))) as kept:
        students, holders = enrol(store, class_.students), kept.holders()
        chosen = {each.key for name in reset for each in _named(name, students)}
        made = [(each, new_code()) for each in students if each.key in chosen or not (reset or each.key in holders)]
        if not made:
            say(["Every student has a code. To replace a lost one, add --reset and the student's name."])
            return
        passes = {student.key: secrets.token_urlsafe(12) for student, _ in made if html and url}
        if html:  # first, so that no code is in force that nobody has seen
            from trainer.reports.html.class_pages import save_slips

            save_slips(html, class_.title, made, url, {key: slip_address(url, each) for key, each in passes.items()})
        kept.give({student.key: code for student, code in made}, passes)
        for student in (each for each, _ in made if each.key in holders):
            StudentRecord(store, class_, student).note_new_code()
    if html:
        say([f"Saved {counted(len(made), 'slip')} as {html}. Print it from a browser, then delete it."])
        say([] if url else ["For QR codes that sign in, slips need --url: the address that 'serve' prints."])
    else:
        say("  ".join(filter(None, (code, each.name, each.student_id or each.email))) for each, code in made)


def _make_instructors_code(path: Path) -> None:
    from trainer.classroom.codes import INSTRUCTOR, instructor_codes, new_code
    from trainer.classroom.records import folder_of
    from trainer.library.classes import load_class

    with closing(instructor_codes(folder_of(load_class(path)))) as kept:
        replaced = ["The one before no longer works."] * bool(kept.holders())
        kept.give({INSTRUCTOR: (code := new_code())})
    where = "While the class is served, add /instructor to its address, and type this there. Keep it from students."
    say([f"Your code, shown only this once: {code}", where, *replaced])


def _named(name: str, students: "list[Trainee]") -> "list[Trainee]":
    from trainer.formats.roster import folded

    found = [each for each in students if name.strip() and folded(name) in map(folded, each[1:])]
    if len(found) == 1 or (not found and folded(name) == _ALL):
        return found or students
    if found:
        raise Unusable(Problem(name, 0, "Several students match this.", "Give the student id or the email."))
    fix = suggest(name, [each.name for each in students], "Give a name, a student id or an email from the roster.")
    raise Unusable(Problem(name, 0, "There is no such student.", fix))
