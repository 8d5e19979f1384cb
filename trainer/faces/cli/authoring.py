"""Commands for people who write packs and houses."""

from pathlib import Path

import click

from trainer.faces.cli.root import (
    BAD_INPUT,
    FOUND_FAULTS,
    THE_HOUSES,
    OneOf,
    chosen_house,
    cli,
    complain,
    say,
)
from trainer.faces.cli.training import house_in_force
from trainer.formats.houses.reader import load_house
from trainer.formats.problems import Problem, Unusable, count_errors
from trainer.library import linting
from trainer.library.adding import add_all
from trainer.library.finding import find_files
from trainer.library.starters import write_starter
from trainer.reports.rules import glossary_section, rule_sections, section_lines
from trainer.text.numbers import counted

# What to run on a new file of each kind.
_NEXT = {"pack": "preview", "house": "rules", "record": "check", "class": "lint", "standards": "add"}
_WHERE = {
    "pack": "It is in the menu, under Packs.",
    "house": "You can choose it in the menu's settings, or with --house {name}.",
    "standards": "These standards are now in use.",
}


@cli.command(epilog=THE_HOUSES)
@click.argument("house", required=False)
def rules(house: str | None) -> None:
    """Print a house's rules, its pay tables and the glossary.

    If you give no HOUSE, you get the one that you chose in setup, or else shoe.
    """
    chosen = chosen_house(house) or house_in_force({}) or load_house()
    say([f"Rulebook: {chosen.name}", *section_lines([*rule_sections(chosen, with_ids=True), glossary_section()])])


@cli.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
def lint(paths: tuple[str, ...]) -> None:
    """Find the problems in packs, houses and other files.

    It also checks class files and standards, and it plays every round to the end. PATH is a file, a folder or the name
    of a built-in pack.
    """
    problems: list[Problem] = []
    files, missing = 0, False
    for name in paths:
        try:
            for path in find_files(name):
                files += 1
                problems += linting.lint(path)
        except Unusable as error:
            complain(error.problems)
            missing = True
    problems = list(dict.fromkeys(problems))  # a house's errors show in every pack that names it
    errors = count_errors(problems)
    counts = ((files, "file"), (errors, "error"), (sum(problem.warning for problem in problems), "warning"))
    if files:
        say([*problems, ", ".join(counted(*each) for each in counts)])
    raise SystemExit(BAD_INPUT if missing else FOUND_FAULTS if errors else 0)


@cli.command()
@click.argument("kind", type=OneOf(_NEXT))
@click.argument("file", type=Path)
def new(kind: str, file: Path) -> None:
    """Write an example file for you to edit.

    End the name of FILE with .yaml. For a record or a pack, it may also end with .xlsx, .csv or .tsv. A file that
    already exists is never replaced.
    """
    written = write_starter(kind, file)
    name = f'"{written[0]}"' if " " in str(written[0]) else written[0]
    say(
        [
            f"The example is saved as {' and '.join(map(str, written))}.",
            f"Edit it, then run: dealer-trainer {_NEXT[kind]} {name}",
        ]
    )


@cli.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--replace", is_flag=True, help="Replace a file of the same name that you added before.")
def add(paths: tuple[str, ...], replace: bool) -> None:
    """Put packs, houses or standards in the menu.

    PATH is a file or a folder. Each file is checked, and then copied to the data folder with any house file that it
    names.
    """
    failed = False
    for path, added in add_all([path for name in paths for path in find_files(name)], replace=replace):
        if isinstance(added, Unusable):
            complain([*added.problems, f"{path} was not added."])
            failed = True
            continue
        complain(added.warnings)
        houses = "".join(f", with {each.name}" for each in added.houses)
        done = f"{path} is added as {added.path}{houses}." if added.changed else f"{path} has already been added."
        say([done, _WHERE[added.kind].format(name=added.path.stem)])
    raise SystemExit(BAD_INPUT if failed else 0)
