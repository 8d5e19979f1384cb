"""`setup` and `remove`: the commands that change which houses and packs there are, and which house is in use."""

from typing import Any

import click

from trainer.faces.cli.root import cli, say
from trainer.faces.cli.training import display_options, open_account, open_face, trainee_option
from trainer.library import own_files
from trainer.library.own_houses import name_in_use
from trainer.pages.settings import setup_page
from trainer.storage.store import Store
from trainer.trainee.setup import stop_using


@cli.command()
@click.argument("house", required=False)
@click.option("--standard", is_flag=True, help="Go back to a standard table, where each pack has its own house.")
@trainee_option
@display_options
def setup(house: str | None, standard: bool, **options: Any) -> None:
    """Answer a few questions to set up your own casino's table.

    The menu and the commands then use its rules, unless --house names another house. Give HOUSE to change to a
    built-in house, or to one that you have already set up or added.
    """
    if house and standard:
        raise click.UsageError("Give a house or --standard, not both.")
    with open_account(options, own_house=False) as account:
        asking = account.setup()
        if house or standard:
            asking.use(name_in_use(house) if house else "")
        else:
            open_face(account, options, lambda nav: nav.opens(setup_page, asking)())
        say([asking.outcome or "Nothing has been changed."])


@cli.command()
@click.argument("name", nargs=-1, required=True)
def remove(name: tuple[str, ...]) -> None:
    """Remove a pack or a house that you added or set up.

    Its file is kept, so you can add it again. Nobody loses any progress.
    """
    going = own_files.find_installed(" ".join(name))
    kept = own_files.remove(going)
    say([f"Removed {going.place}. Everyone's progress stays.", f'To bring it back: dealer-trainer add "{kept}"'])
    if going.kind == "house":
        store = Store()
        try:
            for each in stop_using(store, going.path.stem):
                say([f"{each.name} is back at a standard table." if each.name else "You are back at a standard table."])
        finally:
            store.close()
        say(["A class or a file of yours outside the data folder that names it will need another house."])
