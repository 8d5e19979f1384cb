"""The `dealer-trainer` command itself, and what its subcommands share."""

import json
import os
import re
import sys
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from trainer.formats import values
from trainer.formats.houses.reader import load_house
from trainer.formats.packs.reader import Pack
from trainer.formats.problems import BadValue, Problem, Unusable, printable, quoted, refusal, suggest
from trainer.formats.standards import BetRange, read_bets
from trainer.game.house import House
from trainer.library.finding import load_packs
from trainer.storage.swap import undo_killed_restores
from trainer.text.drills import DRILL_SUMMARIES

# The commands of each module, in the order of --help. A module is imported only when one of its commands is wanted.
_COMMANDS = {
    "training": ("play", "quiz"),
    "planning": ("drill", "next", "audition", "generate", "plan", "sprint", "ladder"),
    "servers": ("web", "serve"),
    "teaching": ("teach",),
    "publishing": ("publish",),
    "sharing": ("share",),
    "own_house": ("setup", "remove"),
    "progress": ("progress", "trainee", "export", "import", "backup", "restore"),
    "authoring": ("rules", "new", "lint", "add", "worksheet"),
    "answers": ("key", "preview"),
    "checking": ("check",),
    "classroom": ("codes", "roster", "report"),
}
FOUND_FAULTS, BAD_INPUT = 1, 2
IN_HELP = "Add --help to see them all."
THE_HOUSES = (
    "Give a house file, or one of shoe, hand-held, six-to-five, european, main-floor, double-deck, uk, australian, "
    "spanish-21 and free-bet."
)
THE_DRILLS = "\b\nThese are the drills:\n" + "\n".join(f"  {name:13}{does}." for name, does in DRILL_SUMMARIES.items())


def _require_text(ctx: click.Context) -> None:
    """Bytes that the locale cannot decode will do in a file's name, but would be saved as a garbled person's."""
    for given in ctx.params.values():
        for value in given if isinstance(given, tuple) else [given]:
            if isinstance(value, str) and re.search("[\ud800-\udfff]", value) and not os.path.lexists(value):
                cause = f"This is not valid text in the system's encoding ({sys.getfilesystemencoding()})."
                raise refusal(value, cause, "Type it again, with the terminal and LANG set to UTF-8.")


class OneOf(click.Choice[str]):
    """A choice in any case. Its errors suggest a few names, where click's would list them all."""

    def __init__(self, names: Iterable[str]) -> None:
        super().__init__(tuple(names), case_sensitive=False)

    def get_missing_message(self, param: click.Parameter, ctx: click.Context | None) -> str:
        return suggest("", self.choices, IN_HELP)

    def get_invalid_choice_message(self, value: Any, ctx: click.Context | None) -> str:
        return f"{quoted(value)} is not one of the choices. {suggest(value, self.choices, IN_HELP)}"


class Number(click.ParamType[int]):
    """A whole number. click's own type would describe its range as 1<=x<=3."""

    name = "number"

    def __init__(self, least: int, most: int) -> None:
        self.least, self.most = least, most

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        try:
            return values.whole_number(str(value), self.least, self.most)
        except BadValue as error:
            self.fail(str(error), param, ctx)


class _Command(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """`--bets 15 to 95` needs no quotes."""
        if "--bets" in args:
            at = args.index("--bets") + 1
            words = args[at : at + 3]
            if len(words) == 3 and words[1].lower() in ("to", "-", "–", "—"):
                args = [*args[:at], " ".join(words), *args[at + 3 :]]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        _require_text(ctx)
        return super().invoke(ctx)


class _Commands(click.Group):
    command_class = _Command

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in _COMMANDS.values() for name in names]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for module, names in _COMMANDS.items():
            if cmd_name in names:
                import_module(f"trainer.faces.cli.{module}")
        return super().get_command(ctx, cmd_name)

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if self.get_command(ctx, args[0]) is None and not (args[0].startswith("-") or ctx.resilient_parsing):
            fix = suggest(args[0], self.list_commands(ctx), "'dealer-trainer --help' lists them all.")
            ctx.fail(f"There is no command {quoted(args[0])}. {fix}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            _require_text(ctx)
            complain(undo_killed_restores())
            return super().invoke(ctx)
        except Unusable as error:
            complain(error.problems)
            ctx.exit(BAD_INPUT)


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="To read more about a command, add --help after its name.",
)
@click.version_option(package_name="dealer-trainer")
def cli() -> None:
    """Train as a blackjack dealer, and check dealing against the procedure.

    If you give no command, the menu opens.
    """


CLASS_PORT = 8000  # on which `serve` listens, unless it is given another
MOST_AT_ONCE = 300  # students whom a class's server lets in
house_option = click.option("--house", metavar="HOUSE", help=f"Use this house's rules. {THE_HOUSES}")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for another program to read.")
bets_option = click.option("--bets", metavar="FROM-TO", help="Set the smallest and the largest bet, such as 15-95.")


def as_typed(path: Path) -> str:
    """For a command that the user is told to run."""
    return f'"{path}"' if " " in str(path) else str(path)


def chosen_house(name: str | None) -> House | None:
    return None if name is None else load_house(name)


def chosen_bets(text: str | None, house: House) -> BetRange | None:
    try:
        return None if text is None else read_bets(text, house)
    except BadValue as error:
        said = str(error)
        if "$" not in str(text):  # a shell passes $15-$95 on as 5-5
            said += " If you typed $ signs, leave them out: the command line drops what follows one."
        raise click.BadParameter(said, param_hint="--bets") from None


def require_two_files(html: Path | None, csv: Path | None) -> None:
    if html and csv and os.path.realpath(html) == os.path.realpath(csv):
        raise click.UsageError("--html and --csv name the same file. Give each its own name.")


def say(lines: Iterable[object]) -> None:
    """Results go to standard output."""
    sys.stdout.writelines(printable(str(line)) + "\n" for line in lines)


def complain(lines: Iterable[Problem | str]) -> None:
    sys.stderr.writelines(printable(str(line)) + "\n" for line in lines)


def print_json(data: object) -> None:
    sys.stdout.write(json.dumps(data, check_circular=False) + "\n")


def sound_packs(name: str, house: str | None) -> tuple[list[Pack], bool]:
    """The packs that can be used, and whether that is all of them. Every problem is reported."""
    chosen = chosen_house(house)
    packs = load_packs(name)
    complain(problem for pack in packs for problem in pack.problems)
    sound = [pack.under(chosen) for pack in packs if not pack.errors]
    if not sound:
        raise Unusable
    return sound, len(sound) == len(packs)
