"""The command that reports on a class."""

import os
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from trainer.faces.cli.root import BAD_INPUT, cli, complain, say
from trainer.formats.problems import Problem, Unusable

if TYPE_CHECKING:
    from trainer.classroom.figures import ClassReport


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
