"""The `dealer-trainer` command itself, and what its subcommands share."""

import os
import re
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import click

from trainer.formats.problems import Problem, Unusable, printable, quoted, suggest
from trainer.storage.swap import undo_killed_restores
from trainer.text.drills import DRILL_SUMMARIES

if TYPE_CHECKING:
    from trainer.formats.packs.reader import Pack
    from trainer.game.house import House

FOUND_FAULTS, BAD_INPUT = 1, 2
IN_HELP = "Add --help to see them all."
THE_DRILLS = "\b\nThese are the drills:\n" + "\n".join(f"  {name:13}{does}." for name, does in DRILL_SUMMARIES.items())


def _require_text(ctx: click.Context) -> None:
    """Bytes that the locale cannot decode will do in a file's name, but would be saved as a garbled person's."""
    for given in ctx.params.values():
        for value in given if isinstance(given, tuple) else [given]:
            if isinstance(value, str) and re.search("[\ud800-\udfff]", value) and not os.path.lexists(value):
                cause = f"This is not valid text in the system's encoding ({sys.getfilesystemencoding()})."
                raise Unusable(Problem(value, 0, cause, "Type it again, with the terminal and LANG set to UTF-8."))


class OneOf(click.Choice[str]):
    """A choice in any case. Its errors suggest a few names, where click's would list them all."""

    def __init__(self, names: Iterable[str]) -> None:
        super().__init__(tuple(names), case_sensitive=False)

    def get_missing_message(self, param: click.Parameter, ctx: click.Context | None) -> str:
        return suggest("", self.choices, IN_HELP)

    def get_invalid_choice_message(self, value: Any, ctx: click.Context | None) -> str:
        return f"{quoted(value)} is not one of the choices. {suggest(value, self.choices, IN_HELP)}"


class _Commands(click.Group):
    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if self.get_command(ctx, args[0]) is None and not (args[0].startswith("-") or ctx.resilient_parsing):
            fix = suggest(args[0], self.list_commands(ctx), "'dealer-trainer --help' lists them all.")
            ctx.fail(f"There is no command {quoted(args[0])}. {fix}")
        return super().resolve_command(ctx, args)

    def add_command(self, cmd: click.Command, name: str | None = None) -> None:
        run = cmd.callback

        def checked(**options: Any) -> Any:
            _require_text(click.get_current_context())
            return run and run(**options)

        cmd.callback = checked
        super().add_command(cmd, name)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            _require_text(ctx)
            complain(undo_killed_restores())
            return super().invoke(ctx)
        except Unusable as error:
            complain(error.problems)
            ctx.exit(BAD_INPUT)


@click.group(cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="dealer-trainer")
def cli() -> None:
    """Train as a blackjack dealer, and check dealing against the procedure.

    With no command, the menu opens.
    """


house_option = click.option(
    "--house",
    metavar="HOUSE",
    help="shoe, hand-held, six-to-five, european, main-floor, double-deck, uk, australian, or a house file.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def chosen_house(name: str | None) -> "House | None":
    from trainer.formats.houses.reader import load_house

    return None if name is None else load_house(name)


def say(lines: Iterable[object]) -> None:
    """Results go to standard output."""
    sys.stdout.writelines(printable(str(line)) + "\n" for line in lines)


def complain(lines: Iterable[Problem | str]) -> None:
    sys.stderr.writelines(printable(str(line)) + "\n" for line in lines)


def print_json(data: object) -> None:
    import json

    sys.stdout.write(json.dumps(data, check_circular=False) + "\n")


def sound_packs(name: str, house: str | None) -> "tuple[list[Pack], bool]":
    """The packs that can be used, and whether that is all of them. Every problem is reported."""
    from trainer.library.finding import load_packs

    chosen = chosen_house(house)
    packs = load_packs(name)
    complain(problem for pack in packs for problem in pack.problems)
    sound = [pack.under(chosen) for pack in packs if not pack.errors]
    if not sound:
        raise Unusable
    return sound, len(sound) == len(packs)
