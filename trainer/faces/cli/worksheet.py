"""The `worksheet` command."""

from pathlib import Path
from typing import Any

import click

from trainer.faces.cli.bets import TakesBets, bets_option, chosen_bets
from trainer.faces.cli.root import IN_HELP, THE_DRILLS, OneOf, cli, house_option, say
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
from trainer.formats.problems import Unusable, quoted, suggest

_OF_A_DRILL = ("seed", "level", "count", "bets", "bet", "seats")


@cli.command(cls=TakesBets, epilog=THE_DRILLS)
@click.argument("pack", required=False)
@click.option("-o", "--output", type=Path, required=True, metavar="FILE.html", help="Where to save it.")
@click.option("--drill", metavar="DRILL", type=OneOf(DRILL_NAMES), help="A drill, in place of a pack.")
@click.option("--count", type=click.IntRange(1, 500), help="How many.  [default: a page of figures, or 10 rounds]")
@house_option
@seed_option
@level_option
@bets_option
@bet_option
@seats_option
def worksheet(pack: str | None, output: Path, drill: str | None, **options: Any) -> None:
    """Make a paper drill from a pack or a drill, with the answer key on its own page.

    For a page of 50 payouts: worksheet --drill blackjacks -o payouts.html
    """
    from trainer.reports.html.worksheet import check_name, save_worksheet

    if (pack is None) == (drill is None):
        raise click.UsageError("Name a pack, or give --drill, but not both.")
    check_name(output)
    if pack is not None and not (drill := _drill_meant(pack, options)):
        save_worksheet(one_pack(pack, options), output)
    elif drill:
        _save_drill(drill, output, options)
    say([f"Saved as {output}. Open it in a browser to print it."])


def _drill_meant(name: str, options: dict[str, Any]) -> str | None:
    """Where a pack and a drill share a name, it is the pack, unless a flag that only a drill takes is given."""
    from trainer.library.finding import find_files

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


def _save_drill(name: str, output: Path, options: dict[str, Any]) -> None:
    from trainer.formats.houses.reader import load_house
    from trainer.practice.drills.drill import Drill, new_seed
    from trainer.reports.html.worksheet import save_worksheet
    from trainer.reports.paper.pages import NOT_ON_PAPER, drill_sheet

    if name in NOT_ON_PAPER:
        raise click.UsageError(f"The {name} drill cannot be put on paper. Deal it with: dealer-trainer drill {name}")
    house = house_in_force(options) or load_house()
    drill = Drill(
        name,
        house,
        seed=new_seed() if options["seed"] is None else options["seed"],
        level=options["level"] or 2,
        seats=options["seats"] or 3,
        bets=chosen_bets(options["bets"], house),
        bet=chosen_side_bet(name, options["bet"]),
    )
    save_worksheet(drill_sheet(drill, options["count"]), output)
