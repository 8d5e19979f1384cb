"""Commands that lead a trainee toward an audition: the plan, sprints and the payout ladder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from trainer.faces.cli.progress import known_trainee, require_working
from trainer.faces.cli.root import THE_DRILLS, OneOf, cli, house_option, say
from trainer.faces.cli.training import (
    display_options,
    given,
    level_option,
    open_account,
    print_page,
    run,
    seed_option,
    trainee_option,
)
from trainer.formats.choices import DRILL_NAMES
from trainer.formats.problems import BadValue

if TYPE_CHECKING:
    from trainer.trainee.account import Account


@contextmanager
def _as_in_the_menu(options: dict[str, Any], standards: Path | None = None, *, enrol: bool) -> "Iterator[Account]":
    """These go on from one day to the next, so they keep the menu's house and level unless a flag says otherwise."""
    with open_account(options, standards, enrol=enrol, own_house=enrol or not given(options, "trainee")) as account:
        flagged = account.house, account.house_name
        account.seat(account.trainee if enrol else known_trainee(account.store, given(options, "trainee")))
        if given(options, "house"):
            account.house, account.house_name = flagged
        account.level = options.get("level") or account.level
        yield account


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
    from trainer.pages.plan import plan_page

    if rest and audition is None:
        raise click.UsageError(f"To set the date, give --audition {' '.join(rest)}.")
    with _as_in_the_menu(options, standards, enrol=audition is not None) as account:
        if audition is not None:
            try:
                account.set_audition_date(" ".join((audition, *rest)))  # a date is typed without quotes
            except BadValue as error:
                raise click.BadParameter(f"{error.cause} {error.fix}", param_hint="--audition") from None
            require_working(account.store)
        print_page(account, plan_page)
        say(["", "To start, run dealer-trainer and press Enter. To set the date, add --audition '15 March'."])


@cli.command(epilog=THE_DRILLS)
@click.argument("name", metavar="DRILL", type=OneOf(DRILL_NAMES))
@house_option
@trainee_option
@display_options
@seed_option
@level_option
def sprint(name: str, seed: int | None, **options: Any) -> None:
    """Do a drill for one minute, and try to beat your best.

    Right answers matter more than speed.
    """
    from trainer.practice.drills.drill import new_seed

    with _as_in_the_menu(options, enrol=True) as account:
        run(account, options, account.sprint(name, new_seed() if seed is None else seed))


@cli.command()
@click.option("--drill", is_flag=True, help="Practise the bets that you missed, paid slowly or have not tried.")
@house_option
@trainee_option
@display_options
@seed_option
def ladder(drill: bool, seed: int | None, **options: Any) -> None:
    """Show which blackjack payouts you know.

    Each bet, from the table's minimum up, is marked as known, slow or missed.
    """
    from trainer.pages.progress import ladder_page
    from trainer.practice.drills.drill import new_seed
    from trainer.trainee.ladder import ladder_of

    with _as_in_the_menu(options, enrol=drill) as account:
        if drill:
            gaps = ladder_of(account.profile).gaps()
            run(account, options, account.climb(gaps, new_seed() if seed is None else seed))
        else:
            print_page(account, ladder_page)
            say(["", "To practise the bets that you do not know, add --drill."])
