"""Commands that deal from a shuffled shoe, and those that lead toward an audition."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from trainer.faces.cli.progress import known_trainee, require_working
from trainer.faces.cli.root import THE_DRILLS, Number, OneOf, bets_option, chosen_bets, cli, complain, house_option, say
from trainer.faces.cli.training import (
    bet_option,
    chosen_side_bet,
    display_options,
    given,
    house_in_force,
    level_option,
    open_account,
    print_page,
    run,
    seats_option,
    seed_option,
    table_options,
    trainee_option,
    with_options,
)
from trainer.formats.houses.reader import load_house
from trainer.formats.packs.scenarios import pack_text
from trainer.formats.problems import BadValue
from trainer.formats.values import DRILL_NAMES
from trainer.game.value import replace
from trainer.game.wagers import SEATS
from trainer.pages.plan import plan_page
from trainer.pages.progress import ladder_page
from trainer.practice.drills.drill import Drill, new_seed
from trainer.practice.items import skills_of
from trainer.trainee import coach
from trainer.trainee.account import Account
from trainer.trainee.ladder import climb, ladder_of
from trainer.trainee.sprints import start_sprint
from trainer.trainee.today import set_audition_date


def _seed(given_seed: int | None) -> int:
    return new_seed() if given_seed is None else given_seed


@contextmanager
def _as_in_the_menu(options: dict[str, Any], standards: Path | None = None, *, enrol: bool) -> Iterator[Account]:
    """These go on from one day to the next, so they keep the menu's house and level unless a flag says otherwise."""
    with open_account(options, standards, enrol=enrol, own_house=enrol or not given(options, "trainee")) as account:
        flagged = account.house, account.house_name
        account.seat(account.trainee if enrol else known_trainee(account.store, given(options, "trainee")))
        if given(options, "house"):
            account.house, account.house_name = flagged
        account.level = options.get("level") or account.level
        yield account


@cli.command(epilog=THE_DRILLS)
@click.argument("name", metavar="DRILL", type=OneOf(DRILL_NAMES))
@with_options(table_options, seed_option, level_option, seats_option, bets_option, bet_option)
@click.option("--count", type=Number(1, 10**6), help="Stop after this many questions or rounds.")
@click.option("--seconds", type=Number(1, 10**5), help="Stop after this many seconds.")
def drill(
    name: str, seed: int | None, seats: int | None, count: int | None, seconds: int | None, **options: Any
) -> None:
    """Practise one skill, with cards from a shuffled shoe.

    The drill continues until you leave, unless you give --count or --seconds.
    """
    if seconds and given(options, "mode") == "learn":
        raise click.UsageError("Learn mode has no clock. Leave out --seconds, or choose another mode.")
    bet = chosen_side_bet(name, options["bet"])
    with open_account(options) as account:
        house, seed = account.drill_house, _seed(seed)
        bets = chosen_bets(options["bets"], house)
        chosen = Drill(name, house, seed, level=account.level, seats=seats or 3, bets=bets, bet=bet)
        run(account, options, account.start(chosen.plan(count, seconds)))


@cli.command("next")
@with_options(table_options, seed_option)
def what_next(seed: int | None, **options: Any) -> None:
    """Practise what you need most.

    You get things that you recently got wrong, things that you do slowly, and skills that you have not used for a
    while.
    """
    with open_account(options) as account:
        run(account, options, coach.what_next(account, _seed(seed)))


@cli.command()
@with_options(house_option, trainee_option, display_options, seed_option, bets_option)
@click.option("--standards", type=Path, metavar="FILE", help="Use the pass mark and time targets in this file.")
@click.option("--html", type=Path, metavar="FILE", help="Save the result as a page that you can print.")
def audition(seed: int | None, standards: Path | None, html: Path | None, **options: Any) -> None:
    """Take a mock audition, a timed exam at a full table."""
    with open_account(options, standards) as account:
        if bets := chosen_bets(options["bets"], account.drill_house):
            account.standards = replace(account.standards, bets=bets)
        session = account.audition(_seed(seed))
        if html is None:
            run(account, options, session)
            return
        from trainer.reports.html.result import ResultFile

        page = ResultFile(html, session, account.trainee)
        try:
            run(account, options, session)
        finally:
            complain([f"Saved as {page.save()}"])


@cli.command(epilog=THE_DRILLS)
@with_options(house_option, seed_option, level_option, seats_option, bets_option, bet_option)
@click.option("--count", type=Number(1, 20_000), default=20, help="Make this many rounds, instead of 20.")
@click.option(
    "--drill",
    "name",
    metavar="DRILL",
    type=OneOf(DRILL_NAMES),
    default="table",
    help="Use this drill, instead of table.",
)
def generate(name: str, seed: int | None, level: int | None, seats: int | None, count: int, **options: Any) -> None:
    """Print a drill's rounds as a pack that you can edit.

    Every seat has a player, unless you give --seats.
    """
    house = house_in_force(options) or load_house()
    seed = _seed(seed)
    bets, bet = chosen_bets(options["bets"], house), chosen_side_bet(name, options["bet"])
    chosen = Drill(name, house, seed, level=level or 2, seats=seats or len(SEATS), bets=bets, bet=bet)
    items = chosen.plan(count).items()
    rounds = ((item.round.scenario, skills_of(item)) for item in items if item.round)
    sys.stdout.writelines(pack_text(f"{chosen.title}, seed {seed}", chosen.dealt_house(), rounds))


@cli.command()
@click.option(
    "--audition",
    metavar="DATE",
    help="Save your audition's date, such as '15 March', friday or 'in 3 weeks'. To remove it, type none.",
)
@click.option("--standards", type=Path, metavar="FILE", help="Use the pass mark and time targets in this file.")
@house_option
@trainee_option
@click.argument("rest", nargs=-1, metavar="")
def plan(audition: str | None, standards: Path | None, rest: tuple[str, ...], **options: Any) -> None:
    """Show what to practise today, and whether you are ready.

    Each day's practice takes about 15 minutes. If you set your audition's date, you also see how many days are left.
    """
    if rest and audition is None:
        raise click.UsageError(f"To set the date, give --audition {' '.join(rest)}.")
    with _as_in_the_menu(options, standards, enrol=audition is not None) as account:
        if audition is not None:
            try:
                set_audition_date(account, " ".join((audition, *rest)))  # a date is typed without quotes
            except BadValue as error:
                raise click.BadParameter(f"{error.cause} {error.fix}", param_hint="--audition") from None
            require_working(account.store)
        print_page(account, plan_page)
        say(["", "To start, run dealer-trainer and press Enter. To set the date, add --audition '15 March'."])


@cli.command(epilog=THE_DRILLS)
@click.argument("name", metavar="DRILL", type=OneOf(DRILL_NAMES))
@with_options(house_option, trainee_option, display_options, seed_option, level_option)
def sprint(name: str, seed: int | None, **options: Any) -> None:
    """Do a drill for one minute, and try to beat your best.

    Right answers matter more than speed.
    """
    with _as_in_the_menu(options, enrol=True) as account:
        run(account, options, start_sprint(account, name, _seed(seed)))


@cli.command()
@click.option("--drill", is_flag=True, help="Practise the bets that you missed, paid slowly or have not tried.")
@with_options(house_option, trainee_option, display_options, seed_option)
def ladder(drill: bool, seed: int | None, **options: Any) -> None:
    """Show which blackjack payouts you know.

    Each bet, from the table's minimum up, is marked as known, slow or missed.
    """
    with _as_in_the_menu(options, enrol=drill) as account:
        if drill:
            gaps = ladder_of(account).gaps()
            run(account, options, climb(account, gaps, _seed(seed)))
        else:
            print_page(account, ladder_page)
            say(["", "To practise the bets that you do not know, add --drill."])
