"""Commands that show a pack's answers."""

from typing import Any

import click

from trainer.faces.cli import root
from trainer.faces.cli.root import BAD_INPUT, chosen_house, cli, print_json, say
from trainer.faces.cli.training import display_options, given, has_screen, open_account, open_face
from trainer.reports.answer_key import key_json, key_lines


@cli.command()
@click.argument("pack")
@root.house_option
@root.json_option
def key(pack: str, house: str | None, as_json: bool) -> None:
    """Print a pack's answer key.

    PACK is a file, a folder or the name of a built-in pack.
    """
    packs, complete = root.sound_packs(pack, house)
    if as_json:
        print_json(key_json(packs))
    else:
        for number, each in enumerate(packs):
            say(["", *key_lines(each)] if number else key_lines(each))
    raise SystemExit(0 if complete else BAD_INPUT)


@cli.command()
@click.argument("pack")
@root.house_option
@display_options
@click.pass_context
def preview(context: click.Context, /, pack: str, **options: Any) -> None:
    """Step through a pack at the table, with its answers.

    The table changes each time that you save the file, and shows any problems in it. With --plain, or without a
    terminal, the answer key is printed instead.
    """
    if given(options, "plain") or not has_screen():
        context.invoke(key, pack=pack, house=given(options, "house"))
    from trainer.faces.tui.preview import PreviewScreen
    from trainer.practice.preview import Preview

    walk = Preview(pack, chosen_house(given(options, "house")))
    with open_account(options, enrol=False, own_house=False) as account:
        open_face(account, options, lambda nav: None, lambda: PreviewScreen(walk))
