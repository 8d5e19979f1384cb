"""The command that reports on a class."""

import shutil
from pathlib import Path

import click

from trainer.classroom.figures import gather_report
from trainer.faces.cli.root import BAD_INPUT, OneOf, cli, complain, require_two_files, say
from trainer.formats.places import YAML_SUFFIXES
from trainer.game.value import replace
from trainer.library.classes import load_class
from trainer.reports.class_report import report_lines
from trainer.reports.gradebook import gradebook
from trainer.reports.gradebook_files import check_gradebook, save_gradebook
from trainer.reports.html.class_pages import report_page
from trainer.reports.html.render import Document, check_page, save_page


@cli.command()
@click.argument("paths", metavar="[CLASS] [EXPORT]...", nargs=-1, type=Path)
@click.option(
    "--html", type=Path, metavar="FILE", help="Save a report that you can print, with a page for each student."
)
@click.option("--csv", type=Path, metavar="FILE", help="Save a gradebook for Moodle, Canvas or Excel.")
@click.option(
    "--for",
    "layout",
    type=OneOf(["moodle", "canvas"]),
    help="Say which system the gradebook is for. Without this, it is for Moodle.",
)
@click.option(
    "--assignment",
    "chosen",
    multiple=True,
    metavar="TITLE",
    help="Report only on the assignment with this title, id or number. You can give this more than once.",
)
def report(
    paths: tuple[Path, ...], html: Path | None, csv: Path | None, layout: str | None, chosen: tuple[str, ...]
) -> None:
    """Show who in a class is ready, and what to teach next.

    CLASS is the class file. EXPORT is a file that a student made with 'export', or a folder of such files. If you
    give no file, the report is on the trainees of this computer.

    If some students have no grade yet, --csv also saves a file for each assignment. Import those files instead.
    """

    if layout and not csv:
        raise click.UsageError("--for only applies to a gradebook. Add --csv and a name for its file.")
    require_two_files(html, csv)
    if csv:  # both names first, so that a wrong one leaves no half of a report
        check_gradebook(csv)
    if html:
        check_page(html, Document.CLASS_REPORT)
    classes = [path for path in paths if path.suffix.lower() in YAML_SUFFIXES]
    if len(classes) > 1:
        raise click.UsageError("Name one class at a time.")
    exports = [path for path in paths if path not in classes]
    made, problems = gather_report(load_class(classes[0]) if classes else None, exports)
    complain(problems)
    made = replace(made, chosen=tuple(sorted({made.place_of(name) for name in chosen})))
    notes = []
    if csv:  # before the printing, which a pager that is closed would cut short
        book = gradebook(made, layout or "moodle", csv.name)
        notes += [*save_gradebook(csv, book), *book.notes]
    if html:
        save_page(html, report_page(made))
        notes.insert(0, f"The report is saved as {html}.")
    say(report_lines(made, min(shutil.get_terminal_size((100, 24)).columns, 140) - 1))
    complain(notes)
    if any(not problem.warning for problem in problems):
        raise SystemExit(BAD_INPUT)
