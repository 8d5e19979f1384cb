"""The command that reports on a class."""

import os
from pathlib import Path

import click

from trainer.faces.cli.root import BAD_INPUT, OneOf, cli, complain, say
from trainer.game.value import replace


@cli.command()
@click.argument("paths", metavar="[CLASS] [EXPORT]...", nargs=-1, type=Path)
@click.option("--html", type=Path, metavar="FILE", help="Save it as a page, with a page for each student.")
@click.option("--csv", type=Path, metavar="FILE", help="Save a gradebook for Moodle, Canvas or Excel.")
@click.option(
    "--for",
    "layout",
    type=OneOf(["moodle", "canvas"]),
    help="The gradebook's layout.  [default: moodle]",
)
@click.option(
    "--assignment", "chosen", multiple=True, metavar="TITLE", help="Only this one, by title, id or number. Repeatable."
)
def report(
    paths: tuple[Path, ...], html: Path | None, csv: Path | None, layout: str | None, chosen: tuple[str, ...]
) -> None:
    """Report on a class: who is ready, and what to teach next.

    EXPORT is a file that a student made with 'export', or a folder of them. With no file at all, the report is on the
    trainees of this machine.

    Where some students have no grade yet, --csv also saves a file for each assignment. Import those.
    """
    import shutil

    from trainer.classroom.gathering import gather_report
    from trainer.formats.places import YAML_SUFFIXES
    from trainer.library.classes import load_class
    from trainer.reports.class_report import report_lines

    if layout and not csv:
        raise click.UsageError("--for is the layout of a gradebook. Name its file with --csv.")
    _check_names(html, csv)
    classes = [path for path in paths if path.suffix.lower() in YAML_SUFFIXES]
    if len(classes) > 1:
        raise click.UsageError("Name one class at a time.")
    exports = [path for path in paths if path not in classes]
    made, problems = gather_report(load_class(classes[0]) if classes else None, exports)
    complain(problems)
    made = replace(made, chosen=tuple(sorted({made.place_of(name) for name in chosen})))
    notes = []
    if csv:  # before the printing, which a pager that is closed would cut short
        from trainer.reports.gradebook import gradebook
        from trainer.reports.gradebook_files import save_gradebook

        book = gradebook(made, layout or "moodle", csv.name)
        notes += [*save_gradebook(csv, book), *book.notes]
    if html:
        from trainer.reports.html.class_pages import save_report

        save_report(html, made)
        notes.insert(0, f"Saved as {html}")
    say(report_lines(made, min(shutil.get_terminal_size((100, 24)).columns, 140) - 1))
    complain(notes)
    if any(not problem.warning for problem in problems):
        raise SystemExit(BAD_INPUT)


def _check_names(html: Path | None, csv: Path | None) -> None:
    """Before either is written, so that a wrong name leaves no half of a report."""
    from trainer.reports.gradebook_files import check_gradebook

    if html and csv and os.path.realpath(html) == os.path.realpath(csv):
        raise click.UsageError("--html and --csv name the same file. Give each its own.")
    if csv:
        check_gradebook(csv)
    if html:
        from trainer.reports.html.render import Document, check_page

        check_page(html, Document.CLASS_REPORT)
