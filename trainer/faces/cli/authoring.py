"""Commands for people who write packs and houses, and print worksheets."""

from pathlib import Path
from typing import Any

import click

from trainer.faces.cli import root, training
from trainer.faces.cli.root import BAD_INPUT, FOUND_FAULTS, Number, OneOf, chosen_house, cli, complain, say
from trainer.formats.houses.reader import DEFAULT, load_house
from trainer.formats.problems import BadValue, Problem, Unusable, count_errors, quoted, refusal, suggest
from trainer.formats.values import DRILL_NAMES
from trainer.library import own_files
from trainer.library.finding import find_files
from trainer.library.starters import house_named_from, write_starter
from trainer.practice.drills.drill import Drill, new_seed
from trainer.reports.html.render import NOT_A_PAGE, Document, check_page, save_page
from trainer.reports.html.worksheet import NOT_ON_PAPER, drill_page, pack_page
from trainer.reports.rules import glossary_section, rule_sections, section_lines
from trainer.teaching import term
from trainer.text.numbers import counted

# What to run on a new file of each kind.
_NEXT = {"pack": "preview", "house": "rules", "record": "check", "class": "lint", "standards": "add"}
_WHERE = {
    "pack": "It is in the menu, under Packs.",
    "house": "You can choose it in the menu's settings, or with --house {name}.",
    "standards": "These standards are now in use.",
}
_OF_A_DRILL = ("seed", "level", "count", "bets", "bet", "seats")


@cli.command(epilog=root.THE_HOUSES)
@click.argument("house", required=False)
def rules(house: str | None) -> None:
    """Print a house's rules, its pay tables and the glossary.

    If you give no HOUSE, you get the one that you chose in setup, or else shoe.
    """
    chosen = chosen_house(house) or training.house_in_force({}) or load_house()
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
                problems += own_files.lint(path)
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
@click.option(
    "--starts", metavar="DATE", help="For a class: write a whole term that starts on this day, such as 2027-01-11."
)
@click.option(
    "--weeks",
    type=Number(term.FEWEST_WEEKS, term.MOST_WEEKS),
    help=f"Make the term this many weeks long, from {term.FEWEST_WEEKS} to {term.MOST_WEEKS}, "
    f"instead of {term.USUAL_WEEKS}.",
)
@click.option(
    "--house",
    metavar="HOUSE",
    help=f"For a class: teach this house's rules. For a house: start from them. {root.THE_HOUSES}",
)
def new(kind: str, file: Path, starts: str | None, weeks: int | None, house: str | None) -> None:
    """Write an example file for you to edit.

    End the name of FILE with .yaml. For a record or a pack, it may also end with .xlsx, .csv or .tsv. A file that
    already exists is never replaced.
    """
    options = {"--starts": starts, "--weeks": weeks}
    if kind != "class" and (given := [name for name, value in options.items() if value is not None]):
        raise click.UsageError(f"Only a class takes {' and '.join(given)}. Leave that out, or use 'new class'.")
    if kind not in ("class", "house") and house is not None:
        raise click.UsageError("Only a class or a house takes --house. Leave that out, and name the house in the file.")
    if weeks and starts is None:
        raise click.UsageError("A term needs its first day. Add --starts and a date, such as 2027-01-11.")
    house, weeks, assignments = DEFAULT if house is None else house, weeks or term.USUAL_WEEKS, []
    if starts is not None:
        try:
            assignments = term.term(load_house(house), term.first_day(starts), weeks)
        except BadValue as error:
            raise refusal("--starts", error.cause, error.fix) from None
    written = write_starter(kind, file, house=house_named_from(file, house), assignments=assignments)
    what = "The example"
    if assignments:
        days = f"from {assignments[0]['opens']} to {assignments[-1]['due']}"
        what = f"A term of {counted(weeks, 'week')} {days}, with {counted(len(assignments), 'assignment')},"
    say([f"{what} is saved as {' and '.join(map(str, written))}."])
    first = "List your students in the roster" if assignments else "Edit it"
    say([f"{first}, then run: dealer-trainer {_NEXT[kind]} {root.as_typed(written[0])}"])


@cli.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--replace", is_flag=True, help="Replace a file of the same name that you added before.")
def add(paths: tuple[str, ...], replace: bool) -> None:
    """Put packs, houses or standards in the menu.

    PATH is a file or a folder. Each file is checked, and then copied to the data folder with any house file that it
    names.
    """
    failed = False
    for path, added in own_files.add_all([path for name in paths for path in find_files(name)], replace=replace):
        if isinstance(added, Unusable):
            complain([*added.problems, f"{path} was not added."])
            failed = True
            continue
        complain(added.warnings)
        houses = "".join(f", with {each.name}" for each in added.houses)
        done = f"{path} is added as {added.path}{houses}." if added.changed else f"{path} has already been added."
        say([done, _WHERE[added.kind].format(name=added.path.stem)])
    raise SystemExit(BAD_INPUT if failed else 0)


@cli.command(epilog=root.THE_DRILLS)
@click.argument("pack", required=False)
@click.option(
    "-o", "--output", type=Path, required=True, metavar="FILE.html", help="Save the worksheet under this name."
)
@click.option("--drill", metavar="DRILL", type=OneOf(DRILL_NAMES), help="Use this drill, instead of a pack.")
@click.option(
    "--count", type=Number(1, 500), help="Ask this many questions. Without it, you get a page of figures or 10 rounds."
)
@root.house_option
@training.seed_option
@training.level_option
@root.bets_option
@training.bet_option
@training.seats_option
def worksheet(pack: str | None, output: Path, drill: str | None, **options: Any) -> None:
    """Make a worksheet to print, from a pack or a drill.

    The answer key is on a page of its own. For example, this makes a page of 50 payouts:

    dealer-trainer worksheet --drill blackjacks -o payouts.html
    """
    if (pack is None) == (drill is None):
        raise click.UsageError("Name a pack, or give --drill, but not both.")
    if output.suffix.lower() not in (".html", ".htm"):
        raise refusal(output, "A worksheet is a web page.", NOT_A_PAGE)
    check_page(output, Document.WORKSHEET)
    if pack is not None and not (drill := _drill_meant(pack, options)):
        save_page(output, pack_page(training.one_pack(pack, options)))
    elif drill:
        save_page(output, drill_page(_drill(drill, options), options["count"]))
    say([f"The worksheet is saved as {output}. Open it in a browser to print it."])


def _drill_meant(name: str, options: dict[str, Any]) -> str | None:
    """Where a pack and a drill share a name, it is the pack, unless a flag that only a drill takes is given."""
    flag = next((each for each in _OF_A_DRILL if options[each] is not None), None)
    if name.lower() not in DRILL_NAMES:
        if flag:
            fix = suggest(name, DRILL_NAMES, root.IN_HELP)
            raise click.UsageError(f"Only a drill takes --{flag}, and {quoted(name)} is not a drill. {fix}")
        return None
    try:
        return None if not flag and find_files(name) else name.lower()
    except Unusable:
        return name.lower()


def _drill(name: str, options: dict[str, Any]) -> Drill:
    if name in NOT_ON_PAPER:
        raise click.UsageError(f"The {name} drill cannot be put on paper. Deal it with: dealer-trainer drill {name}")
    house = training.house_in_force(options) or load_house()
    return Drill(
        name,
        house,
        seed=new_seed() if options["seed"] is None else options["seed"],
        level=options["level"] or 2,
        seats=options["seats"] or 3,
        bets=root.chosen_bets(options["bets"], house),
        bet=training.chosen_side_bet(name, options["bet"]),
    )
