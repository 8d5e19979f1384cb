"""Commands for running a class."""

import os
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from trainer.faces.cli.root import BAD_INPUT, cli, complain, say
from trainer.formats.problems import Problem, Unusable, nearest

if TYPE_CHECKING:
    from trainer.classroom.figures import ClassReport
    from trainer.storage.store import Trainee

_class_argument = click.argument("path", metavar="CLASS", type=Path)
_ALL = "all"


@cli.command()
@_class_argument
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets the room's network in.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--url", default="", help="The address that students use, if it is a TLS proxy's or has its own name.")
@click.option("--max-students", type=click.IntRange(1), default=40, show_default=True, help="At the table at once.")
def serve(path: Path, host: str, port: int, url: str, max_students: int) -> None:
    """Serve a class to its students' browsers, until Ctrl+C."""
    from trainer.faces.web import addresses
    from trainer.faces.web.room import Room
    from trainer.text.numbers import counted

    try:
        from trainer.faces.web import server
    except ModuleNotFoundError as error:
        cause = f"Serving a class needs an optional part, and '{error.name}' is not installed."
        fix = """Install dealer-trainer again with [serve] after its name or folder, as in: pip install ".[serve]"."""
        raise Unusable(Problem("serve", 0, cause, fix)) from None
    if not host.strip():  # which would mean every network
        raise click.UsageError("--host is empty. Give an address, or leave it out.")
    url = url and addresses.public_origin(url)

    def ready(port: int) -> None:
        found = [url] if url else addresses.reachable_at(host, port)
        lines = [f"Serving {room.class_.title} to {counted(len(room.students), 'student')}."]
        lines.append(f"Students open: {' or '.join(found)}")
        if url:
            lines.append(f"Listening on {addresses.origin(host, port)}")
        elif addresses.is_loopback(host):
            lines.append("Only this machine can reach that. To let the room in, add --host 0.0.0.0.")
        if not addresses.is_loopback(host):
            lines.append("This is plain HTTP: others on the network can read codes and answers. Use one you trust.")
        if not room.students:
            lines.append("The roster is empty. Students who are added to it are let in without a restart.")
        elif without := len(room.students.keys() - room.codes.holders()):
            lines.append(f"No code yet: {counted(without, 'student')}. Make slips with 'dealer-trainer codes'.")
        say([*lines, "Press Ctrl+C to stop. Every answer is saved as it is given."])
        sys.stdout.flush()

    with closing(Room(path, complain)) as room:
        server.serve(server.Server(room, host, url, max_students), port, ready)


@cli.command()
@_class_argument
@click.option("--html", type=Path, metavar="FILE", help="Save them as a page of slips to print.")
@click.option("--url", default="", help="The address to print on the slips.  [default: a line to write it on]")
@click.option("--reset", multiple=True, metavar="STUDENT", help="Replace a code, by name, id or email; or 'all'.")
def codes(path: Path, html: Path | None, url: str, reset: tuple[str, ...]) -> None:
    """Make a sign-in code for each student who has none.

    A code is shown this once, and kept only as a hash. A lost one is reset.
    """
    from trainer.classroom.codes import new_code
    from trainer.classroom.records import class_store, enrol, folder_of
    from trainer.library.classes import load_class
    from trainer.storage.codes import Codes
    from trainer.text.numbers import counted

    if html:
        from trainer.reports.pages.render import Document, check_page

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
        if html:  # first, so that no code is in force that nobody has seen
            from trainer.reports.pages.class_pages import save_slips

            save_slips(html, class_.title, made, url)
        kept.give({student.key: code for student, code in made})
    if html:
        say([f"Saved {counted(len(made), 'slip')} as {html}. Print it from a browser, then delete it."])
    else:
        say("  ".join(filter(None, (code, each.name, each.student_id or each.email))) for each, code in made)


def _named(name: str, students: "list[Trainee]") -> "list[Trainee]":
    from trainer.formats.roster import folded

    found = [each for each in students if name.strip() and folded(name) in map(folded, each[1:])]
    if len(found) == 1 or (not found and folded(name) == _ALL):
        return found or students
    if found:
        raise Unusable(Problem(name, 0, "Several students match this.", "Give the student id or the email."))
    meant = nearest(name, [each.name for each in students])
    fix = f"Did you mean '{meant}'?" if meant else "Give a name, a student id or an email as the roster has it."
    raise Unusable(Problem(name, 0, "There is no such student.", fix))


@cli.command()
@click.argument("paths", metavar="[CLASS] [EXPORT]...", nargs=-1, type=Path)
@click.option("--html", type=Path, metavar="FILE", help="Save it as a page, with a page for each student.")
@click.option("--csv", type=Path, metavar="FILE", help="Save a gradebook for Moodle or Excel.")
@click.option(
    "--assignment", "chosen", multiple=True, metavar="TITLE", help="Only this one, by title, id or number. Repeatable."
)
def report(paths: tuple[Path, ...], html: Path | None, csv: Path | None, chosen: tuple[str, ...]) -> None:
    """Report on a class: who is ready, and what to teach next.

    EXPORT is a file that a student made with 'export', or a folder of them. With no file at all, the report is on the
    trainees of this machine.

    In the gradebook, an empty cell erases the grade that Moodle holds. With one --assignment, there is none.
    """
    import shutil
    from dataclasses import replace

    from trainer.reports.class_report import report_lines

    _check_names(html, csv)
    made, problems = _report(paths)
    complain(problems)
    made = replace(made, chosen=tuple(sorted({made.place_of(name) for name in chosen})))
    notes = []
    if csv:  # before the printing, which a pager that is closed would cut short
        from trainer.reports.gradebook import save_gradebook

        notes += [f"Saved as {csv}", *save_gradebook(csv, made)]
    if html:
        from trainer.reports.pages.class_pages import save_report

        save_report(html, made)
        notes.insert(0, f"Saved as {html}")
    say(report_lines(made, min(shutil.get_terminal_size((100, 24)).columns, 140) - 1))
    complain(notes)
    if any(not problem.warning for problem in problems):
        raise SystemExit(BAD_INPUT)


def _check_names(html: Path | None, csv: Path | None) -> None:
    """Before either is written, so that a wrong name leaves no half of a report."""
    from trainer.reports.gradebook import check_gradebook

    if html and csv and os.path.realpath(html) == os.path.realpath(csv):
        raise click.UsageError("--html and --csv name the same file. Give each its own.")
    if csv:
        check_gradebook(csv)
    if html:
        from trainer.reports.pages.render import Document, check_page

        check_page(html, Document.CLASS_REPORT)


def _report(paths: tuple[Path, ...]) -> "tuple[ClassReport, list[Problem]]":
    from trainer.classroom import records, sources
    from trainer.classroom.figures import make_report
    from trainer.formats.places import YAML_SUFFIXES
    from trainer.formats.standards import load_standards
    from trainer.library.classes import Class, load_class
    from trainer.storage.class_records import require_readable
    from trainer.storage.sittings import Sittings
    from trainer.storage.store import Store, Trainee

    classes = [path for path in paths if path.suffix.lower() in YAML_SUFFIXES]
    if len(classes) > 1:
        raise click.UsageError("Name one class at a time.")
    with ExitStack() as stack:
        people, breaks, kept, problems = [], {}, {}, []
        class_ = load_class(classes[0]) if classes else Class("", "Trainees", standards=load_standards())
        if classes:
            store = stack.enter_context(records.class_store(class_))
            people = sources.people_in(store, records.enrol(store, class_.students))
            problems = [*class_.warnings, *records.stray_results(store, class_)]
            breaks = records.read_breaks(class_)
            kept = stack.enter_context(closing(Sittings(records.folder_of(class_)))).terms()
        elif not paths:
            store = stack.enter_context(closing(Store()))
            people = sources.people_in(store, [*[Trainee()] * store.has_answers(Trainee()), *store.trainees()])
        scratch = stack.enter_context(closing(Store(Path(":memory:"))))
        exports = [path for path in paths if path not in classes]
        problems += sources.add_exports(people, exports, scratch, roster=bool(classes))
        made = make_report(class_, people, breaks, kept)
        if classes or not paths:  # damage shows only as it is read, and would pass for a class that did nothing
            require_readable(store)
    if not people and not classes:
        nothing = Problem("report", 0, "There is nobody to report on.", "Name a class file, or exported files.")
        raise Unusable(*problems or [nothing])
    return made, problems
