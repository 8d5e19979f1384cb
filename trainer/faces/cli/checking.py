"""Checking records of real dealing."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from trainer.faces.cli.root import (
    BAD_INPUT,
    FOUND_FAULTS,
    chosen_house,
    cli,
    complain,
    house_option,
    json_option,
    print_json,
    say,
)
from trainer.formats.problems import Problem, Unusable, printable

if TYPE_CHECKING:
    from trainer.formats.records.check import Check

_OUTPUT = click.Path(dir_okay=False, path_type=Path)
_WIDEST = 100


@cli.command()
@click.argument(
    "records", metavar="RECORD...", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False)
)
@house_option
@click.option("--partial", is_flag=True, help="More seats were in play than the record has.")
@json_option
@click.option("--html", "page", type=_OUTPUT, metavar="FILE", help="Write a report to print.")
@click.option("--csv", "sheet", type=_OUTPUT, metavar="FILE", help="Write the findings for a spreadsheet.")
def check(
    records: tuple[Path, ...], house: str | None, partial: bool, as_json: bool, page: Path | None, sheet: Path | None
) -> None:
    """Check what a dealer did against the procedure.

    RECORD is a .csv, .tsv, .xlsx or .yaml file. A sheet has a row for each seat, and the columns round, dealer, bet,
    cards, play and paid.

    Exits 0 if nothing is wrong, 1 if there are findings, and 2 if a record cannot be read in full.
    """
    from trainer.formats.records.check import Check
    from trainer.reports.findings.data import check_json
    from trainer.reports.findings.words import report_lines

    _check_names(sheet, page)
    result = Check(chosen_house(house), partial=partial)
    for path in {os.path.realpath(path): path for path in records}.values():  # one named twice must not count twice
        with _progress_bar(path) as progress:
            result.add(path, progress)
    if not result.summary.all.rounds:
        raise Unusable(*result.problems)
    # Files come first: a reader such as `head` may close the pipe, and so end the command.
    saved, unsaved = _save(result, sheet, page)
    if as_json:
        print_json(check_json(result))
    else:
        say(report_lines(result, max(min(shutil.get_terminal_size().columns - 1, _WIDEST), 40)))
    sys.stdout.flush()
    complain(result.problems)
    complain(f"Wrote {path}" for path in saved)
    if unsaved:
        raise Unusable(*unsaved)
    raise SystemExit(BAD_INPUT if result.errors else FOUND_FAULTS if result.summary.all.faulty_rounds else 0)


def _check_names(sheet: Path | None, page: Path | None) -> None:
    from trainer.reports.findings.data import check_findings_name

    if sheet and page and os.path.realpath(sheet) == os.path.realpath(page):
        raise click.UsageError("--csv and --html name the same file. Give each its own.")
    if sheet:
        check_findings_name(sheet)
    if page:
        from trainer.reports.html.check import check_report_name

        check_report_name(page)


def _save(result: "Check", sheet: Path | None, page: Path | None) -> tuple[list[Path], list[Problem]]:
    """The files written, and why any other was not. One that fails costs neither the other nor the printed result."""
    from trainer.reports.findings.data import save_findings

    outputs = [(sheet, save_findings)] if sheet else []
    if page:
        from trainer.reports.html.check import save_report

        outputs.append((page, save_report))
    saved: list[Path] = []
    unsaved: list[Problem] = []
    for path, save in outputs:
        try:
            save(result, path)
            saved.append(path)
        except Unusable as error:
            unsaved += error.problems
    return saved, unsaved


@contextmanager
def _progress_bar(path: Path) -> Iterator[Callable[[float], None] | None]:
    """Only on a terminal, and only once a file proves long enough to report progress."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    columns = TextColumn("Checking {task.description}", markup=False), BarColumn(), TaskProgressColumn()
    bar = Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False)
    task = bar.add_task(printable(path.name), total=1)

    def advance(share: float) -> None:
        bar.start()
        bar.update(task, completed=share, refresh=True)

    try:
        yield advance
    finally:
        if bar.live.is_started:
            bar.stop()
