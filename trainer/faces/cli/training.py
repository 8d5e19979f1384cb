"""The menu, the commands that deal a pack, and what all commands that open a trainee's account share."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from trainer.faces.cli.root import (
    Number,
    OneOf,
    chosen_house,
    cli,
    complain,
    house_option,
    say,
    sound_packs,
)
from trainer.formats.packs.reader import Pack
from trainer.formats.problems import BadValue, Problem, Unusable
from trainer.formats.values import MODE_NAMES
from trainer.game.house import House
from trainer.game.wagers import SEATS, SideBet
from trainer.library.finding import as_one_pack

if TYPE_CHECKING:
    from textual.screen import Screen

    from trainer.pages.navigator import Navigator, PageMaker
    from trainer.practice.session import Session
    from trainer.trainee.account import Account

Decorated = TypeVar("Decorated", bound=Callable[..., Any])

trainee_option = click.option(
    "--trainee", metavar="NAME", help="Say whose progress this is. You need no name if you train alone."
)
seed_option = click.option("--seed", type=Number(0, 10**9), help="Give the same number again to get the same rounds.")
level_option = click.option("--level", type=Number(1, 3), help="Choose 1 for easy, 2 for usual or 3 for hard.")
seats_option = click.option(
    "--seats", type=Number(1, len(SEATS)), help="Set the number of players in the table and shift drills, from 1 to 7."
)
bet_option = click.option(
    "--bet", metavar="NAME", help="In the side-bets drill, deal only this side bet, such as 21+3."
)
_MODE = click.option(
    "--mode",
    type=OneOf(MODE_NAMES),
    help="The usual mode is practice. Learn mode gives hints and totals. Exam mode shows no marks until the end.",
)
_DISPLAY = (
    click.option("--plain", is_flag=True, help="Show plain lines of text, which a screen reader can read."),
    click.option("--ascii", "ascii_only", is_flag=True, envvar="DEALER_TRAINER_ASCII", help="Draw with simple signs."),
    click.option("--no-motion", is_flag=True, envvar="DEALER_TRAINER_NO_MOTION", help="Describe movements in words."),
)


def with_options(*options: Callable[[Any], Any]) -> Callable[[Decorated], Decorated]:
    def decorate(command: Decorated) -> Decorated:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


display_options = with_options(*_DISPLAY)
table_options = with_options(house_option, _MODE, trainee_option, *_DISPLAY)


def given(options: dict[str, Any], name: str) -> Any:
    """An option counts on either side of the command's name."""
    return options.get(name) or click.get_current_context().find_root().params.get(name)


@contextmanager
def open_account(
    options: dict[str, Any], standards: Path | None = None, *, enrol: bool = True, own_house: bool = True
) -> "Iterator[Account]":
    from trainer.formats.standards import load_standards
    from trainer.practice.plans import Mode
    from trainer.storage.store import Store, Trainee, named
    from trainer.trainee.account import Account
    from trainer.trainee.setup import house_for_commands

    house, school = chosen_house(given(options, "house")), load_standards(standards)
    store = Store()
    try:
        account = Account(store, standards=school)
        name = given(options, "trainee") if enrol else None
        account.seat(store.enrol(named(name)) if name else Trainee())
        if click.get_current_context().parent:  # a command does what its flags say, whatever the menu was last set to
            account.house, account.house_name, account.mode, account.level = None, "", Mode.PRACTICE, 2
            if own_house and not house and (own := house_for_commands(store, account.trainee)):
                account.house, account.house_name = _set_up_house(own), own
        if house:
            account.house, account.house_name = house, given(options, "house")
        account.mode = Mode(given(options, "mode") or account.mode)
        account.level = options.get("level") or account.level
        yield account
    finally:
        store.close()
        complain(filter(None, [store.trouble]))


def _set_up_house(name: str) -> House:
    from trainer.library.own_houses import load_installed

    try:
        return load_installed(name)
    except Unusable as error:
        fix = "Fix it, or choose another with 'dealer-trainer setup'."
        raise Unusable(*error.problems, Problem(name, 0, "The house that you chose cannot be used.", fix)) from None


def house_in_force(options: dict[str, Any]) -> House | None:
    """For a command that has no account: the house that is named, or else the one chosen in setup."""
    from trainer.library import own_houses

    if given(options, "house") or not own_houses.folder().is_dir():  # setup leaves that folder, so none was chosen
        return chosen_house(given(options, "house"))
    with open_account(options) as account:
        return account.house


def has_screen() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def open_face(
    account: "Account",
    options: dict[str, Any],
    opens: "Callable[[Navigator], object]",
    first: "Callable[[], Screen[None]] | None" = None,
) -> None:
    """Runs the terminal's screens, or else plain mode, from what `opens` opens or from a `first` screen."""
    from trainer.pages.navigator import Face, Navigator

    if given(options, "plain") or not has_screen():
        from trainer.faces.plain import dealing

        opens(nav := Navigator(account, Face.PLAIN))
        dealing.run(nav)
        return
    from trainer.faces.tui.app import TrainerApp

    flags = {"ascii": True} if given(options, "ascii_only") else {}
    if given(options, "no_motion") or os.environ.get("TEXTUAL_ANIMATIONS") == "none":
        flags["motion"] = False
    opens(nav := Navigator(account, Face.TERMINAL, flags))
    app = TrainerApp(nav, colour=not os.environ.get("NO_COLOR"), first=first)
    app.run()
    if app.return_code:
        raise SystemExit(app.return_code)


def run(account: "Account", options: dict[str, Any], session: "Session") -> None:
    from trainer.pages.results import deal

    open_face(account, options, partial(deal, session=session))


def print_page(account: "Account", page: "PageMaker") -> None:
    from trainer.faces.tui.drawing.blocks import page_lines
    from trainer.pages.navigator import Face, Navigator

    lines = list(page_lines(page(Navigator(account, Face.TERMINAL))))
    if not account.store.is_readable:
        raise Unusable  # the reason is printed when the account closes
    say(lines)


def _menu(**options: Any) -> None:
    if click.get_current_context().invoked_subcommand is None:
        from trainer.pages.menu import open_menu

        with open_account(options) as account:
            open_face(account, options, partial(open_menu, welcome=sys.stdin.isatty()))


cli.callback = _menu
table_options(cli)


def one_pack(name: str, options: dict[str, Any]) -> Pack:
    house = house_in_force(options)
    return as_one_pack(name, [pack.under(house) for pack in sound_packs(name, None)[0]])


def chosen_side_bet(drill: str, text: str | None) -> SideBet | None:
    from trainer.formats.side_bets import side_bet
    from trainer.practice.drills.drill import DRILLS

    if text is None:
        return None
    if not DRILLS[drill].takes_bet:
        raise click.UsageError("Only the side-bets drill takes --bet. For the size of the bets, give --bets 15-95.")
    try:
        return side_bet(text)
    except BadValue as error:
        raise click.BadParameter(f"{error.cause} {error.fix}", param_hint="--bet") from None


@cli.command()
@click.argument("pack")
@table_options
@click.option("--resume", is_flag=True, help="Continue from where you last stopped.")
def play(pack: str, resume: bool, **options: Any) -> None:
    """Deal the rounds in a pack.

    PACK is a file, a folder or the name of a built-in pack, such as starter.
    """
    from trainer.practice.plans import pack_plan

    plan = pack_plan(one_pack(pack, options))
    with open_account(options) as account:
        left = account.store.unfinished(account.trainee, plan.source) if resume else None
        run(account, options, account.resume(left, plan) if left else account.start(plan))


@cli.command()
@click.argument("pack")
@table_options
@click.option("--restart", is_flag=True, help="Start again from the beginning.")
def quiz(pack: str, restart: bool, **options: Any) -> None:
    """Do a pack's questions and rounds at your own speed.

    You can leave, and continue from the same place next time. PACK may be a lesson's name. For all the lessons, type
    course.
    """
    from trainer.practice.plans import pack_plan

    plan = pack_plan(one_pack(pack, options), quiz=True)
    with open_account(options) as account:
        left = None if restart else account.store.unfinished(account.trainee, plan.source)
        run(account, options, account.resume(left, plan) if left else account.start(plan))
