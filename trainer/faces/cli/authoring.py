"""Commands for people who write packs and houses."""

import gc

import click

from trainer.faces.cli.root import (
    BAD_INPUT,
    FOUND_FAULTS,
    cli,
    complain,
    house_option,
    json_option,
    print_json,
    say,
    sound_packs,
)
from trainer.formats.problems import Problem, Unusable


@cli.command()
@click.argument("house", default="shoe")
def rules(house: str) -> None:
    """Print a house's rulebook and the glossary.

    HOUSE is shoe (the default), hand-held, six-to-five, european, or a house file.
    """
    from trainer.faces.rules_text import glossary_section, rule_sections, section_lines
    from trainer.formats.houses import load_house

    chosen = load_house(house)
    say([f"Rulebook: {chosen.name}", *section_lines([*rule_sections(chosen), glossary_section()])])


@cli.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
def lint(paths: tuple[str, ...]) -> None:
    """Find every problem in packs and houses.

    Each scenario is played through. PATH is a file, a folder or a built-in pack's name.
    """
    from trainer.formats import library

    problems: list[Problem] = []
    files, missing = 0, False
    for name in paths:
        try:
            for path in library.find_files(name):
                files += 1
                problems += library.lint(path)
        except Unusable as error:
            complain(error.problems)
            missing = True
    problems = list(dict.fromkeys(problems))  # a house's errors show in every pack that names it
    errors = sum(not problem.warning for problem in problems)
    counts = ((files, "file"), (errors, "error"), (len(problems) - errors, "warning"))
    if files:
        say([*problems, ", ".join(f"{number} {noun}{'s' * (number != 1)}" for number, noun in counts)])
    raise SystemExit(BAD_INPUT if missing else FOUND_FAULTS if errors else 0)


@cli.command()
@click.argument("pack")
@house_option
@json_option
def key(pack: str, house: str | None, as_json: bool) -> None:
    """Print a pack's answer key.

    PACK is a file, a folder or a built-in pack's name.
    """
    from trainer.faces.answer_key import key_json, key_lines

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
