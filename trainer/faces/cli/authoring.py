"""Commands for people who write packs and houses."""

import gc
from pathlib import Path
from typing import Any

import click

from trainer.faces.cli.root import (
    BAD_INPUT,
    FOUND_FAULTS,
    OneOf,
    chosen_house,
    cli,
    complain,
    house_option,
    json_option,
    print_json,
    say,
    sound_packs,
)
from trainer.faces.cli.training import display_options, given, has_screen, house_in_force, look_of, open_account
from trainer.formats.problems import Problem, Unusable, count_errors

# What to run on a new file of each kind.
_NEXT = {"pack": "preview", "house": "rules", "record": "check", "class": "lint", "standards": "add"}
_WHERE = {
    "pack": "It is in the menu, under Packs.",
    "house": "It is in the menu's settings, and --house {name} names it.",
    "standards": "They are in force.",
}


@cli.command()
@click.argument("house", required=False)
def rules(house: str | None) -> None:
    """Print a house's rulebook, its pay tables and the glossary.

    HOUSE is shoe, hand-held, six-to-five, european, main-floor, double-deck, uk, australian, or a house file. By
    default it is the one chosen in setup, or else shoe.
    """
    from trainer.formats.houses.reader import load_house
    from trainer.reports.rules import glossary_section, rule_sections, section_lines

    chosen = chosen_house(house) or house_in_force({}) or load_house()
    say([f"Rulebook: {chosen.name}", *section_lines([*rule_sections(chosen, with_ids=True), glossary_section()])])


@cli.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
def lint(paths: tuple[str, ...]) -> None:
    """Find every problem in packs, houses, classes and standards.

    Each scenario is played through. PATH is a file, a folder or a built-in pack's name.
    """
    from trainer.library import finding as library
    from trainer.library import linting
    from trainer.text.numbers import counted

    problems: list[Problem] = []
    files, missing = 0, False
    for name in paths:
        try:
            for path in library.find_files(name):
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
@click.argument("pack")
@house_option
@json_option
def key(pack: str, house: str | None, as_json: bool) -> None:
    """Print a pack's answer key.

    PACK is a file, a folder or a built-in pack's name.
    """
    from trainer.reports.answer_key import key_json, key_lines

    gc.disable()  # nothing made here is garbage before the command ends
    try:
        packs, complete = sound_packs(pack, house)
        if as_json:
            print_json(key_json(packs))
        else:
            for number, each in enumerate(packs):
                say([*[""] * bool(number), *key_lines(each)])
    finally:
        gc.freeze()
        gc.enable()
    raise SystemExit(0 if complete else BAD_INPUT)


@cli.command()
@click.argument("kind", type=OneOf(_NEXT))
@click.argument("file", type=Path)
def new(kind: str, file: Path) -> None:
    """Write a file to begin from. It never replaces one.

    FILE ends in .yaml. A record or a pack may also be a sheet: .xlsx, .csv or .tsv.
    """
    from trainer.library.starters import write_starter

    written = write_starter(kind, file)
    name = f'"{written[0]}"' if " " in str(written[0]) else written[0]
    say([f"Wrote {' and '.join(map(str, written))}.", f"Edit it, then run: dealer-trainer {_NEXT[kind]} {name}"])


@cli.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--replace", is_flag=True, help="Replace what was added under the same file name.")
def add(paths: tuple[str, ...], replace: bool) -> None:
    """Check packs, houses or standards, and put them in the menu.

    PATH is a file or a folder. It is copied to the data folder, with any house file that it names.
    """
    from trainer.library.adding import add_all
    from trainer.library.finding import find_files

    failed = False
    for path, added in add_all([path for name in paths for path in find_files(name)], replace=replace):
        if isinstance(added, Unusable):
            complain([*added.problems, f"{path} was not added."])
            failed = True
            continue
        complain(added.warnings)
        houses = "".join(f", with {each.name}" for each in added.houses)
        done = f"Added {path}{houses} as {added.path}." if added.changed else f"{path} has already been added."
        say([done, _WHERE[added.kind].format(name=added.path.stem)])
    raise SystemExit(BAD_INPUT if failed else 0)


@cli.command()
@click.argument("pack")
@house_option
@display_options
@click.pass_context
def preview(context: click.Context, /, pack: str, **options: Any) -> None:
    """Step through a pack at the table, with its answers.

    It follows the file as you save it, and shows each problem where it stands. With --plain, or with no terminal,
    it prints the answer key.
    """
    if given(options, "plain") or not has_screen():
        context.invoke(key, pack=pack, house=given(options, "house"))
    from trainer.faces.tui.app import TrainerApp
    from trainer.faces.tui.preview import PreviewScreen
    from trainer.practice.preview import Preview
    from trainer.trainee.front import FrontDesk

    walk = Preview(pack, chosen_house(given(options, "house")))
    with open_account(options, enrol=False, own_house=False) as account:
        app = TrainerApp(FrontDesk(account), look_of(account, options), lambda: PreviewScreen(walk))
        app.run()
    raise SystemExit(app.return_code or 0)
