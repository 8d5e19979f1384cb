"""The `worksheet` command."""

from pathlib import Path
from typing import Any

import click

from trainer.faces.cli.root import IN_HELP, THE_DRILLS, Number, OneOf, bets_option, chosen_bets, cli, house_option, say
from trainer.faces.cli.training import (
    bet_option,
    chosen_side_bet,
    house_in_force,
    level_option,
    one_pack,
    seats_option,
    seed_option,
)
from trainer.formats.choices import DRILL_NAMES
from trainer.formats.houses.reader import load_house
from trainer.formats.output import refusal
from trainer.formats.problems import Unusable, quoted, suggest
from trainer.library.finding import find_files
from trainer.practice.drills.drill import Drill, new_seed
from trainer.reports.html.render import NOT_A_PAGE, Document, check_page, save_page
from trainer.reports.paper.pages import NOT_ON_PAPER, drill_page, pack_page

_OF_A_DRILL = ("seed", "level", "count", "bets", "bet", "seats")


@cli.command(epilog=THE_DRILLS)
@click.argument("pack", required=False)
@click.option(
    "-o", "--output", type=Path, required=True, metavar="FILE.html", help="Save the worksheet under this name."
)
@click.option("--drill", metavar="DRILL", type=OneOf(DRILL_NAMES), help="Use this drill, instead of a pack.")
@click.option(
    "--count", type=Number(1, 500), help="Ask this many questions. Without it, you get a page of figures or 10 rounds."
)
@house_option
@seed_option
@level_option
@bets_option
@bet_option
@seats_option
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
        save_page(output, pack_page(one_pack(pack, options)))
    elif drill:
        save_page(output, drill_page(_drill(drill, options), options["count"]))
    say([f"The worksheet is saved as {output}. Open it in a browser to print it."])


def _drill_meant(name: str, options: dict[str, Any]) -> str | None:
    """Where a pack and a drill share a name, it is the pack, unless a flag that only a drill takes is given."""
    flag = next((each for each in _OF_A_DRILL if options[each] is not None), None)
    if name.lower() not in DRILL_NAMES:
        if flag:
            fix = suggest(name, DRILL_NAMES, IN_HELP)
            raise click.UsageError(f"Only a drill takes --{flag}, and {quoted(name)} is not a drill. {fix}")
        return None
    try:
        return None if not flag and find_files(name) else name.lower()
    except Unusable:
        return name.lower()


def _drill(name: str, options: dict[str, Any]) -> Drill:

    if name in NOT_ON_PAPER:
        raise click.UsageError(f"The {name} drill cannot be put on paper. Deal it with: dealer-trainer drill {name}")
    house = house_in_force(options) or load_house()
    return Drill(
        name,
        house,
        seed=new_seed() if options["seed"] is None else options["seed"],
        level=options["level"] or 2,
        seats=options["seats"] or 3,
        bets=chosen_bets(options["bets"], house),
        bet=chosen_side_bet(name, options["bet"]),
    )
